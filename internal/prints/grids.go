package prints

import (
	"context"
	"slices"
	"strings"

	"github.com/gridlab/gridlab/internal/problem"
)

// layout is how a grid sits in the array that was printed.
type layout struct{ height, width, top, left int }

// layouts lists the arrays in the tables that a grid of this size may lie in:
// itself, with a border on one side or both, or a larger array of fixed size.
func layouts(all []table, rows, cols int) (found []layout) {
	for _, t := range all {
		width := len(t[0])
		for _, height := range []int{rows, rows + 1, rows + 2, len(t)} {
			// Rows of the exact width have no border, so a long table of them is several grids.
			if width < cols || height < rows || height > len(t) || width == cols && height > rows+2 || len(t)%height != 0 && height != rows {
				continue
			}
			if height > rows+2 && len(t)%(rows+width-cols) == 0 && len(t) > rows+width-cols {
				continue // several bordered grids, and not one tall array
			}
			for corner := range 4 {
				l := layout{height, width, corner / 2, corner % 2}
				if l.top+rows <= height && l.left+cols <= width && !slices.Contains(found, l) && len(found) < 40 {
					found = append(found, l)
				}
			}
		}
	}
	// The snuggest first, since it wins a tie.
	slices.SortStableFunc(found, func(a, b layout) int { return a.height*a.width - b.height*b.width })
	return found
}

// cut returns the grids that the tables hold in this layout, and how much that
// leaves unexplained: spare rows, and border cells that are not all alike.
func (l layout) cut(all []table, rows, cols int) (grids [][]int64, unexplained int) {
	for _, t := range all {
		if len(t[0]) != l.width {
			continue
		}
		for unexplained += len(t) % l.height; len(t) >= l.height; t = t[l.height:] {
			var grid, border []int64
			for i, row := range t[:l.height] {
				if i < l.top || i >= l.top+rows {
					border = append(border, row...)
					continue
				}
				grid = append(grid, row[l.left:][:cols]...)
				border = append(append(border, row[:l.left]...), row[l.left+cols:]...)
			}
			grids, unexplained = append(grids, grid), unexplained+max(len(slices.Compact(border))-1, 0)
		}
	}
	return grids, unexplained
}

// unfold turns a whole grid that was printed on one line into rows.
func unfold(all []table, rows, cols int) []table {
	for i, t := range all {
		if rows > 1 && len(t[0]) == rows*cols {
			all[i] = slices.Collect(slices.Chunk(slices.Concat(t...), cols))
		}
	}
	return all
}

// lineUp finds the grids of the given size in the tables, and returns the reading of
// them that agrees best with the truth. It has no pairs if there are no grids.
func lineUp(all []table, rows, cols int, line func(grids [][]int64) problem.LineUp) (best problem.LineUp) {
	var bestScore []int
	all = unfold(all, rows, cols)
	for _, l := range layouts(all, rows, cols) {
		grids, unexplained := l.cut(all, rows, cols)
		lined := line(grids)
		agreeing, first := lined.Parting()
		score := []int{-min(unexplained, 1), agreeing, -unexplained}
		if first != nil {
			score[2] -= len(first.Wrong)
		}
		if slices.Compare(score, bestScore) > 0 {
			best, bestScore = lined, score
		}
	}
	return best
}

// Against lines a program's prints up with a case of a built-in problem. Of its
// streams, the one with the most grids is taken, and the last in a tie.
func Against(ctx context.Context, p problem.Builtin, c problem.Case, answer string, streams ...string) (best problem.LineUp) {
	film, _ := p.Film(strings.NewReader(c.Input)) // a case is valid
	line := p.Liner(ctx, c)
	for _, stream := range streams {
		lined := lineUp(tables(stream, numbers), film.Rows, film.Cols, func(grids [][]int64) problem.LineUp {
			return line(problem.Printed{Grids: grids, Text: stream, Answer: answer})
		})
		if len(lined.Pairs) >= len(best.Pairs) {
			best = lined
		}
	}
	return best
}
