// Package explain says why a program fails, but only what runs of it have
// shown. When nothing fits it says nothing: a wrong explanation is worse.
package explain

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/problem"
)

// Run is what the program did with one case.
type Run struct {
	problem.Case
	Output   string
	Answered bool // it ended normally
	Failed   bool
	CutShort bool // it was not waited for, so it may yet have passed
}

// Inquiry is a failing program, and the means to try it further.
type Inquiry struct {
	Problem problem.Modelled
	Recipes iter.Seq[problem.Recipe]
	Known   []Run
	Try     func(context.Context, problem.Case) (Run, error)
	Jobs    int
}

// Findings are what could be shown. Any part may be empty.
type Findings struct {
	Mistakes  []string      // ids
	Slips     problem.Slips // a set of them that reproduces the program
	OnlyWhen  []string      // ids of traits
	Diagnosis i18n.Text     // the mistakes in words
	Pattern   i18n.Text     // the traits in words
}

const (
	sampleSize       = 400
	sampleExhaustive = 100
	reserveRandom    = 1500
	leastFailures    = 10
)

// inquiry is an Inquiry under way.
type inquiry struct {
	Inquiry
	runs    []Run
	tried   map[string]bool
	reserve []problem.Recipe // cases to choose from when the sample leaves a question open
	made    []problem.Case   // the first of them
}

// Explain runs the program on more cases until ctx ends, or sooner if it can.
func Explain(ctx context.Context, given Inquiry) Findings {
	q := &inquiry{Inquiry: given, tried: map[string]bool{}}
	for _, run := range q.Known {
		if !q.tried[run.Stdin] {
			q.tried[run.Stdin], q.runs = true, append(q.runs, run)
		}
	}
	known := len(q.runs)
	q.runAll(ctx, q.drawSample(ctx))
	sample := q.runs[known:]
	var found Findings
	sets := q.narrowDown(ctx)
	counted := len(q.runs)
	q.findTraits(ctx, sample, &found)
	q.tellMistakes(q.fitting(sets, q.runs[counted:]), &found) // those runs must fit too
	return found
}

// drawSample picks small cases of every kind, without regard to any mistake.
func (q *inquiry) drawSample(ctx context.Context) (sample []problem.Case) {
	byKind := map[problem.Kind][]problem.Recipe{}
	for recipe := range q.Recipes {
		if byKind[recipe.Kind] = append(byKind[recipe.Kind], recipe); len(byKind[problem.Random]) == reserveRandom {
			break
		}
	}
	shuffle := func(recipes []problem.Recipe) []problem.Recipe {
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(recipes), func(i, j int) { recipes[i], recipes[j] = recipes[j], recipes[i] })
		return recipes
	}
	exhaustive, random := shuffle(byKind[problem.Exhaustive]), byKind[problem.Random]
	some := min(len(exhaustive), sampleExhaustive)
	rest := min(len(random), sampleSize-some)
	// Mixed, so that a slow program's part of the sample is still a fair one.
	for _, recipe := range slices.Concat(byKind[problem.Edge], shuffle(slices.Concat(exhaustive[:some], random[:rest]))) {
		if made, err := recipe.Make(ctx); err == nil && !made.Large {
			sample = append(sample, made)
		}
	}
	q.reserve = shuffle(slices.Concat(exhaustive[some:], random[rest:]))
	return sample
}

// choose returns up to most cases of the reserve that are new and wanted.
func (q *inquiry) choose(ctx context.Context, most int, wanted func(problem.Case) bool) (chosen []problem.Case) {
	for i := 0; i < len(q.reserve) && len(chosen) < most && ctx.Err() == nil; i++ {
		if i == len(q.made) {
			made, err := q.reserve[i].Make(ctx)
			if err != nil {
				break
			}
			q.made = append(q.made, made)
		}
		if c := q.made[i]; !c.Large && !q.tried[c.Stdin] && wanted(c) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// runAll runs the cases that are new, and returns the runs there was time for.
func (q *inquiry) runAll(ctx context.Context, cases []problem.Case) []Run {
	runs, free := make([]*Run, len(cases)), make(chan struct{}, q.Jobs)
	var all sync.WaitGroup
	for i, c := range cases {
		if q.tried[c.Stdin] || ctx.Err() != nil {
			continue
		}
		q.tried[c.Stdin] = true
		free <- struct{}{}
		all.Go(func() {
			defer func() { <-free }()
			if run, err := q.Try(ctx, c); err == nil {
				runs[i] = &run
			}
		})
	}
	all.Wait()
	before := len(q.runs)
	for _, run := range runs {
		if run != nil {
			q.runs = append(q.runs, *run)
		}
	}
	return q.runs[before:]
}

func countFailures(runs []Run) (failures int) {
	for _, run := range runs {
		if run.Failed {
			failures++
		}
	}
	return failures
}
