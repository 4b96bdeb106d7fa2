// Package prints finds the grids in what a program printed while it ran, and
// lines them up with the true ones.
package prints

import (
	"strconv"
	"strings"
	"unicode"
)

// table is rows of equal width that were printed one after another.
type table [][]int64

// tables returns all rows of numbers in text. A row is a line of numbers, or an
// innermost list; a line of anything else ends a table.
func tables(text string, cellsOf func(string) []int64) (all []table) {
	open := false
	add := func(row []int64) {
		switch last := len(all) - 1; {
		case row == nil:
			open = false
		case open && len(all[last][0]) == len(row):
			all[last] = append(all[last], row)
		default:
			all, open = append(all, table{row}), true
		}
	}
	for line := range strings.Lines(joinLists(text)) {
		lists := innermostLists(line, cellsOf)
		if len(lists) == 0 {
			add(cellsOf(line[strings.LastIndexAny(line, ":=")+1:]))
		}
		for _, list := range lists {
			add(list)
		}
	}
	return all
}

// joinLists undoes the wrapping of a long list of numbers, which Node and numpy do.
func joinLists(text string) string {
	joined, start := []byte(text), -1
	for i, b := range joined {
		switch {
		case b == '[':
			start = i
		case b == ']' && start >= 0:
			copy(joined[start:], strings.NewReplacer("\n", " ", "\r", " ").Replace(text[start:i]))
			start = -1
		case !strings.ContainsRune("0123456789-, \r\n", rune(b)):
			start = -1
		}
	}
	return string(joined)
}

// innermostLists returns the lists of a line. Cells in brackets of their own,
// as in [1][2][3], and an index before a row, are not lists.
func innermostLists(line string, cellsOf func(string) []int64) (lists [][]int64) {
	start := -1
	for i := range len(line) {
		switch line[i] {
		case '[', '{', '(':
			start = i + 1
		case ']', '}', ')':
			if start >= 0 {
				if row := cellsOf(line[start:i]); len(row) > 1 {
					lists = append(lists, row)
				}
			}
			start = -1
		}
	}
	return lists
}

// numbers returns nil unless text is numbers and separators. A dot is 0.
func numbers(text string) (row []int64) {
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		value, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSuffix(word, ".0"), "."), 10, 64)
		if err != nil && word != "." {
			return nil
		}
		row = append(row, value)
	}
	return row
}

func isSeparator(char rune) bool { return unicode.IsSpace(char) || strings.ContainsRune(",;|[]", char) }
