package judge

import (
	"context"
	"slices"

	"github.com/gridlab/gridlab/internal/problem"
	"github.com/gridlab/gridlab/internal/program"
)

// Build builds a program on the problem's terms.
//
// A program that reads stdin may have a helper that happens to be called
// solution. If calling that goes wrong where the whole program is right, it is
// the whole program that gets checked.
func Build(ctx context.Context, p problem.Problem, spec program.Spec) (*program.Program, error) {
	spec.Memory, spec.Function = p.Terms().Memory, p.Terms().Function
	built, err := program.Build(ctx, spec)
	if err != nil || !built.Function || !built.MentionsStdin() {
		return built, err
	}
	trials := probes(ctx, p, 2)
	if passesAll(ctx, built, trials) {
		return built, nil
	}
	spec.Function = false
	whole, err := program.Build(ctx, spec)
	if err != nil {
		return built, nil // it has no main, so the function is all there is
	}
	if passesAll(ctx, whole, trials) {
		built, whole = whole, built
	}
	whole.Close()
	return built, nil
}

func passesAll(ctx context.Context, p *program.Program, trials []Trial) bool {
	return !slices.ContainsFunc(trials, func(t Trial) bool {
		result, err := p.Run(ctx, t.job(true))
		return err != nil || result.Status != program.Finished || !problem.Same(t.Expected, result.Output)
	})
}
