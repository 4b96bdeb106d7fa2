package draws

import (
	"iter"
	"math"
	"slices"

	"github.com/gridlab/gridlab/internal/problem"
)

// place is one draw of a tape.
type place struct{ site, index int }

// mayBeSize reports whether a site draws whole numbers, and seldom.
func (s site) mayBeSize() bool { return len(s.draws) <= 4 && !s.draws[0].isFraction() }

// sizes lists the draws that may be sizes, and can be lowered.
func (t tape) sizes() (places []place) {
	for i, s := range t {
		for j, d := range s.draws {
			if s.mayBeSize() && d.value > 0 {
				places = append(places, place{i, j})
			}
		}
	}
	return places
}

// axis is how a run of things depends on a size: they are the cells of an array
// with one side of this length, or with two.
type axis struct {
	length, total int
	square        bool
}

// axisOf works that out from how many there are, and how many at a size one less.
func axisOf(total, fewer int) (axis, bool) {
	lost := total - fewer
	if lost <= 0 || total > 1<<24 {
		return axis{}, false
	}
	if side := int(math.Sqrt(float64(total))); side*side == total && lost == 2*side-1 && side > 1 {
		return axis{side, total, true}, true
	}
	return axis{total / lost, total, false}, total%lost == 0
}

// resize is one way to lower a size: which stretch of each axis goes with it.
type resize struct {
	by      int
	offsets [2]int
	columns bool // the size is the array's inner side
}

// drops reports whether the i-th thing along an axis goes.
func (r resize) drops(a axis, i int) bool {
	within := func(position, offset int) bool {
		offset = max(min(offset, a.length-r.by), 0)
		return offset <= position && position < offset+r.by
	}
	switch {
	case a.square:
		return within(i/a.length, r.offsets[0]) || within(i%a.length, r.offsets[1])
	case r.columns:
		return within(i%a.length, r.offsets[0])
	}
	return within(i/(a.total/a.length), r.offsets[0])
}

// apply lowers a size and drops the matching draws, such as a whole column.
// probe is the tape of a run at a size one less.
func (r resize) apply(t, probe tape, size place) tape {
	t = t.clone()
	t[size.site].draws[size.index].value -= int64(r.by)
	coordinates := 0
	for i := range t {
		s, probed := &t[i], probe.find(t[i].name)
		// A draw whose bound follows the size picks a row, a column or a cell.
		if len(probed) > 0 && i != size.site {
			if a, ok := axisOf(int(s.draws[0].bound), int(probed[0].bound)); ok {
				r.shift(s.draws, a, coordinates)
				coordinates++
			}
		}
		if a, ok := axisOf(len(s.draws), len(probed)); ok && i != size.site {
			position := -1
			s.draws = slices.DeleteFunc(s.draws, func(draw) bool { position++; return r.drops(a, position) })
		}
	}
	return t
}

// shift keeps draws pointing at the same things after some before them have gone.
func (r resize) shift(draws []draw, a axis, nth int) {
	if !a.square {
		r.offsets[0] = r.offsets[nth%2]
	}
	for i, d := range draws {
		if a.length == a.total { // a single side needs no counting
			draws[i].value -= min(max(d.value-int64(r.offsets[0]), 0), int64(r.by))
			continue
		}
		for before := range int(d.value) {
			if r.drops(a, before) {
				draws[i].value--
			}
		}
	}
}

// resizes yields the ways to lower one size, the boldest first.
func resizes(t, probe tape, size place) iter.Seq[resize] {
	return func(yield func(resize) bool) {
		var widest axis
		for i, s := range t {
			if a, ok := axisOf(len(s.draws), len(probe.find(s.name))); ok && i != size.site && a.total > widest.total {
				widest = a
			}
		}
		value := int(t[size.site].draws[size.index].value)
		for by := value; by > 0 && widest.total > 0; by /= 2 {
			offsets := problem.Offsets(widest.length, by)
			for _, pair := range problem.OffsetPairs(offsets) {
				if !widest.square && pair[0] != pair[1] {
					continue
				}
				if !yield(resize{by, pair, false}) || !widest.square && widest.total > widest.length && !yield(resize{by, pair, true}) {
					return
				}
			}
		}
	}
}
