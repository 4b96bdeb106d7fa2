package program

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/gridlab/gridlab/internal/charset"
	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/process"
)

// CompileError is a source that its compiler refused.
type CompileError struct {
	Name   string
	Output string // the compiler's words, with the user's file name in them
	Hint   i18n.Text
}

func (e *CompileError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the message in both languages.
func (e *CompileError) Unwrap() error {
	return &i18n.Error{Text: i18n.Join("\n", i18n.T("%s does not compile:", "%s 컴파일에 실패했습니다:", e.Name), i18n.Same(e.Output), e.Hint)}
}

// recipe is all that a build depends on, and so its key in the cache.
type recipe struct {
	Version string
	Files   map[string]string
	Env     []string
	// Attempts are commands to try until one succeeds.
	Attempts [][]string
}

const compileTime = 3 * time.Minute

// executable is the name of a compiled program.
func executable() string {
	if runtime.GOOS == "windows" {
		return "program.exe"
	}
	return "program"
}

// with returns the tool's command with more arguments.
func (t tool) with(args ...string) []string { return slices.Concat(t.argv, args) }

// compile fills the folder dir, from the cache if it can.
func (p *Program) compile(ctx context.Context, dir string, r recipe) error {
	entry := cacheEntry(r)
	if p.version = r.Version; p.spec.uncached {
		entry = ""
	}
	if restore(entry, dir) {
		return nil
	}
	if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o777)); err != nil {
		return err
	}
	for name, text := range r.Files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			return err
		}
	}
	if err := p.attempt(ctx, dir, r); err != nil {
		return err
	}
	store(entry, dir)
	return nil
}

// attempt reports the fewest errors, which come from the dialect that the
// source was most likely written in.
func (p *Program) attempt(ctx context.Context, dir string, r recipe) error {
	ctx, cancel := context.WithTimeout(ctx, compileTime)
	defer cancel()
	var complaints []string
	for _, argv := range r.Attempts {
		command := exec.Command(argv[0], argv[1:]...)
		command.Dir, command.Env = dir, slices.Concat(os.Environ(), []string{"PWD=" + dir}, r.Env)
		output, ok, err := process.Output(ctx, command)
		if errors.Is(err, context.DeadlineExceeded) {
			return i18n.Errorf("%s did not compile within %v", "%s 컴파일이 %v 안에 끝나지 않았습니다", p.Name, compileTime)
		}
		if ok || err != nil {
			return err
		}
		complaints = append(complaints, strings.TrimSpace(string(charset.Repair([]byte(output)))))
	}
	fewest := slices.MinFunc(complaints, func(a, b string) int { return strings.Count(a, "error") - strings.Count(b, "error") })
	return &CompileError{Name: p.Name, Output: p.asSaved(fewest)}
}

// asSaved puts the user's name for their file in place of our copy's.
func (p *Program) asSaved(text string) string {
	file := p.source.file
	if file == "" || !strings.Contains(text, file) {
		return text
	}
	seats := pattern(`seat\d+[/\\]box[/\\]work`).ReplaceAllString(text, "build")
	var names []string
	for _, folder := range []string{"build", "sanitized"} {
		path := filepath.Join(p.root, folder, file)
		names = append(names, "file://"+path, p.Name, path, p.Name)
	}
	return strings.NewReplacer(append(names, "./"+file, p.Name, `.\`+file, p.Name, file, p.Name)...).Replace(seats)
}

// addSiblings adds the files beside the source that text names, and those that
// they name. A judge takes one file, but generators often share a header.
func (p *Program) addSiblings(files map[string]string, text, expression, extension string) {
	for _, name := range groups(expression, text) {
		name += extension
		if _, known := files[name]; known || !filepath.IsLocal(name) {
			continue
		}
		raw, err := os.ReadFile(filepath.Join(filepath.Dir(p.spec.Path), name))
		if path, listed := p.spec.Headers[name]; listed {
			raw, err = os.ReadFile(path)
		}
		if err == nil { // otherwise it is the toolchain's, or the compiler will say so
			files[name] = charset.Decode(raw)
			p.addSiblings(files, files[name], expression, extension)
		}
	}
}
