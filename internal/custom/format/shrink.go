package format

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/gridlab/gridlab/internal/problem"
)

// candidate is an input that is written out only if its turn comes.
type candidate func() string

// Shrink returns the smallest input that it can reach from text and that fails
// accepts. Candidates keep the format, but only a validator can say that they
// keep the problem's other rules: fails must ask one.
func (f *Format) Shrink(ctx context.Context, text string, fails func(string) bool) string {
	pass := func(candidates func(document) iter.Seq[candidate]) problem.Pass[candidate] {
		return func(current candidate) iter.Seq[candidate] {
			if doc, ok := f.parse(splitLines(current())); ok {
				return candidates(doc)
			}
			return func(func(candidate) bool) {}
		}
	}
	size := func(c candidate) []int64 { return problem.TextSize(c()) }
	try := func(c candidate) bool { return fails(c()) }
	current := candidate(func() string { return text })
	// Values wait until no part can go, since most of them would go with it.
	current = problem.Minimise(ctx, current, size, try, pass(f.dropParts))
	current = problem.Minimise(ctx, current, size, try, pass(f.dropParts), pass(f.lowerValues))
	return problem.Minimise(ctx, current, size, try, pass(f.dropParts), pass(f.lowerValues), pass(f.shake))()
}

// change is an edit to one instance.
type change func(instance)

func (f *Format) eachInstance(doc document, changes func(instance) iter.Seq[change]) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for i, in := range doc.instances {
			for edit := range changes(in) {
				if !yield(sync.OnceValue(func() string { return f.edited(doc, i, edit) })) {
					return
				}
			}
		}
	}
}

func (f *Format) dropParts(doc document) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for from, to := range problem.Spans(len(doc.instances)) {
			fewer := document{slices.Concat(doc.instances[:from], doc.instances[to:]), doc.ending}
			if len(fewer.instances) > 0 && !yield(func() string { return f.write(fewer) }) {
				return
			}
		}
		f.eachInstance(doc, f.removals)(yield)
	}
}

// removals yields the edits that take something out of an instance.
func (f *Format) removals(in instance) iter.Seq[change] {
	return func(yield func(change) bool) {
		// Records first: they come last, and hold the other sizes up.
		for section := len(in) - 1; section >= 0; section-- {
			if !f.uncountedRemovals(in, section, yield) {
				return
			}
		}
		for _, counter := range slices.Backward(f.scalars()) {
			for c := range f.cuts(in, counter) {
				if !yield(func(in instance) { f.apply(c, in) }) {
					return
				}
			}
		}
	}
}

// uncountedRemovals covers rows and cells that no earlier number counts.
func (f *Format) uncountedRemovals(in instance, section int, yield func(change) bool) bool {
	s := f.sections[section]
	for from, to := range problem.Spans(len(in[section])) {
		if s.rows.kind == free && !yield(func(in instance) { in[section] = slices.Delete(in[section], from, to) }) {
			return false
		}
	}
	if s.width.kind != free && s.width.kind != ownCount {
		return true
	}
	for row, cells := range in[section] {
		kept := 0
		if s.width.kind == ownCount {
			kept = 1
		}
		for from, to := range problem.Spans(len(cells) - kept) {
			if !yield(func(in instance) {
				if in[section][row] = slices.Delete(in[section][row], from+kept, to+kept); kept > 0 {
					in[section][row][0] = itoa(len(in[section][row]) - 1)
				}
			}) {
				return false
			}
		}
	}
	return true
}

func (f *Format) lowerValues(doc document) iter.Seq[candidate] {
	return f.eachInstance(doc, func(in instance) iter.Seq[change] {
		return func(yield func(change) bool) {
			for section := range in {
				if cells := f.values(in, section); !f.clear(in, cells, yield) || !f.lowerEach(in, cells, yield) {
					return
				}
			}
		}
	})
}

// clear gives stretches of cells their field's simplest value.
func (f *Format) clear(in instance, cells []cell, yield func(change) bool) bool {
	cells = slices.DeleteFunc(slices.Clone(cells), func(c cell) bool {
		known := f.facts[f.fieldOf(c)]
		return known == nil || *in.at(c) == known.simplest()
	})
	for from, to := range problem.Spans(len(cells)) {
		if !yield(func(in instance) {
			for _, c := range cells[from:to] {
				*in.at(c) = f.facts[f.fieldOf(c)].simplest()
			}
		}) {
			return false
		}
	}
	return true
}

func (f *Format) lowerEach(in instance, cells []cell, yield func(change) bool) bool {
	for _, c := range cells {
		n, _ := number(*in.at(c))
		for lower := range problem.Toward(0, int64(n)) {
			if !yield(func(in instance) { *in.at(c) = itoa(int(lower)) }) {
				return false
			}
		}
	}
	return true
}

const (
	shakes     = 400
	shakeCells = 150 // beyond this, chance finds nothing
)

// shake takes a part out and changes other cells at random. That gets past an
// input where no single step helps, such as a wall two moves from the start.
func (f *Format) shake(doc document) iter.Seq[candidate] {
	return f.eachInstance(doc, func(in instance) iter.Seq[change] {
		return func(yield func(change) bool) {
			if len(slices.Concat(slices.Concat(in...)...)) > shakeCells {
				return
			}
			removals := slices.Collect(f.removals(in))
			for try := 0; try < shakes && len(removals) > 0; try++ {
				if !yield(func(in instance) {
					random := rand.New(rand.NewPCG(uint64(try), 7))
					removals[random.IntN(len(removals))](in)
					f.scramble(in, random)
				}) {
					return
				}
			}
		}
	})
}

// scramble swaps cells more often than it replaces them, since a swap keeps
// rules such as "exactly one start".
func (f *Format) scramble(in instance, random *rand.Rand) {
	for section := range in {
		cells := f.values(in, section)
		for tries := random.IntN(4); tries > 0 && len(cells) > 0; tries-- {
			a, b := cells[random.IntN(len(cells))], cells[random.IntN(len(cells))]
			if known := f.facts[f.fieldOf(a)]; a != b && f.fieldOf(a) == f.fieldOf(b) && random.IntN(3) > 0 {
				*in.at(a), *in.at(b) = *in.at(b), *in.at(a)
			} else if known != nil {
				*in.at(a) = known.symbols[random.IntN(len(known.symbols))]
			}
		}
	}
}
