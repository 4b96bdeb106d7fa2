package judge

import (
	"context"
	"time"

	"github.com/gridlab/gridlab/internal/problem"
	"github.com/gridlab/gridlab/internal/program"
)

// A case that has not ended by now is taken never to end.
const (
	smallTime = 5 * time.Second
	largeTime = 30 * time.Second
)

// Trial is one run of the program on one case.
type Trial struct {
	problem.Case
	Kind     problem.Kind
	Name     string
	Expected string
	Limit    time.Duration
	Result   program.Result
	Verdict  Verdict
	Comment  string // a checker's

	hash uint64 // stands for the case once it has passed
}

func (c *check) limit(of problem.Case) time.Duration {
	switch {
	case c.TimeLimit > 0:
		return c.TimeLimit
	case of.Large:
		return largeTime
	}
	return smallTime
}

// prepare readies a trial of a case.
func (c *check) prepare(ctx context.Context, of problem.Case) (Trial, error) {
	expected, err := c.problem.Answer(ctx, of)
	return Trial{Case: of, Expected: expected, Limit: c.limit(of)}, err
}

func (t Trial) job(cold bool) program.Job {
	return program.Job{Stdin: t.Stdin, Time: t.Limit, Output: 2 * int64(len(t.Expected)), Cold: cold}
}

// run returns t with a new result and its verdict.
func (c *check) run(ctx context.Context, t Trial, cold bool) (_ Trial, err error) {
	if t.Result, err = c.runner.Run(ctx, t.job(cold)); err != nil {
		return t, err
	}
	switch status := t.Result.Status; {
	case status == program.TimedOut || status == program.Finished && t.Result.Time > t.Limit:
		t.Verdict = TimeLimit
	case status == program.OutOfMemory:
		t.Verdict = MemoryLimit
	case status == program.TooMuchOutput:
		t.Verdict = OutputLimit
	case status == program.Crashed:
		t.Verdict = RuntimeError
	default:
		return c.judgeOutput(ctx, t)
	}
	return t, nil
}

func (c *check) judgeOutput(ctx context.Context, t Trial) (_ Trial, err error) {
	if output := t.Result.Output; !c.firstOutput.CompareAndSwap(nil, &output) && *c.firstOutput.Load() != output {
		c.outputVaries.Store(true)
	}
	right := problem.Same(t.Expected, t.Result.Output)
	if checker, ok := c.problem.(problem.Checker); ok {
		right, t.Comment, err = checker.Accepts(ctx, t.Case, t.Expected, t.Result.Output)
	}
	if t.Verdict = WrongAnswer; right {
		t.Verdict = Accepted
	}
	return t, err
}

// try makes a case and judges it. It never blames a program for a warm run.
func (c *check) try(ctx context.Context, recipe problem.Recipe) (Trial, error) {
	made, err := recipe.Make(ctx)
	if err != nil {
		return Trial{}, err
	}
	t, err := c.prepare(ctx, made)
	if err != nil {
		return Trial{}, err
	}
	t.Kind, t.Name = recipe.Kind, recipe.Name
	// A worker's clock leaves out the start-up, which a time limit counts.
	timed := c.TimeLimit > 0 && t.Kind != problem.Random && t.Kind != problem.Exhaustive
	if t, err = c.run(ctx, t, timed); err != nil || t.Verdict == Accepted || !t.Result.Warm {
		return t, err
	}
	if t, err = c.run(ctx, t, true); err == nil && t.Verdict == Accepted {
		c.runner.GoCold()
	}
	return t, err
}
