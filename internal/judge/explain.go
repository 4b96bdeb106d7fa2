package judge

import (
	"context"
	"time"

	"github.com/gridlab/gridlab/internal/explain"
	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/problem"
	"github.com/gridlab/gridlab/internal/program"
)

// ExplainTime leaves a second for describing the failure, within five in all.
const ExplainTime = 3800 * time.Millisecond

// explain looks for a known mistake and for the traits of failing cases. Runs
// that are cut short or that disagree with each other could prove nothing.
func (c *check) explain(ctx context.Context, f *Failure) {
	modelled, ok := c.problem.(problem.Modelled)
	if !ok || c.Explain == 0 || f.Unsteady || f.Verdict == TimeLimit {
		return
	}
	c.Progress(i18n.T("looking for the mistake", "어떤 실수인지 찾는 중"))
	ctx, cancel := context.WithTimeout(ctx, c.Explain)
	defer cancel()
	f.Findings = explain.Explain(ctx, explain.Inquiry{
		Problem: modelled, Recipes: c.problem.Recipes(c.Seed), Jobs: c.jobs(),
		Known: []explain.Run{f.asRun(), f.First.asRun()},
		Try: func(ctx context.Context, of problem.Case) (explain.Run, error) {
			t, err := c.prepare(ctx, of)
			if err == nil && c.passed[hashOf(of)] { // the search has made this run already
				t.Verdict, t.Result.Output = Accepted, t.Expected
			} else if t.Limit = time.Second; err == nil {
				t, err = c.run(ctx, t, false)
			}
			return t.asRun(), err
		},
	})
}

func (t Trial) asRun() explain.Run {
	return explain.Run{Case: t.Case, Output: t.Result.Output, Answered: t.Result.Status == program.Finished,
		Failed: t.Verdict != Accepted, CutShort: t.Verdict == TimeLimit}
}
