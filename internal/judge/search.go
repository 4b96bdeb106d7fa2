package judge

import (
	"context"
	"hash/maphash"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/problem"
)

// A default run always includes the examples, the edge cases and the full-size
// cases. The others give way when the program is slow.
const (
	defaultCases   = 5000
	randomTime     = 8 * time.Second
	exhaustiveTime = 20 * time.Second
	// A few of each random shape are worth a longer wait.
	fewRandom     = 40
	fewRandomTime = 24 * time.Second
)

// schedule decides where the sequence of cases is cut. It never changes their order.
type schedule struct {
	Options
	began  time.Time
	random int // random cases so far
}

func newSchedule(options Options) *schedule { return &schedule{Options: options, began: time.Now()} }

// decide says what to do with the next case, after so many have been started.
func (s *schedule) decide(recipe problem.Recipe, started int) (skip, stop bool) {
	spent := time.Since(s.began)
	if s.Cases > 0 || s.For > 0 {
		return false, s.Cases > 0 && started >= s.Cases || s.For > 0 && spent >= s.For && started > 0
	}
	switch recipe.Kind {
	case problem.Exhaustive:
		skip = spent > exhaustiveTime
	case problem.Random:
		s.random++
		skip = spent > randomTime && s.random > fewRandom || spent > fewRandomTime
	}
	return skip, recipe.Tail && (skip || started >= defaultCases)
}

// ticket is a case on its way through the jobs.
type ticket struct {
	problem.Recipe
	place   int
	skipped bool
	done    chan struct{}
	trial   Trial
	err     error
}

// lookAhead bounds how far the other jobs run on while one case is slow.
const lookAhead = 4096

// search returns the first failure at or after a place in the sequence, if any.
// Jobs finish in any order, but their results are read in the sequence's, so the
// outcome does not depend on how many there are.
func (c *check) search(ctx context.Context, s *schedule, from int) (failure *Trial, place int, err error) {
	ctx, cancel := context.WithCancel(ctx)
	var jobs sync.WaitGroup
	defer jobs.Wait()
	defer cancel()
	inOrder, toRun := make(chan *ticket, lookAhead), make(chan *ticket)
	var ran atomic.Int64
	var failed atomic.Bool
	started := c.report.Cases
	jobs.Go(func() { c.issue(ctx, s, from, started, &failed, inOrder, toRun) })
	for range c.jobs() {
		jobs.Go(func() {
			for t := range toRun {
				c.work(ctx, t, &failed)
				c.Progress(i18n.T("%s run", "케이스 %s개 실행", i18n.Count(ran.Add(1), "case")))
			}
		})
	}
	for t := range inOrder {
		if <-t.done; t.err != nil {
			return nil, 0, t.err
		}
		if c.count(t); !t.skipped && t.trial.Verdict != Accepted {
			return &t.trial, t.place, nil
		}
	}
	return nil, 0, ctx.Err()
}

func (c *check) jobs() int {
	if c.Jobs > 0 {
		return c.Jobs
	}
	return min(runtime.GOMAXPROCS(0), 8) // each may hold a JVM
}

func (c *check) issue(ctx context.Context, s *schedule, from, started int, failed *atomic.Bool, inOrder, toRun chan<- *ticket) {
	defer close(inOrder)
	defer close(toRun)
	place := -1
	for recipe := range c.recipes() {
		if place++; place < from {
			continue
		}
		skip, stop := s.decide(recipe, started)
		if stop || failed.Load() {
			return
		}
		t := &ticket{Recipe: recipe, place: place, skipped: skip, done: make(chan struct{})}
		select {
		case inOrder <- t:
		case <-ctx.Done():
			return
		}
		if skip {
			close(t.done)
		} else {
			started++
			toRun <- t
		}
	}
}

func (c *check) work(ctx context.Context, t *ticket, failed *atomic.Bool) {
	defer close(t.done)
	if t.trial, t.err = c.try(ctx, t.Recipe); t.err != nil || t.trial.Verdict != Accepted {
		failed.Store(true)
		return
	}
	// It may wait a long time to be counted, so it lets go of its texts.
	t.trial.hash = hashOf(t.trial.Case)
	t.trial.Result.Output, t.trial.Result.Stderr = "", ""
	if !c.isSlow(t.trial) { // a slow one may be timed again
		t.trial.Case, t.trial.Expected = problem.Case{Large: t.trial.Large}, ""
	}
}

var hashSeed = maphash.MakeSeed()

func hashOf(c problem.Case) uint64 { return maphash.String(hashSeed, c.Stdin) }

func (c *check) count(t *ticket) {
	i := slices.IndexFunc(c.report.Kinds, func(k KindCount) bool { return k.Kind == t.Kind })
	if i < 0 {
		i, c.report.Kinds = len(c.report.Kinds), append(c.report.Kinds, KindCount{Kind: t.Kind})
	}
	if t.skipped {
		c.report.Kinds[i].Skipped++
		return
	}
	c.report.Kinds[i].Ran++
	c.report.Cases++
	if t.trial.Result.OutputFile != "" {
		c.outputFile = t.trial.Result.OutputFile
	}
	if t.trial.Verdict == Accepted {
		c.notePass(t.trial)
	}
}

func (c *check) notePass(t Trial) {
	if len(c.passed) < defaultCases {
		c.passed[t.hash] = true
	}
	if t.Result.Time > c.slowest.Result.Time {
		c.slowest = t
	}
	if !t.Large && t.Result.Time > c.slowestTiny.Result.Time {
		c.slowestTiny = t
	}
}
