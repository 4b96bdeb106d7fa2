package problem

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

// LastLines returns the end of an output, where the answer follows any debug prints.
func LastLines(output string, count int) string {
	output = strings.TrimRight(output, " \t\r\n")
	start := len(output)
	for ; count > 0 && start >= 0; count-- {
		start = strings.LastIndexByte(output[:start], '\n')
	}
	return output[start+1:]
}
