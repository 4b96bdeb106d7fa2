package format

import "slices"

const (
	mostSections = 16
	mostSteps    = 500 // of the search
	mostFormats  = 3
)

// cursor is how far one example has been read.
type cursor struct {
	in   instance
	rest [][]string
}

// draft is the start of a format, and how far it has read each example.
type draft struct {
	*Format
	cursors []cursor
}

// learner reads all examples in step, a section at a time. It always goes on
// with its cheapest draft, so that a lucky wrong guess cannot lead it astray.
type learner struct {
	examples [][][]string
	drafts   []draft // the cheapest first
	best     []*Format
	cost     int
}

// Learn returns the formats that explain all examples best. There are several
// if the examples cannot tell them apart, as when all grids are square, and at
// least one, if only "any lines at all".
func Learn(examples []string) []*Format {
	l := learner{}
	for _, example := range examples {
		l.examples = append(l.examples, splitLines(example))
	}
	for _, repeats := range []repetition{once, counted, untilEnd} {
		var cursors []cursor
		for _, lines := range l.examples {
			if repeats == counted && len(lines) > 0 {
				lines = lines[1:]
			}
			cursors = append(cursors, cursor{rest: lines})
		}
		l.drafts = append(l.drafts, draft{&Format{repeats: repeats}, cursors})
	}
	for step := 0; step < mostSteps && len(l.drafts) > 0 && (len(l.best) == 0 || l.drafts[0].cost() <= l.cost); step++ {
		next := l.drafts[0]
		l.drafts = l.drafts[1:]
		l.extend(next)
	}
	if len(l.best) == 0 {
		l.best = []*Format{{sections: []section{{rows: amount{kind: free}, width: amount{kind: free}}}}}
	}
	for _, f := range l.best {
		f.gatherFacts(l.examples)
	}
	return l.best
}

func (l *learner) extend(d draft) {
	for _, s := range d.guesses(d.cursors) {
		f := &Format{sections: append(slices.Clone(d.sections), s), repeats: d.repeats}
		if !slices.ContainsFunc(l.examples, func(lines [][]string) bool { _, ok := f.parse(lines); return !ok }) {
			l.offer(f)
		} else if cursors, _ := advance(s, d.cursors); len(f.sections) < mostSections {
			at, _ := slices.BinarySearchFunc(l.drafts, f.cost()+1, func(other draft, cost int) int { return other.cost() - cost })
			l.drafts = slices.Insert(l.drafts, at, draft{f, cursors})
		}
	}
}

func advance(s section, cursors []cursor) (next []cursor, ok bool) {
	moved := false
	for _, c := range cursors {
		rows, rest, ok := s.read(c.rest, c.in)
		if !ok {
			return nil, false
		}
		next, moved = append(next, cursor{append(slices.Clip(c.in), rows), rest}), moved || len(rows) > 0
	}
	return next, moved
}

func (l *learner) offer(f *Format) {
	if cost := f.cost(); len(l.best) == 0 || cost < l.cost {
		l.best, l.cost = []*Format{f}, cost
	} else if cost == l.cost && len(l.best) < mostFormats {
		l.best = append(l.best, f)
	}
}

// cost is low for a short format that leaves little unexplained.
func (f *Format) cost() int {
	cost := [...]int{once: 0, counted: 4, untilEnd: 24}[f.repeats]
	var counters []field
	for _, s := range f.sections {
		cost += 4
		if s.rows.kind == free {
			cost += 70
		}
		for _, a := range []amount{s.rows, s.width} {
			switch {
			case a.kind == free:
				cost += 6
			case a.kind == byCounter && !slices.Contains(counters, a.counter):
				counters, cost = append(counters, a.counter), cost-2+3*min(a.formula, 1)
			case a.kind == byCounter:
				cost += -1 + 3*min(a.formula, 1)
			}
		}
	}
	return cost
}

// guesses lists what the next section may be, the likeliest first.
func (f *Format) guesses(cursors []cursor) (guesses []section) {
	i := slices.IndexFunc(cursors, func(c cursor) bool { return len(c.rest) > 0 })
	if i < 0 {
		return nil
	}
	counts, ahead := f.counts(), cursors[i].rest
	alike := 1
	for alike < len(ahead) && len(ahead[alike]) == len(ahead[0]) && (len(ahead[0]) != 1 || len(ahead[alike][0]) == len(ahead[0][0])) {
		alike++
	}
	heights := append(slices.Clone(counts), amount{n: 1})
	if alike > 2 && len(cursors) > 1 {
		heights = append(heights, amount{n: alike})
	}
	if f.repeats == once {
		heights = append(heights, amount{kind: free})
	}
	for _, rows := range heights {
		guesses = append(guesses, widthsFor(rows, counts, cursors, ahead[0])...)
	}
	return guesses
}

// counts lists the amounts that the numbers read so far can give.
func (f *Format) counts() (counts []amount) {
	for formula := range formulas {
		for i, s := range f.sections {
			for col := 0; s.isSingleLine() && s.hasFields() && col < min(s.width.n, 8); col++ {
				counts = append(counts, amount{kind: byCounter, counter: field{i, col}, formula: formula})
			}
		}
	}
	return counts
}

// widthsFor returns the sections of this height that fit every example. A free
// width is tried only if no other does.
func widthsFor(rows amount, counts []amount, cursors []cursor, line []string) (fitting []section) {
	if _, ok := advance(section{rows: rows, width: amount{kind: free}}, cursors); !ok {
		return nil
	}
	try := func(width amount, chars bool) {
		s := section{rows, width, chars}
		// A lone number is a number, and not a list of one.
		if next, ok := advance(s, cursors); ok && (width.kind != byCounter || slices.ContainsFunc(next, isWide)) {
			fitting = append(fitting, s)
		}
	}
	for _, width := range counts {
		try(width, false)
		try(width, true)
	}
	spelled := slices.ContainsFunc(cursors, startsWithLetters)
	if spelled && len(line) == 1 {
		try(amount{n: len([]rune(line[0]))}, true)
	} else {
		try(amount{n: len(line)}, false)
	}
	if len(fitting) == 0 {
		try(amount{kind: ownCount}, false)
	}
	if len(fitting) == 0 && spelled {
		try(amount{kind: free}, true)
	}
	if len(fitting) == 0 {
		try(amount{kind: free}, false)
	}
	return fitting
}

func isWide(c cursor) bool {
	rows := c.in[len(c.in)-1]
	return len(rows) > 0 && len(rows[0]) > 1
}

// startsWithLetters reports whether the next line is one word that is no number.
func startsWithLetters(c cursor) bool {
	if len(c.rest) == 0 || len(c.rest[0]) != 1 {
		return false
	}
	_, isNumber := number(c.rest[0][0])
	return !isNumber
}
