package judge

import (
	"slices"
	"strings"

	"github.com/gridlab/gridlab/internal/problem"
)

func onlySpacingDiffers(expected, actual string) bool {
	return slices.Equal(strings.Fields(expected), strings.Fields(actual))
}

// isBuried reports whether the expected lines stand in actual among others, or
// whether a lone expected number is the only one in a line with a label.
func isBuried(expected, actual string) bool {
	want, got := problem.Lines(expected), problem.Lines(actual)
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
