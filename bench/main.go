// Command bench times gridlab beside its baselines, as whole processes on the
// same machine, and prints the ratios. Run it from the repository's root:
//
//	go run ./bench [-runs N] [-only WORD]
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// bench is one run of the benchmark.
type bench struct {
	dir     string // holds the built programs and the inputs
	gridlab string
	runs    int
	only    string
}

func main() {
	var b bench
	flag.IntVar(&b.runs, "runs", 5, "runs of each command; the median counts")
	flag.StringVar(&b.only, "only", "", "run only the rows whose name contains this")
	flag.Parse()
	if err := b.run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run() (err error) {
	if b.runs < 1 {
		return fmt.Errorf("-runs must be at least 1, not %d", b.runs)
	}
	if b.dir, err = os.MkdirTemp("", "gridlab-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	b.gridlab = b.path("gridlab.exe") // Windows needs the ending, and no other system minds
	if err := build("go", "build", "-o", b.gridlab, "./cmd/gridlab"); err != nil {
		return err
	}
	fmt.Printf("%s/%s, %d cores, median of %d runs\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), b.runs)
	if err := b.solvers(); err != nil {
		return err
	}
	return b.checks()
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func (b *bench) wants(row string) bool { return strings.Contains(row, b.only) }

func build(argv ...string) error {
	if output, err := exec.Command(argv[0], argv[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(argv, " "), err, output)
	}
	return nil
}

// baseline builds a C++ program of bench/baselines and returns its path.
func (b *bench) baseline(name string) (string, error) {
	program := b.path(name + ".exe")
	if _, err := os.Stat(program); err == nil {
		return program, nil
	}
	argv := []string{"g++", "-std=c++17", "-O3", "-march=native", "-o", program, filepath.Join("bench", "baselines", name+".cpp")}
	if runtime.GOARCH == "amd64" {
		argv = append(argv, "-mprefer-vector-width=512")
	}
	return program, build(argv...)
}
