package spirallab

import (
	"context"
	"strings"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/problem"
)

// Liner sets each printed window against the full one. A program may fill its
// cells in any order, so 0 or -1 is right until its last grid.
func (l Lab) Liner(ctx context.Context, c problem.Case) func(problem.Printed) problem.LineUp {
	film, _ := l.Film(strings.NewReader(c.Input)) // a case is valid
	return func(printed problem.Printed) problem.LineUp {
		lined := problem.LineUp{Film: film, Reading: i18n.T("while it fills the window", "영역을 채워 가며")}
		for full := range film.Frames(ctx, film.LastStep, film.LastStep) {
			for i, grid := range printed.Grids {
				unfilled := func(_, value int64) bool { return i < len(printed.Grids)-1 && (value == 0 || value == -1) }
				lined.Pairs = append(lined.Pairs, problem.Compare(i+1, grid, full, unfilled))
			}
		}
		return lined
	}
}
