package explain

import (
	"context"
	"math"
	"slices"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/problem"
)

const (
	mostTraits   = 3
	leastOthers  = 20   // passes without the trait
	chance       = 1e-5 // that every failure would have an unrelated trait
	challengeRun = 120  // further cases without a trait, in search of a failure
)

// observed is a run's outcome with its case's traits.
type observed struct {
	Run
	traits []problem.Trait
}

func (q *inquiry) observe(runs []Run) (all []observed) {
	for _, run := range runs {
		all = append(all, observed{run, q.Problem.Traits(run.Case)})
	}
	return all
}

// split counts runs by one trait, leaving out those that were cut short.
type split struct{ with, failures, without int }

func splitBy(trait int, runs []observed) (s split) {
	for _, run := range runs {
		switch {
		case run.CutShort:
		case !run.traits[trait].Holds:
			s.without++
		case run.Failed:
			s.with, s.failures = s.with+1, s.failures+1
		default:
			s.with++
		}
	}
	return s
}

// isClear asks for failures that are common with the trait, and too many for
// their all having it to be luck.
func (s split) isClear() bool {
	share := float64(s.with) / float64(s.with+s.without)
	return s.failures >= leastFailures && s.failures*10 >= s.with && s.without >= leastOthers && math.Pow(share, float64(s.failures)) < chance
}

// findTraits picks traits by the sample alone, since cases chosen to fail would
// make anything look clear. Any failure at all can still refute one.
func (q *inquiry) findTraits(ctx context.Context, sample []Run, found *Findings) {
	fair, all := q.observe(sample), q.observe(q.runs)
	var chosen []int
	for len(chosen) < mostTraits {
		trait, ok := narrowest(fair, all)
		if !ok {
			break
		}
		// It may only make failure likelier. Look hard where it says there is none.
		others := q.choose(ctx, challengeRun, func(c problem.Case) bool {
			traits := q.Problem.Traits(c)
			return !traits[trait].Holds && !slices.ContainsFunc(chosen, func(earlier int) bool { return !traits[earlier].Holds })
		})
		if all = append(all, q.observe(q.runAll(ctx, others))...); !isRefuted(trait, all) {
			// A further trait must split what this one leaves.
			chosen, fair = append(chosen, trait), slices.DeleteFunc(fair, func(run observed) bool { return !run.traits[trait].Holds })
		}
	}
	for _, trait := range chosen {
		s, t := splitBy(trait, all), all[0].traits[trait]
		found.OnlyWhen = append(found.OnlyWhen, t.ID)
		found.Pattern = i18n.Join("\n", found.Pattern, i18n.T("It fails only when %s: %d of %d such %s, 0 of %d others.",
			"%[1]s 때만 실패했습니다. 그런 %[4]s %[3]d개 중 %[2]d개, 나머지 %[5]d개 중 0개입니다.", t.When, s.failures, s.with, q.Problem.Noun(), s.without))
	}
}

func isRefuted(trait int, runs []observed) bool {
	return slices.ContainsFunc(runs, func(run observed) bool { return run.Failed && !run.traits[trait].Holds })
}

// narrowest returns the clear trait that the fewest cases have.
func narrowest(fair, all []observed) (best int, found bool) {
	fewest := len(fair)
	for trait := range all[0].traits {
		if s := splitBy(trait, fair); s.with < fewest && s.isClear() && !isRefuted(trait, all) {
			best, fewest, found = trait, s.with, true
		}
	}
	return best, found
}
