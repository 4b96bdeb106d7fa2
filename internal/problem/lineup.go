package problem

import (
	"github.com/gridlab/gridlab/internal/frame"
	"github.com/gridlab/gridlab/internal/i18n"
)

// Printed is what a program printed as it ran.
type Printed struct {
	Grids  [][]int64 // at least one, each row by row
	Text   string    // all of it, with its labels
	Answer string    // its final answer, or "" if that is not known
}

// LineUp is a program's printed grids, set against the true frames.
type LineUp struct {
	Film    *frame.Film
	Pairs   []Pair
	Reading i18n.Text // how the grids were taken
	Fault   i18n.Text // what is wrong, if that says more than the cells' own notes
	Note    i18n.Text // what else there is to say
}

// Pair is one printed grid and the frame that it should show.
type Pair struct {
	Number int // among the printed grids, from 1
	Grid   []int64
	Frame  frame.Frame
	Wrong  []int // the cells that differ
}

// Compare makes a pair. A cell is right if it is equal, or if excused says so.
func Compare(number int, grid []int64, f frame.Frame, excused func(truth, printed int64) bool) Pair {
	pair := Pair{Number: number, Grid: grid, Frame: f}
	for i, truth := range f.Cells {
		if grid[i] != truth && !excused(truth, grid[i]) {
			pair.Wrong = append(pair.Wrong, i)
		}
	}
	return pair
}

// Parting returns how many pairs agree before the first that does not, and that
// pair, if there is one.
func (l LineUp) Parting() (agreeing int, first *Pair) {
	for i := range l.Pairs {
		if len(l.Pairs[i].Wrong) > 0 {
			return i, &l.Pairs[i]
		}
	}
	return len(l.Pairs), nil
}
