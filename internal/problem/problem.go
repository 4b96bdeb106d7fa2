// Package problem is the small interface through which the commands, the judge
// and the renderers see a problem. None of them names one.
package problem

import (
	"context"
	"io"
	"strings"

	"github.com/gridlab/gridlab/internal/i18n"
)

// Builtin is a problem that gridlab knows by name.
type Builtin interface {
	About() About
	// Solve writes the judge's answer to the input. A long run tells progress
	// how far it is.
	Solve(ctx context.Context, in io.Reader, out io.Writer, progress func(i18n.Text)) error
	// Validate returns each way in which the input breaks the judge's limits.
	// An error means that the input could not be read as the problem's at all.
	Validate(in io.Reader) ([]i18n.Text, error)
}

// About describes a problem to a learner.
type About struct {
	Name    string
	Aliases []string
	Title   i18n.Text
	Source  i18n.Text
	Link    string

	Rules, Input, Output i18n.Text
	Limits, SolveLimits  i18n.Text
	Example              string
	Worked               i18n.Text // why the example has its answer
}

// Answer solves an input that is small enough to hold as text.
func Answer(ctx context.Context, p Builtin, input string) (string, error) {
	var out strings.Builder
	err := p.Solve(ctx, strings.NewReader(input), &out, func(i18n.Text) {})
	return out.String(), err
}

// Range is a judge's limit on one quantity, both ends included.
type Range struct{ Min, Max int64 }

// Has reports whether value is within the limit.
func (r Range) Has(value int64) bool { return r.Min <= value && value <= r.Max }

// Check returns the reason why value breaks the limit, if it does.
func (r Range) Check(name string, value int64) []i18n.Text {
	if r.Has(value) {
		return nil
	}
	return []i18n.Text{i18n.T("%s is %d; the judge allows %d..%d", "%s 값이 %d입니다. 채점 범위는 %d..%d입니다", name, value, r.Min, r.Max)}
}

// CheckCells returns the reason why a grid's cells break their limit, if any do.
func CheckCells(rows, cols int, limit int64, at func(row, col int) int64) []i18n.Text {
	count, first := 0, 0
	for i := range rows * cols {
		if at(i/cols, i%cols) > limit {
			if count++; count == 1 {
				first = i
			}
		}
	}
	if count == 0 {
		return nil
	}
	row, col := first/cols, first%cols
	reason := i18n.T("cell (%d, %d) holds %d; the judge allows up to %d", "(%d, %d) 칸의 값이 %d입니다. 채점 범위는 %d까지입니다",
		row, col, at(row, col), limit)
	if count > 1 {
		reason = i18n.T("%s (%s in all are over)", "%s (넘는 칸은 모두 %s개)", reason, i18n.Count(count, "cell"))
	}
	return []i18n.Text{reason}
}
