package format

import "slices"

// facts are what the examples show about one field.
type facts struct {
	symbols     []string // the different values, as far as there is room
	numeric     bool
	least, most int
	bounds      []field // numbers that it never exceeds, as a coordinate would not
}

const mostSymbols = 64

// cell is a place in an instance.
type cell struct{ section, row, col int }

func (f *Format) fieldOf(c cell) field {
	if f.sections[c.section].hasFields() {
		return field{c.section, c.col}
	}
	return field{c.section, 0}
}

// isCounter reports whether a field counts something, so that it may not change alone.
func (f *Format) isCounter(of field) bool {
	return slices.ContainsFunc(f.sections, func(s section) bool {
		return s.rows.kind == byCounter && s.rows.counter == of || s.width.kind == byCounter && s.width.counter == of
	})
}

// values lists the cells of one section that count nothing.
func (f *Format) values(in instance, section int) (cells []cell) {
	for row := range in[section] {
		for col := range in[section][row] {
			c := cell{section, row, col}
			if !f.isCounter(f.fieldOf(c)) && (col > 0 || f.sections[section].width.kind != ownCount) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func (in instance) at(c cell) *string { return &in[c.section][c.row][c.col] }

// scalars lists the numbers that stand in single lines.
func (f *Format) scalars() (fields []field) {
	for _, a := range f.counts() {
		if a.formula == 0 {
			fields = append(fields, a.counter)
		}
	}
	return fields
}

func (in instance) scalar(of field) int { return amount{kind: byCounter, counter: of}.of(in) }

func (f *Format) gatherFacts(examples [][][]string) {
	f.facts = map[field]*facts{}
	for _, lines := range examples {
		doc, _ := f.parse(lines)
		for _, in := range doc.instances {
			for section := range in {
				for _, c := range f.values(in, section) {
					f.observe(in, c)
				}
			}
		}
	}
	for _, known := range f.facts {
		slices.Sort(known.symbols)
	}
}

func (f *Format) observe(in instance, c cell) {
	word, of := *in.at(c), f.fieldOf(c)
	n, isNumber := number(word)
	known := f.facts[of]
	if known == nil {
		known = &facts{numeric: true, least: n, most: n}
		// A coordinate comes after its bound. A grid's cells are not coordinates.
		if s := f.sections[c.section]; s.hasFields() || s.isSingleLine() && !s.chars {
			known.bounds = slices.DeleteFunc(f.scalars(), func(bound field) bool {
				return bound.section > of.section || bound.section == of.section && bound.col >= of.col
			})
		}
		f.facts[of] = known
	}
	if len(known.symbols) < mostSymbols && !slices.Contains(known.symbols, word) {
		known.symbols = append(known.symbols, word)
	}
	known.numeric, known.least, known.most = known.numeric && isNumber, min(known.least, n), max(known.most, n)
	known.bounds = slices.DeleteFunc(known.bounds, func(bound field) bool { return !isNumber || n < 0 || n > in.scalar(bound) })
}

// simplest is the value to try first in a field.
func (known *facts) simplest() string {
	switch {
	case slices.Contains(known.symbols, "."):
		return "."
	case known.numeric:
		return itoa(min(max(known.least, 0), known.most))
	}
	return known.symbols[0]
}
