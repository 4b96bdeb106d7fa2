// Package program builds someone's program as they saved it, and runs it on
// one case at a time: in a scratch folder, with fresh state and with limits.
// It guards against accidents, not attacks: this is no security sandbox.
package program

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Spec says what to build.
type Spec struct {
	Path    string   // the source file
	Command []string // or a command to run as it is

	Memory   int64             // the judge's limit in bytes, before the runtime's allowance
	Function bool              // call solution(board), if the source has it
	PyPy     bool              // run Python with PyPy
	Cold     bool              // never use a warm worker
	Helper   bool              // a generator or the like: it may import the files beside it, and is given none
	Draws    bool              // for Python: replay the draws on stdin, and record those that it makes
	Headers  map[string]string // where to find headers, by name
	Standard string            // the C or C++ standard to try first, such as gnu++14

	uncached bool
}

// Program is a built program. Its methods may be called from many goroutines.
type Program struct {
	Name     string // the file or the command, as the user gave it
	Language string // "" for a command
	Function bool   // its solution function is what runs

	spec    Spec
	source  *source
	syntax  *language
	root    string // everything of ours on disk
	version string // its toolchain's
	launch

	cold            atomic.Bool
	warmRuns, waste atomic.Int64 // warm runs in all, and those that had to be done again
	mutex           sync.Mutex
	idle            []*seat
}

// launch is how a language starts its built program.
type launch struct {
	argv   []string
	warm   []string // the warm worker, if this program is safe in one
	env    []string
	script string // a file of the build that must lie in the working folder
	memory int64  // with the runtime's allowance
}

// Job is one run.
type Job struct {
	Stdin  string
	Args   []string
	Files  map[string]string // put into the working folder, by name
	Time   time.Duration
	Output int64 // the most bytes that it may print; 0 for the usual limit
	Cold   bool  // use a fresh process
	Prints bool  // keep all of stdout and stderr, within Output
	Bare   bool  // do not put the case into the files that the source names
}

// Status is how a run ended.
type Status int

// The ways in which a run can end.
const (
	Finished Status = iota
	Crashed
	TimedOut
	OutOfMemory
	TooMuchOutput
)

// Result is what a run did.
type Result struct {
	Status     Status
	Output     string // stdout, or what solution returned
	OutputFile string // the file that Output came from, if stdout was empty
	Stdout     string // only for Job.Prints
	Draws      string // only for Spec.Draws
	Stderr     string // its start and its end, if it is long
	Code       int
	Signal     string
	Time, CPU  time.Duration
	Memory     int64 // the judge's limit, which it ran under
	Warm       bool
}

// Build prepares a program, which must be closed after use. If the compiler
// refuses the source, the error is a *CompileError.
func Build(ctx context.Context, spec Spec) (_ *Program, err error) {
	p := &Program{Name: spec.Path, spec: spec, source: &source{}}
	p.cold.Store(spec.Cold)
	if p.root, err = scratchFolder(); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			p.Close()
		}
	}()
	if len(spec.Command) > 0 {
		p.Name = strings.Join(spec.Command, " ")
		return p, p.adoptCommand()
	}
	if p.syntax, err = languageOf(spec.Path); err != nil {
		return nil, err
	}
	if p.source, err = readSource(spec.Path, p.syntax, !spec.Helper); err != nil {
		return nil, err
	}
	p.Language = p.syntax.name
	p.Function = spec.Function && p.source.hasFunction(p.syntax.function)
	return p, p.syntax.build(ctx, p)
}

func scratchFolder() (string, error) {
	root, err := os.MkdirTemp("", "gridlab-")
	if err != nil {
		return "", err
	}
	// Runtimes print real paths, and we must know ours when we see it.
	if resolved, err := filepath.EvalSymlinks(root); err == nil {
		root = resolved
	}
	return filepath.Abs(root)
}

// built returns the path of a file in the build folder.
func (p *Program) built(name string) string { return filepath.Join(p.root, "build", name) }

// stack is the judge's: as large as its memory, within what is quick to fill.
func (p *Program) stack() int64 { return min(max(p.spec.Memory, 64<<20), 256<<20) }

// Close ends the warm workers and removes the scratch folders. No run may be
// under way.
func (p *Program) Close() {
	for _, s := range p.idle {
		s.retireWorker()
	}
	p.idle = nil
	os.RemoveAll(p.root)
}

// GoCold turns the warm workers off for good.
func (p *Program) GoCold() { p.cold.Store(true) }

// IsWarm reports whether cases go to warm workers.
func (p *Program) IsWarm() bool { return p.warm != nil && !p.cold.Load() }

// Run runs one job. An error means that it could not be run, or that ctx ended.
func (p *Program) Run(ctx context.Context, job Job) (Result, error) {
	s, err := p.takeSeat()
	if err != nil {
		return Result{}, err
	}
	defer p.leaveSeat(s)
	if p.IsWarm() && !job.Cold {
		result, ok, err := s.runWarm(ctx, job)
		if runs := p.warmRuns.Add(1); ok || err != nil {
			return result, err
		} else if waste := p.waste.Add(1); waste >= 4 && waste*10 > runs {
			p.GoCold()
		}
	}
	return s.runCold(ctx, job)
}

func (p *Program) takeSeat() (*seat, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		s := p.idle[last]
		p.idle = p.idle[:last]
		return s, nil
	}
	dir, err := os.MkdirTemp(p.root, "seat")
	return &seat{Program: p, dir: dir}, err
}

func (p *Program) leaveSeat(s *seat) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, s)
}
