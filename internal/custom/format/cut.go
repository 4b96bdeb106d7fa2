package format

import (
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/gridlab/gridlab/internal/problem"
)

var itoa = strconv.Itoa

// cut lowers one number, and takes out what it counted: a stretch of rows at one
// offset and of columns at another. Coordinates beyond the stretch move with it.
type cut struct {
	counter field
	by      int
	offsets [2]int
	shifted map[field]int // coordinates, and which offset each follows
}

// cuts yields the ways to lower a number, the boldest first.
func (f *Format) cuts(in instance, counter field) iter.Seq[cut] {
	return func(yield func(cut) bool) {
		value, shifts := in.scalar(counter), f.shifts(counter)
		if !f.isCounter(counter) && len(shifts) == 1 {
			return // it is a plain value
		}
		for by := value; by > 0; by = nextStretch(by, value) {
			for _, offsets := range f.offsets(in, counter, by) {
				for _, shifted := range shifts {
					if !yield(cut{counter, by, offsets, shifted}) {
						return
					}
				}
			}
		}
	}
}

// nextStretch goes from all to all but one, and then by halves.
func nextStretch(by, whole int) int {
	if by == whole {
		return by - 1
	}
	return by / 2
}

func (f *Format) offsets(in instance, counter field, by int) (pairs [][2]int) {
	length, stretch, axes := in.scalar(counter), by, 0
	for _, s := range f.sections {
		axes = max(axes, len(slices.DeleteFunc([]amount{s.rows, s.width}, func(a amount) bool {
			if a.kind != byCounter || a.counter != counter {
				return true
			}
			length, stretch = a.of(in), a.of(in)-formulas[a.formula](in.scalar(counter)-by)
			return false
		})))
	}
	offsets := problem.Offsets(length, max(stretch, 1))
	if axes != 1 { // a square, drawn or only spoken of
		return problem.OffsetPairs(offsets)
	}
	for _, offset := range offsets {
		pairs = append(pairs, [2]int{offset, offset})
	}
	return pairs
}

// shifts lists guesses at which fields are coordinates along a counter. A field
// may stay within it by chance, so the last guess is that none is.
func (f *Format) shifts(counter field) (guesses []map[field]int) {
	choices := []func(nth int) bool{func(n int) bool { return n < 2 }, func(n int) bool { return n == 0 },
		func(n int) bool { return n == 1 }, func(int) bool { return true }}
	for _, chosen := range choices {
		guess := map[field]int{}
		for section, s := range f.sections {
			nth := 0
			for col := range max(s.width.n, 1) {
				if known := f.facts[field{section, col}]; known != nil && slices.Contains(known.bounds, counter) {
					if chosen(nth) {
						guess[field{section, col}] = len(guess) % 2
					}
					nth++
				}
			}
		}
		if len(guess) > 0 && !slices.ContainsFunc(guesses, func(other map[field]int) bool { return maps.Equal(other, guess) }) {
			guesses = append(guesses, guess)
		}
	}
	return append(guesses, nil)
}

func without[T any](items []T, offset, count int) []T {
	count = min(max(count, 0), len(items))
	offset = min(offset, len(items)-count)
	return slices.Delete(items, offset, offset+count)
}

func (f *Format) apply(c cut, in instance) {
	in[c.counter.section][0][c.counter.col] = itoa(in.scalar(c.counter) - c.by)
	for i, s := range f.sections {
		if s.rows.kind == byCounter && s.rows.counter == c.counter {
			in[i] = without(in[i], c.offsets[0], len(in[i])-s.rows.of(in))
		}
		for row := 0; s.width.kind == byCounter && s.width.counter == c.counter && row < len(in[i]); row++ {
			in[i][row] = without(in[i][row], c.offsets[1], len(in[i][row])-s.width.of(in))
		}
		f.shiftSection(c, in, i)
	}
}

// shiftSection moves coordinates. A record that lay in the stretch goes with
// it, if its count can be mended; otherwise it moves to the stretch's edge.
func (f *Format) shiftSection(c cut, in instance, section int) {
	inside := map[int]bool{}
	for _, at := range f.values(in, section) {
		axis, shifts := c.shifted[f.fieldOf(at)]
		if !shifts {
			continue
		}
		n, _ := number(*in.at(at))
		base := min(f.facts[f.fieldOf(at)].least, 1) // coordinates count from 0 or from 1
		if from := c.offsets[axis] + base; n >= from+c.by {
			n -= c.by
		} else if n >= from {
			n, inside[at.row] = max(from-1, base), true
		}
		*in.at(at) = itoa(n)
	}
	if rows := f.sections[section].rows; rows.kind == byCounter && rows.formula == 0 && rows.counter != c.counter && len(inside) < len(in[section]) {
		row := -1
		in[section] = slices.DeleteFunc(in[section], func([]string) bool { row++; return inside[row] })
		in[rows.counter.section][0][rows.counter.col] = itoa(len(in[section]))
	}
}
