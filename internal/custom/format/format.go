// Package format learns the layout of a problem's input from examples of it:
// which numbers count rows, columns or records, and where the grids and lists
// are. With that it can take parts out of an input and keep it well-formed.
package format

import (
	"slices"
	"strconv"
	"strings"
)

// Format is a sequence of sections, which may repeat as test cases do.
type Format struct {
	sections []section
	repeats  repetition
	facts    map[field]*facts
}

type repetition int

const (
	once     repetition = iota
	counted             // a first line says how many times
	untilEnd            // up to the end, or up to a last line of zeros
)

// section is some lines of cells. A cell is a word, or a character of a line
// that is one word.
type section struct {
	rows, width amount
	chars       bool
}

// amount says how many rows or cells there are.
type amount struct {
	kind    amountKind
	n       int // if fixed
	counter field
	formula int
}

type amountKind int

const (
	fixed     amountKind = iota
	byCounter            // a formula of an earlier number
	ownCount             // a row's first number counts the rest
	free                 // any width; for rows, all that are left
)

var formulas = []func(int) int{
	func(n int) int { return n }, func(n int) int { return n - 1 }, func(n int) int { return n + 1 },
	func(n int) int { return 2 * n }, func(n int) int { return n * n }, func(n int) int { return 1 << min(n, 24) },
}

// field is a column of a section. Where the width varies, all cells are column 0.
type field struct{ section, col int }

func (s section) isSingleLine() bool { return s.rows == amount{n: 1} }

// hasFields reports whether each column has a meaning of its own.
func (s section) hasFields() bool { return s.width.kind == fixed && !s.chars }

// instance is one test case: for each section, its rows of cells.
type instance [][][]string

// document is a whole input.
type document struct {
	instances []instance
	ending    []string // the line of zeros, if there is one
}

func splitLines(text string) (lines [][]string) {
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Fields(line))
	}
	return lines
}

func number(word string) (int, bool) {
	n, err := strconv.Atoi(word)
	return n, err == nil && strconv.Itoa(n) == word
}

// of returns an amount's value in an instance, or -1 if it has none.
func (a amount) of(in instance) int {
	if a.kind == fixed {
		return a.n
	}
	n, ok := number(in[a.counter.section][0][a.counter.col])
	if !ok || n < 0 || n > 1<<24 {
		return -1
	}
	return formulas[a.formula](n)
}

// read takes a section off the front of lines. in holds the sections before it.
func (s section) read(lines [][]string, in instance) (rows, rest [][]string, ok bool) {
	count := len(lines)
	if s.rows.kind != free {
		count = s.rows.of(in)
	}
	if count < 0 || count > len(lines) {
		return nil, nil, false
	}
	for _, cells := range lines[:count] {
		if s.chars {
			if len(cells) > 1 {
				return nil, nil, false
			}
			cells = strings.Split(strings.Join(cells, ""), "")
		}
		if !s.fits(cells, in) {
			return nil, nil, false
		}
		rows = append(rows, cells)
	}
	return rows, lines[count:], true
}

func (s section) fits(cells []string, in instance) bool {
	switch s.width.kind {
	case free:
		return true
	case ownCount:
		return len(cells) > 0 && cells[0] == strconv.Itoa(len(cells)-1)
	}
	return len(cells) == s.width.of(in)
}

func (f *Format) readInstance(lines [][]string) (in instance, rest [][]string, ok bool) {
	for _, s := range f.sections {
		var rows [][]string
		if rows, lines, ok = s.read(lines, in); !ok {
			return nil, nil, false
		}
		in = append(in, rows)
	}
	return in, lines, true
}

// parse reports false unless the format accounts for every line.
func (f *Format) parse(lines [][]string) (doc document, ok bool) {
	want := 1
	switch last := len(lines) - 1; {
	case f.repeats == counted && last >= 0 && len(lines[0]) == 1:
		want, _ = number(lines[0][0])
		lines = lines[1:]
	case f.repeats == untilEnd && last >= 0 && strings.Trim(strings.Join(lines[last], ""), "0") == "":
		doc.ending, lines = lines[last], lines[:last]
	}
	for len(doc.instances) < want || f.repeats == untilEnd && len(lines) > 0 {
		in, rest, ok := f.readInstance(lines)
		if !ok || len(rest) == len(lines) {
			return doc, false
		}
		doc.instances, lines = append(doc.instances, in), rest
	}
	return doc, len(lines) == 0
}

func (f *Format) write(doc document) string {
	var text strings.Builder
	if f.repeats == counted {
		text.WriteString(strconv.Itoa(len(doc.instances)) + "\n")
	}
	for _, in := range doc.instances {
		for i, rows := range in {
			between := " "
			if f.sections[i].chars {
				between = ""
			}
			for _, cells := range rows {
				text.WriteString(strings.Join(cells, between) + "\n")
			}
		}
	}
	if doc.ending != nil {
		text.WriteString(strings.Join(doc.ending, " ") + "\n")
	}
	return text.String()
}

// edited returns the text of doc with one instance changed, and leaves doc as it is.
func (f *Format) edited(doc document, which int, change func(instance)) string {
	in := make(instance, len(f.sections))
	for i, rows := range doc.instances[which] {
		for _, cells := range rows {
			in[i] = append(in[i], slices.Clone(cells))
		}
	}
	change(in)
	doc.instances = slices.Clone(doc.instances)
	doc.instances[which] = in
	return f.write(doc)
}

// Grids returns the parts of an input that are grids, and not lists or records.
func (f *Format) Grids(text string) (grids [][][]string) {
	doc, _ := f.parse(splitLines(text))
	for _, in := range doc.instances {
		for i, rows := range in {
			s := f.sections[i]
			ragged := slices.ContainsFunc(rows, func(cells []string) bool { return len(cells) != len(rows[0]) })
			shaped := s.width.kind == byCounter || s.chars && s.width.kind == fixed || s.rows.kind == fixed && len(rows) > 2
			if !s.isSingleLine() && shaped && !ragged && len(rows) > 0 && len(rows[0]) > 0 {
				grids = append(grids, rows)
			}
		}
	}
	return grids
}
