package program

import (
	"context"
	"embed"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridlab/gridlab/internal/i18n"
)

//go:embed _probes/*.*
var probes embed.FS

// Health is the state of one toolchain.
type Health struct {
	Name    string
	Version string
	Err     error // a *MissingError if it is not installed
}

// Survey builds and runs a tiny program in each language, and reports on each
// as soon as it can. It builds afresh, since a cached build would prove nothing.
func Survey(ctx context.Context, report func(Health)) error {
	dir, err := scratchFolder()
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, probes); err != nil {
		return err
	}
	for _, l := range languages {
		spec := Spec{Path: filepath.Join(dir, "_probes", "double"+l.extensions[0]), Memory: 256 << 20, Cold: true, uncached: true}
		health := []Health{try(ctx, l.name, spec)}
		if spec.PyPy = l.name == "Python"; spec.PyPy {
			health = append(health, try(ctx, "PyPy", spec))
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		for _, h := range health {
			report(h)
		}
	}
	return nil
}

func try(ctx context.Context, name string, spec Spec) Health {
	p, err := Build(ctx, spec)
	if err != nil {
		return Health{Name: name, Err: err}
	}
	defer p.Close()
	job := Job{Stdin: "21\n", Time: 30 * time.Second}
	result, err := p.Run(ctx, job)
	if err == nil && (result.Status != Finished || strings.TrimSpace(result.Output) != "42") {
		err = &i18n.Error{Text: i18n.Join("\n", i18n.T("a tiny program printed %q, not 42", "작은 프로그램이 42 대신 %q 출력을 냈습니다", result.Output),
			Ending(name, result, p.Crash(result), job.Time), i18n.Same(strings.TrimSpace(result.Stderr)))}
	}
	return Health{name, pattern(`\d+(\.\d+)+`).FindString(p.version), err}
}
