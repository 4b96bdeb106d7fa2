// Package judge checks a program against a problem: it searches for a case that
// the program fails, shrinks that case, and confirms it in a fresh process.
package judge

import (
	"context"
	"iter"
	"sync/atomic"
	"time"

	"github.com/gridlab/gridlab/internal/explain"
	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/problem"
	"github.com/gridlab/gridlab/internal/program"
)

// Verdict is the judgement of one run, or of a whole check.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong_answer"
	RuntimeError Verdict = "runtime_error"
	TimeLimit    Verdict = "time_limit"
	MemoryLimit  Verdict = "memory_limit"
	OutputLimit  Verdict = "output_limit"
	CompileError Verdict = "compile_error"
)

// Runner is the program under test: a *program.Program, or a stand-in for one.
type Runner interface {
	Run(context.Context, program.Job) (program.Result, error)
	GoCold()
	Reads() []string
	Crash(program.Result) program.Crash
	Diagnose(context.Context, program.Job, program.Result) program.Crash
}

// Options steer a check. With neither Cases nor For, it is a default run.
type Options struct {
	Seed      uint64
	Cases     int           // stop after this many
	For       time.Duration // start no case after this long
	Jobs      int
	TimeLimit time.Duration    // a slower case fails
	First     []problem.Recipe // tried before the problem's own cases
	OnlyFirst bool
	Shrink    time.Duration // how long to shrink; 0 for the usual
	Explain   time.Duration // how long to look for the mistake; 0 not to look
	Started   time.Time     // when the user began to wait
	Progress  func(i18n.Text)
}

// Report is what a check found.
type Report struct {
	Verdict  Verdict
	Seed     uint64
	Cases    int
	Kinds    []KindCount // in the order in which they first ran
	Failure  *Failure    // nil if the program was accepted
	Warnings []i18n.Text
}

// KindCount is how many cases of one kind ran, and how many there was no time for.
type KindCount struct {
	Kind         problem.Kind
	Ran, Skipped int
}

// Failure is the smallest failing run, made in a fresh process.
type Failure struct {
	Trial
	First Trial // the failure that the search found
	Crash program.Crash
	Notes []i18n.Text

	explain.Findings
	Understood bool // a note says what is wrong, and it is no wrong cell
	Unfinished bool // shrinking ran out of time
	Unsteady   bool // runs on this input disagreed
}

// check is one check under way.
type check struct {
	Options
	problem problem.Problem
	runner  Runner
	report  Report

	passed               map[uint64]bool // the first cases' hashes, which the shrinker need not run again
	slowest, slowestTiny Trial           // of the cases that passed: of all, and of the small
	outputFile           string
	firstOutput          atomic.Pointer[string]
	outputVaries         atomic.Bool
}

// Check judges a program. An error means that it could not be judged.
func Check(ctx context.Context, p problem.Problem, runner Runner, options Options) (*Report, error) {
	c := &check{Options: options, problem: p, runner: runner, passed: map[uint64]bool{}}
	c.report = Report{Verdict: Accepted, Seed: options.Seed}
	if c.Progress == nil {
		c.Progress = func(i18n.Text) {}
	}
	if c.Started.IsZero() {
		c.Started = time.Now()
	}
	if err := c.findFailure(ctx); err != nil {
		return nil, err
	}
	if failure := c.report.Failure; failure != nil {
		c.report.Verdict = failure.Verdict
		c.describe(ctx, failure)
		c.explain(ctx, failure)
	} else if c.report.Cases == 0 {
		return nil, i18n.Errorf("no case was run, so there is nothing to say", "실행한 케이스가 없어 판정할 수 없습니다")
	}
	c.warn(ctx)
	return &c.report, ctx.Err()
}

func (c *check) findFailure(ctx context.Context) error {
	schedule := newSchedule(c.Options)
	for from := 0; c.report.Failure == nil; {
		first, place, err := c.search(ctx, schedule, from)
		if err != nil || first == nil {
			return err
		}
		// A time-out that does not come back was the machine's, and the search goes on.
		if c.report.Failure, err = c.settle(ctx, *first); err != nil {
			return err
		}
		from = place + 1
	}
	return nil
}

func (c *check) recipes() iter.Seq[problem.Recipe] {
	return func(yield func(problem.Recipe) bool) {
		for _, recipe := range c.First {
			if !yield(recipe) {
				return
			}
		}
		if !c.OnlyFirst {
			c.problem.Recipes(c.Seed)(yield)
		}
	}
}
