// Package prints finds the grids in what a program printed while it ran, and
// lines them up with the true ones.
package prints

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// table is rows of equal width that were printed one after another.
type table struct {
	rows   [][]int64
	label  string // the words printed since the last table
	headed bool   // only its first row has words before it, and may be a label itself
}

func (t table) width() int { return len(t.rows[0]) }

// reader gathers tables, a line at a time.
type reader struct {
	tables []table
	open   bool   // the last table may go on
	blanks int    // lines within it
	words  string // since the last row
	prefix string // the letters before the last row, on its line
}

// tables returns all rows of numbers in text. A row is a line of numbers, or an
// innermost list; a line of anything else ends a table.
func tables(text string, cellsOf func(string) []int64) []table {
	var r reader
	for line := range strings.Lines(joinLists(withoutColour(text))) {
		rows, before := rowsOf(line, cellsOf)
		switch {
		case len(rows) > 0:
			r.add(rows, before)
		case strings.TrimSpace(line) != "":
			r.open, r.words = false, r.words[max(len(r.words)-200, 0):]+line
		case r.open:
			r.passBlank()
		}
		if len(rows) > 1 && strings.Contains(line, "]]") { // a whole grid on one line
			r.open = false
		}
	}
	return r.tables
}

// passBlank ends the table, unless there has been a blank line after each of its rows.
func (r *reader) passBlank() {
	r.blanks++
	r.open = r.blanks == len(r.tables[len(r.tables)-1].rows)
}

func (r *reader) add(rows [][]int64, before string) {
	prefix := strings.Join(strings.FieldsFunc(before, func(char rune) bool { return !unicode.IsLetter(char) }), "")
	for i, row := range rows {
		last := len(r.tables) - 1
		if r.open && r.tables[last].width() == len(row) && (i > 0 || prefix == "" || prefix == r.prefix) {
			t := &r.tables[last]
			t.headed = t.headed || len(t.rows) == 1 && r.prefix != "" && prefix == ""
			t.rows = append(t.rows, row)
		} else {
			r.tables, r.open, r.blanks = append(r.tables, table{rows: [][]int64{row}, label: r.words + before}), true, 0
		}
	}
	r.words, r.prefix = "", prefix
}

func withoutColour(text string) string {
	if !strings.Contains(text, "\x1b") {
		return text
	}
	return regexp.MustCompile(`\x1b\[[\d;]*m`).ReplaceAllString(text, "")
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

// rowsOf returns the rows of a line, and the text before them.
func rowsOf(line string, cellsOf func(string) []int64) (rows [][]int64, before string) {
	if lists, start := innermostLists(line, cellsOf); len(lists) > 0 {
		return lists, line[:start]
	}
	start := strings.LastIndexAny(line, ":=") + 1
	if row := cellsOf(line[start:]); row != nil {
		return [][]int64{row}, line[:start]
	}
	// "[DEBUG] 1 2 3" is a row, but "second 3" is not.
	start = strings.LastIndexFunc(line, unicode.IsLetter)
	if gap := strings.IndexFunc(line[start+1:], unicode.IsSpace); gap >= 0 {
		if row := cellsOf(line[start+1+gap:]); len(row) > 2 {
			return [][]int64{row}, line[:start+1+gap]
		}
	}
	return nil, ""
}

// innermostLists returns the lists of a line, and where the first starts. Cells in
// brackets of their own, as in [1][2][3], and an index before a row, are not lists.
func innermostLists(line string, cellsOf func(string) []int64) (lists [][]int64, first int) {
	start := -1
	for i := range len(line) {
		switch line[i] {
		case '[', '{', '(':
			start = i + 1
		case ']', '}', ')':
			if start < 0 {
				continue
			}
			if row := cellsOf(line[start:i]); len(row) > 1 {
				if lists = append(lists, row); len(lists) == 1 {
					first = start
				}
			}
			start = -1
		}
	}
	return lists, first
}

// numbers returns nil unless text is numbers and separators. A dot is 0, and a
// mark such as P or # is -1: the purifier, or a black block.
func numbers(text string) (row []int64) {
	words := strings.FieldsFunc(text, isSeparator)
	for _, word := range words {
		word = strings.Trim(word, `'"`)
		value, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimSuffix(word, ".0"), "."), 10, 64)
		if isMark(word) && len(words) > 3 {
			value = -1
		} else if err != nil && word != "." {
			return nil
		}
		row = append(row, value)
	}
	if !slices.ContainsFunc(words, func(word string) bool { return !isMark(word) || word == "#" }) {
		return nil
	}
	return row
}

func isMark(word string) bool {
	return utf8.RuneCountInString(word) == 1 && strings.Contains("#*@■PpAXxB", word)
}

func isSeparator(char rune) bool {
	return unicode.IsSpace(char) || strings.ContainsRune(",;|│[]", char)
}
