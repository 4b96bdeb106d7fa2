package explain

import (
	"context"
	"slices"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/problem"
)

const leastRuns = 200

// suspects are all single slips, and then all pairs of different mistakes.
func suspects(mistakes []problem.Mistake) (sets []problem.Slips) {
	var slips problem.Slips
	undoes := map[string]string{}
	for _, mistake := range mistakes {
		if undoes[mistake.ID] = mistake.Undoes; !mistake.Fatal {
			slips = append(slips, mistake.Slips()...)
		}
	}
	for _, slip := range slips {
		sets = append(sets, problem.Slips{slip})
	}
	for i, first := range slips {
		for _, second := range slips[i+1:] {
			if first.ID != second.ID && undoes[first.ID] != second.ID && undoes[second.ID] != first.ID {
				sets = append(sets, problem.Slips{first, second})
			}
		}
	}
	return sets
}

// fitting keeps the sets that reproduce every one of the runs.
func (q *inquiry) fitting(sets []problem.Slips, runs []Run) []problem.Slips {
	// Large cases last, when few sets are left to try on them.
	for _, large := range []bool{false, true} {
		for _, run := range runs {
			if run.Large == large {
				sets = slices.DeleteFunc(sets, func(set problem.Slips) bool {
					return !run.Answered || !problem.Same(q.Problem.Mistaken(run.Case, set), run.Output)
				})
			}
		}
	}
	return sets
}

// narrowDown returns the sets that still fit once they have been told apart.
func (q *inquiry) narrowDown(ctx context.Context) []problem.Slips {
	if len(q.runs) < leastRuns && ctx.Err() != nil {
		return nil
	}
	sets := q.fitting(suspects(q.Problem.Mistakes()), q.runs)
	// Go on with cases on which the remaining sets disagree with the simplest, and
	// then with cases that it fails, until there are no such cases left.
	for len(sets) > 0 {
		cases := q.choose(ctx, 6, func(c problem.Case) bool { return q.disagree(c, sets[0], sets[1:]...) })
		if lacking := 3*leastFailures - countFailures(q.runs); len(cases) == 0 && lacking > 0 {
			cases = q.choose(ctx, lacking, func(c problem.Case) bool { return q.disagree(c, sets[0], nil) })
		}
		runs := q.runAll(ctx, cases)
		if len(runs) == 0 {
			break
		}
		sets = q.fitting(sets, runs)
	}
	if len(smallest(sets)) > 1 && ctx.Err() != nil {
		return nil // a rival may be standing only because there was no time to test it
	}
	return sets
}

func (q *inquiry) disagree(c problem.Case, set problem.Slips, others ...problem.Slips) bool {
	if len(others) == 0 {
		return false
	}
	output := q.Problem.Mistaken(c, set)
	return slices.ContainsFunc(others, func(other problem.Slips) bool { return !problem.Same(output, q.Problem.Mistaken(c, other)) })
}

// smallest returns the ids in each of the smallest sets. Forms of one mistake
// are not rivals.
func smallest(sets []problem.Slips) (rivals [][]string) {
	for _, set := range sets {
		var ids []string
		for _, slip := range set {
			ids = append(ids, slip.ID)
		}
		if len(set) == len(sets[0]) && !slices.ContainsFunc(rivals, func(other []string) bool { return slices.Equal(other, ids) }) {
			rivals = append(rivals, ids)
		}
	}
	return rivals
}

func (q *inquiry) tellMistakes(sets []problem.Slips, found *Findings) {
	if len(sets) == 0 || len(q.runs) < leastRuns || countFailures(q.runs) < leastFailures {
		return
	}
	found.Slips = sets[0]
	mistakes := q.Problem.Mistakes()
	var lines []i18n.Text
	for i, ids := range smallest(sets) {
		var asIf i18n.Text
		var hints []i18n.Text
		for _, id := range ids {
			m := mistakes[slices.IndexFunc(mistakes, func(m problem.Mistake) bool { return m.ID == id })]
			if asIf.IsZero() {
				asIf = i18n.T("as if %s", "%s 실수", m.AsIf)
			} else {
				asIf = i18n.T("%s, and as if %s", "%s와 %s 실수", asIf, m.AsIf)
			}
			if !slices.Contains(found.Mistakes, id) {
				found.Mistakes, hints = append(found.Mistakes, id), append(hints, i18n.Join(" ", i18n.Same("["+id+"]"), m.Hint))
			}
		}
		claim := i18n.T("On all %d %s (%d of them failures) your program answers %s.", "%[2]s %[1]d개(오답 %[3]d개 포함) 모두에서, %[4]s를 한 프로그램과 답이 똑같습니다.",
			len(q.runs), q.Problem.Noun(), countFailures(q.runs), asIf)
		if i > 0 {
			claim = i18n.T("Or %s. Their answers cannot tell these apart.", "또는 %s일 수 있습니다. 답만으로는 구별할 수 없습니다.", asIf)
		}
		lines = append(append(lines, claim), hints...)
	}
	slices.Sort(found.Mistakes)
	found.Diagnosis = i18n.Join("\n", lines...)
}
