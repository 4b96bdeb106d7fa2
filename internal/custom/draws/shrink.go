package draws

import (
	"context"
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/gridlab/gridlab/internal/problem"
)

// Replay runs the generator on some draws, and with luck added to its seed for
// any others. It returns the input and the draws that were really made, or false
// if the generator did not end well.
type Replay func(draws string, luck int) (input, made string, ok bool)

// run is what the generator did with some draws.
type run struct {
	input string
	tape  tape
	ok    bool
}

// candidate is a run that is made only if its turn comes.
type candidate func() run

type shrinker struct {
	replay Replay
	runs   map[string]run
	// Sites at which a higher draw gives less, as in 30 - randint(0, 28). Their
	// values are counted from the top, so that all passes need only lower.
	upended []string
}

func (s shrinker) runWith(t tape, luck int) run {
	input, made, ok := s.replay(t.upend(s.upended).String(), luck)
	return run{input, readTape(made).upend(s.upended), ok}
}

// findUpended tries each size at both of its ends.
func (s shrinker) findUpended(ctx context.Context, t tape) (names []string) {
	for i, at := range t {
		lengthAt := func(value int64) int {
			if r := s.runWith(t.with(func(t tape) { t[i].draws[0].value = value })(), 0); r.ok {
				return r.tape.length()
			}
			return t.length()
		}
		if at.mayBeSize() && ctx.Err() == nil && 3*lengthAt(at.draws[0].bound-1) < 2*lengthAt(0) {
			names = append(names, at.name)
		}
	}
	return names
}

func (s shrinker) run(t tape) run {
	key := t.String()
	known, seen := s.runs[key]
	if !seen {
		if known = s.runWith(t, 0); len(key) < 4<<10 { // only small ones come round again
			s.runs[key] = known
		}
	}
	return known
}

func size(c candidate) []int64 {
	r := c()
	if !r.ok {
		return []int64{math.MaxInt64}
	}
	return append(problem.TextSize(r.input), int64(r.tape.length()))
}

// Shrink returns the smallest input that it can reach and that fails accepts.
// draws are those that made input.
func Shrink(ctx context.Context, input, draws string, replay Replay, fails func(string) bool) string {
	s := shrinker{replay: replay, runs: map[string]run{}}
	s.upended = s.findUpended(ctx, readTape(draws))
	pass := func(edits func(tape) iter.Seq[func() tape]) problem.Pass[candidate] {
		return func(current candidate) iter.Seq[candidate] {
			return func(yield func(candidate) bool) {
				for edit := range edits(current().tape) {
					if !yield(sync.OnceValue(func() run { return s.run(edit()) })) {
						return
					}
				}
			}
		}
	}
	first := run{input, readTape(draws).upend(s.upended), true}
	current, try := candidate(func() run { return first }), func(c candidate) bool {
		taken := c().input == input || fails(c().input)
		if taken {
			input = c().input
		}
		return taken
	}
	current = problem.Minimise(ctx, current, size, try, s.startAfresh)
	// Values wait until the sizes are settled, since most of them would go anyway.
	current = problem.Minimise(ctx, current, size, try, pass(s.lowerSizes))
	current = problem.Minimise(ctx, current, size, try, pass(s.lowerSizes), pass(lowerValues), pass(dropDraws))
	problem.Minimise(ctx, current, size, try, pass(s.lowerSizes), pass(lowerValues), pass(shake), s.startAfresh)
	return input
}

// with returns an edit of a copy of t.
func (t tape) with(change func(tape)) func() tape {
	return func() tape { edited := t.clone(); change(edited); return edited }
}

func (s shrinker) lowerSizes(t tape) iter.Seq[func() tape] {
	return func(yield func(func() tape) bool) {
		for _, at := range slices.Backward(t.sizes()) {
			probe := s.run(t.with(func(t tape) { t[at.site].draws[at.index].value-- })())
			for r := range resizes(t, probe.tape, at) {
				if probe.ok && !yield(func() tape { return r.apply(t, probe.tape, at) }) {
					return
				}
			}
			for value := range problem.Toward(0, t[at.site].draws[at.index].value) {
				if !yield(t.with(func(t tape) { t[at.site].draws[at.index].value = value })) {
					return
				}
			}
		}
	}
}

// lowerValues sends stretches of draws to either end, since either may stand
// for the empty cell, and then lowers whole numbers one by one.
func lowerValues(t tape) iter.Seq[func() tape] {
	return func(yield func(func() tape) bool) {
		for i, s := range t {
			for from, to := range problem.Spans(len(s.draws)) {
				for _, high := range []int64{0, 1} {
					if !yield(t.with(func(t tape) {
						for j := from; j < to; j++ {
							t[i].draws[j].value = high * (s.draws[j].bound - 1)
						}
					})) {
						return
					}
				}
			}
			for j, d := range s.draws {
				for value := range problem.Toward(0, d.value) {
					if d.isFraction() {
						break
					}
					if !yield(t.with(func(t tape) { t[i].draws[j].value = value })) {
						return
					}
				}
			}
		}
	}
}

// dropDraws serves loops whose length no single draw decides, such as retries.
// Sites with equally many draws are taken to be in the same loop.
func dropDraws(t tape) iter.Seq[func() tape] {
	return func(yield func(func() tape) bool) {
		var done []int
		for _, s := range t {
			count := len(s.draws)
			if count < 2 || slices.Contains(done, count) {
				continue
			}
			done = append(done, count)
			for from, to := range problem.Spans(count) {
				if !yield(t.with(func(t tape) {
					for i := range t {
						if len(t[i].draws) == count {
							t[i].draws = slices.Delete(t[i].draws, from, to)
						}
					}
				})) {
					return
				}
			}
		}
	}
}
