package program

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/process"
)

// seat is the scratch folder of one run at a time:
//
//	stdin stdout stderr result   the run's streams, and what solution returned
//	box/work/                    its working folder, with room for ../input.txt
//
// The streams are files, as on a judge. Unlike a pipe, a file cannot fill up,
// be held open by a stray child, or refuse to be opened again as /dev/stdin.
type seat struct {
	*Program
	dir    string
	worker *worker
}

const (
	usualOutput = 8 << 20
	chatterSize = 4 << 20  // a stream that is not the answer is emptied when it passes this
	keptChatter = 16 << 10 // of its start, and of its end
)

func (s *seat) path(name string) string { return filepath.Join(s.dir, name) }

func (s *seat) workFolder() string { return filepath.Join(s.dir, "box", "work") }

// prepare clears away the last run and lays out the next.
func (s *seat) prepare(job Job) error {
	if err := s.clearBox(); err != nil {
		return err
	}
	// Removing is quicker than emptying, which makes some file systems flush.
	for _, stream := range []string{"stdin", "stdout", "stderr", "result"} {
		if err := os.Remove(s.path(stream)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	errs := []error{os.WriteFile(s.path("stdin"), []byte(job.Stdin), 0o666)}
	for name, text := range job.Files {
		errs = append(errs, s.place(name, text))
	}
	for _, name := range s.source.inputs {
		if !job.Bare || isStdinName(name) {
			errs = append(errs, s.place(name, job.Stdin))
		}
	}
	if s.script != "" {
		errs = append(errs, s.place(s.script, s.source.text))
	}
	return errors.Join(errs...)
}

func (s *seat) clearBox() error {
	for _, folder := range []string{s.path("box"), s.workFolder()} {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return errors.Join(os.RemoveAll(s.path("box")), os.MkdirAll(s.workFolder(), 0o777))
		}
		for _, entry := range entries {
			if path := filepath.Join(folder, entry.Name()); path != s.workFolder() || !entry.IsDir() {
				if err := os.RemoveAll(path); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s *seat) place(name, text string) error {
	path := filepath.Join(s.workFolder(), name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o666)
}

func (s *seat) command(argv []string) *exec.Cmd {
	command := exec.Command(argv[0], argv[1:]...)
	command.Dir = s.workFolder()
	command.Env = slices.Concat(os.Environ(), []string{"ONLINE_JUDGE=true", "NO_COLOR=1", "PWD=" + command.Dir}, s.env)
	return command
}

func (s *seat) runCold(ctx context.Context, job Job) (Result, error) {
	if err := s.prepare(job); err != nil {
		return Result{}, err
	}
	const appending = os.O_WRONLY | os.O_CREATE | os.O_APPEND
	stdin, err1 := os.Open(s.path("stdin"))
	stdout, err2 := os.OpenFile(s.path("stdout"), appending, 0o666)
	stderr, err3 := os.OpenFile(s.path("stderr"), appending, 0o666)
	defer func() { stdin.Close(); stdout.Close(); stderr.Close() }()
	if err := errors.Join(err1, err2, err3); err != nil {
		return Result{}, err
	}
	command := s.command(slices.Concat(s.argv, job.Args))
	command.Stdin, command.Stdout, command.Stderr = stdin, stdout, stderr
	tree, err := process.Start(command, s.stack())
	if err != nil {
		return Result{}, i18n.Errorf("cannot start %s: %v", "%s 실행에 실패했습니다: %v", s.Name, err)
	}
	started := time.Now()
	status := s.watch(ctx, job, tree, tree.Done)
	elapsed := time.Since(started)
	tree.Kill()
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	result := s.collect(job, status, tree.Exit)
	result.Time = elapsed
	return result, s.checkFound(result)
}

// watch waits for done, and returns early if the run breaks a limit.
func (s *seat) watch(ctx context.Context, job Job, tree *process.Tree, done <-chan struct{}) Status {
	deadline := time.Now().Add(job.Time)
	ticker := time.NewTicker(10 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-done:
			return Finished
		case <-ctx.Done():
			return TimedOut
		case <-ticker.C:
		}
		switch {
		case tree.Memory() > s.memory:
			return OutOfMemory
		case s.printedTooMuch(job):
			return TooMuchOutput
		case time.Now().After(deadline):
			return TimedOut
		case !job.Prints:
			s.dropChatter()
		}
	}
}

func (s *seat) dropChatter() {
	for stream, chatter := range map[string]bool{"stderr": true, "stdout": s.Function} {
		if chatter && fileSize(s.path(stream)) > chatterSize {
			_ = os.Truncate(s.path(stream), 0) // tried again in a moment
		}
	}
}

// answerFile is where the program's answer is, and its name if the user chose it.
func (s *seat) answerFile() (path, name string) {
	if s.Function {
		return s.path("result"), ""
	}
	for _, name := range s.source.outputs {
		if path := filepath.Join(s.workFolder(), name); fileSize(path) > 0 && fileSize(s.path("stdout")) == 0 {
			return path, name
		}
	}
	return s.path("stdout"), ""
}

func (s *seat) printedTooMuch(job Job) bool {
	path, _ := s.answerFile()
	if job.Prints {
		return fileSize(s.path("stdout"))+fileSize(s.path("stderr")) > job.Output
	}
	return fileSize(path) > max(job.Output, usualOutput)
}

func (s *seat) collect(job Job, status Status, exit process.Exit) Result {
	result := Result{Status: status, Memory: s.spec.Memory, CPU: exit.CPU, Stderr: s.asSaved(readEnds(s.path("stderr"), keptChatter))}
	if status == Finished {
		result.Code, result.Signal = exit.Code, exit.Signal
		switch failed := exit.Code != 0 || exit.Signal != ""; {
		case exit.Memory > s.memory || failed && matches(outOfMemory, result.Stderr):
			result.Status = OutOfMemory
		case s.printedTooMuch(job):
			result.Status = TooMuchOutput
		case failed:
			result.Status = Crashed
		}
	}
	if s.spec.Draws {
		result.Draws = readEnds(s.path("result"), usualOutput)
	}
	if job.Prints {
		result.Stdout, result.Stderr = readEnds(s.path("stdout"), job.Output), s.asSaved(readEnds(s.path("stderr"), job.Output))
	}
	path, name := s.answerFile()
	if result.OutputFile = name; result.Status == Finished {
		result.Output = readEnds(path, max(job.Output, usualOutput))
	} else {
		result.Output = readEnds(path, keptChatter)
	}
	return result
}

// outOfMemory is how runtimes say that their heap is full.
const outOfMemory = `(?m)^MemoryError|java\.lang\.OutOfMemoryError: (Java heap|GC overhead)|JavaScript heap out of memory|std::bad_alloc`

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// readEnds returns a file, less its middle if it is over twice keep. A file
// that the program never made is empty.
func readEnds(path string, keep int64) string {
	size := fileSize(path)
	if size == 0 {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	parts := io.Reader(io.NewSectionReader(file, 0, size))
	if size > 2*keep {
		parts = io.MultiReader(io.NewSectionReader(file, 0, keep), strings.NewReader("\n…\n"), io.NewSectionReader(file, size-keep, keep))
	}
	text, _ := io.ReadAll(parts)
	return string(text)
}
