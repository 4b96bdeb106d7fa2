package judge

import (
	"slices"
	"strings"
)

// Lines returns output as it is compared: without space at the end of a line,
// CRLF, or blank lines at the end. Nothing else is ignored.
func Lines(output string) []string {
	output = strings.TrimRight(output, " \t\r\n")
	if output == "" {
		return nil
	}
	lines := strings.Split(output, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return lines
}

// Same reports whether two outputs are the same answer.
func Same(expected, actual string) bool {
	return expected == actual || slices.Equal(Lines(expected), Lines(actual))
}

func onlySpacingDiffers(expected, actual string) bool {
	return slices.Equal(strings.Fields(expected), strings.Fields(actual))
}

// isBuried reports whether the expected lines stand in actual among others, or
// whether a lone expected number is the only one in a line with a label.
func isBuried(expected, actual string) bool {
	want, got := Lines(expected), Lines(actual)
	for start := 0; len(want) > 0 && start+len(want) <= len(got); start++ {
		if slices.Equal(got[start:start+len(want)], want) {
			return true
		}
	}
	isWord := func(word string) bool { return !strings.ContainsAny(word, "0123456789") }
	return len(want) == 1 && !isWord(want[0]) && slices.ContainsFunc(got, func(line string) bool {
		words := strings.FieldsFunc(line, func(char rune) bool { return strings.ContainsRune(" \t:=", char) })
		return slices.Equal(slices.DeleteFunc(words, isWord), want)
	})
}
