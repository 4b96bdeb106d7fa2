package draws

import (
	"iter"
	"math/rand/v2"
	"slices"
	"sync"
)

const (
	freshLevels  = 3  // the smallest sizes, then one more, and so on
	freshRepeats = 12 // of each choice of sizes
	freshSites   = 5
)

// startAfresh makes the sizes small and leaves all else to chance. That serves
// draws such as a shuffle, where none stands for a cell, so that no column can be
// taken out of them. One size may stay free: a tiny grid may need many moves.
func (s shrinker) startAfresh(current candidate) iter.Seq[candidate] {
	t := current().tape
	sites := slices.DeleteFunc(slices.Clone(t), func(s site) bool { return !s.mayBeSize() })
	sites = sites[:min(len(sites), freshSites)]
	return func(yield func(candidate) bool) {
		luck := 1000 * t.length()
		for level := range int64(freshLevels) {
			for free := len(sites); free >= 0 && len(sites) > 0; free-- {
				for range freshRepeats {
					luck++
					if !yield(sync.OnceValue(func() run { return s.runWith(levelled(sites, level, free), luck) })) {
						return
					}
				}
			}
		}
	}
}

// levelled gives each site but the free one a single draw, of the given value.
func levelled(sites []site, level int64, free int) (t tape) {
	for i, s := range sites {
		if bound := s.draws[0].bound; i != free {
			t = append(t, site{s.name, []draw{{bound, min(level, bound-1)}}})
		}
	}
	return t
}

const shakes = 250

// shake lowers a size and draws other values anew. That gets past an input where
// no single step helps, such as a wall two moves from the start.
func shake(t tape) iter.Seq[func() tape] {
	return func(yield func(func() tape) bool) {
		sizes := t.sizes()
		for try := 0; try < shakes && len(sizes) > 0; try++ {
			if !yield(t.with(func(t tape) {
				random := rand.New(rand.NewPCG(uint64(try), 7))
				at := sizes[random.IntN(len(sizes))]
				lowered := random.Int64N(t[at.site].draws[at.index].value)
				for i, s := range t {
					for j, d := range s.draws {
						// A lone draw that comes early is most likely another size.
						if (len(s.draws) > 1 || i > at.site || d.isFraction()) && random.IntN(2) == 0 && (d.value > 0 || d.bound <= 10) {
							s.draws[j].value = random.Int64N(d.bound)
						}
					}
				}
				t[at.site].draws[at.index].value = lowered
			})) {
				return
			}
		}
	}
}
