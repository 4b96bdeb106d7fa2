// Package problem is the small interface through which the commands, the judge
// and the renderers see a problem. None of them names one.
package problem

import (
	"context"
	"io"
	"iter"
	"strings"
	"time"

	"github.com/gridlab/gridlab/internal/frame"
	"github.com/gridlab/gridlab/internal/i18n"
)

// Problem is what the judge needs in order to check a program.
type Problem interface {
	Terms() Terms
	// Recipes yields the cases to try, small ones first. It may never end.
	Recipes(seed uint64) iter.Seq[Recipe]
	// Adopt makes a case of a user's file, and refuses one that is not valid.
	Adopt(ctx context.Context, file []byte) (Case, error)
	// Answer returns the right output for a case.
	Answer(ctx context.Context, c Case) (string, error)
	// Shrink offers fails ever smaller valid cases, going on from each one that
	// it takes. The last one taken is the result.
	Shrink(ctx context.Context, c Case, fails func(Case) bool)
	// Sketch draws a case for a report.
	Sketch(ctx context.Context, c Case) []Sketch
}

// Checker is a problem that can have several right answers.
type Checker interface {
	// Accepts judges an output, and may comment on it.
	Accepts(ctx context.Context, c Case, expected, actual string) (ok bool, comment string, err error)
}

// Adviser is a problem with something to add to a failure's report.
type Adviser interface {
	Advice(first, smallest Case) []i18n.Text
}

// Terms are how the real judge runs a program.
type Terms struct {
	Time     time.Duration // 0 if it is not known
	Memory   int64         // in bytes
	Function bool          // it calls solution(board)
}

// Case is one valid input.
type Case struct {
	Input string // as a person reads and pastes it
	Stdin string // as a program reads it
	Large bool   // a right program may need seconds for it

	// For the problem's own use.
	Answer string // if it is known already
	Origin any    // how the case was made
}

// Sketch is a grid of short labels.
type Sketch struct {
	Caption   i18n.Text
	Top, Left int64 // the coordinates of its first cell
	Cells     [][]string
}

// Builtin is a problem that gridlab knows by name.
type Builtin interface {
	Problem
	Modelled
	Suite() Suite
	// Film reads an input, and shows how it is solved.
	Film(in io.Reader) (*frame.Film, error)
	// Liner returns what lines a program's printed grids up with a case's frames.
	Liner(ctx context.Context, c Case) func(Printed) LineUp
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

// SolveText solves an input that is small enough to hold as text.
func SolveText(ctx context.Context, p Builtin, input string) (string, error) {
	var out strings.Builder
	err := p.Solve(ctx, strings.NewReader(input), &out, func(i18n.Text) {})
	return out.String(), err
}
