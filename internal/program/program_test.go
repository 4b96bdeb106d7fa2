package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridlab/gridlab/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func build(t *testing.T, name, text string) *Program {
	t.Helper()
	testkit.Need(t, name)
	p, err := Build(t.Context(), Spec{Path: testkit.Write(t, t.TempDir(), name, text), Memory: 128 << 20})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

// The child leaves its process group, and then keeps a file growing.
const parent = `import os, subprocess, sys, time
beat, mode = input(), input()
child = "import sys, time\nwhile True:\n    open(sys.argv[1], 'a').write('.')\n    time.sleep(0.005)"
subprocess.Popen([sys.executable, "-c", child, beat], start_new_session=sys.platform == "linux")
while mode == "hang" or not os.path.exists(beat):
    time.sleep(0.005)
`

func TestNoProcessOutlivesItsCase(t *testing.T) {
	p := build(t, "parent.py", parent)
	for _, ending := range []string{"exit", "time-out", "interrupt"} {
		beat := filepath.Join(t.TempDir(), "beat")
		job := Job{Stdin: beat + "\nhang\n", Time: time.Minute}
		ctx, interrupt := context.WithCancel(t.Context())
		switch ending {
		case "exit":
			job.Stdin = beat + "\nexit\n"
		case "time-out":
			job.Time = 2 * time.Second
		default:
			go func() {
				for fileSize(beat) == 0 && ctx.Err() == nil {
					time.Sleep(5 * time.Millisecond)
				}
				interrupt()
			}()
		}
		result, err := p.Run(ctx, job)
		interrupt()
		if errors.Is(err, context.Canceled) != (ending == "interrupt") || (result.Status == TimedOut) != (ending == "time-out") {
			t.Errorf("%s: %+v, %v", ending, result, err)
		}
		before := fileSize(beat)
		if time.Sleep(150 * time.Millisecond); before == 0 || fileSize(beat) != before {
			t.Errorf("%s: the file went from %d to %d bytes", ending, before, fileSize(beat))
		}
	}
}

func TestWarmRunsDoNotShareTheirRandomSeed(t *testing.T) {
	for name, text := range map[string]string{
		"a.py":   "import random\nprint(random.random())",
		"a.js":   "console.log(Math.random())",
		"a.java": "class Main { public static void main(String[] a) { System.out.println(new java.util.Random().nextLong()); } }",
	} {
		t.Run(name, func(t *testing.T) {
			p := build(t, name, text)
			first, _ := p.Run(t.Context(), Job{Time: time.Minute})
			second, _ := p.Run(t.Context(), Job{Time: time.Minute})
			if first.Output == second.Output || !p.IsWarm() && runtime.GOOS != "windows" {
				t.Errorf("got %+v and %+v", first, second)
			}
		})
	}
}

func TestAMissingToolchainSaysHowToGetIt(t *testing.T) {
	for _, chain := range []*toolchain{cpython, cCompiler, cppCompiler, jvm, node, goCompiler, rustCompiler} {
		t.Setenv(chain.variable, "") // the developer may have chosen one
	}
	t.Setenv("PATH", t.TempDir())
	for name, want := range map[string]string{"a.py": "python.org", "a.cpp": "g++", "a.java": "JDK", "a.js": "nodejs.org", "a.go": "go.dev", "a.rs": "rustup"} {
		_, err := Build(t.Context(), Spec{Path: testkit.Write(t, t.TempDir(), name, "")})
		if _, ok := errors.AsType[*MissingError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func goProgram(word string) string { return "package main\nfunc main() { println(`" + word + "`) }\n" }

func TestTheCache(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("GRIDLAB_CACHE", folder)
	says := func(word string) {
		if result, err := build(t, "a.go", goProgram(word)).Run(t.Context(), Job{Time: time.Minute}); err != nil || result.Stderr != word+"\n" {
			t.Errorf("got %+v, %v; want %s", result, err, word)
		}
	}
	entries := func() []string { found, _ := filepath.Glob(filepath.Join(folder, "*")); return found }

	var both sync.WaitGroup
	both.Go(func() { says("one") })
	both.Go(func() { says("one") })
	if both.Wait(); len(entries()) != 1 {
		t.Fatalf("two builds at once left %v", entries())
	}
	entry := entries()[0]
	stored, _ := os.Stat(entry)
	says("one")
	if used, _ := os.Stat(entry); !os.SameFile(stored, used) {
		t.Error("the same source was built again")
	}

	whole, _ := os.ReadFile(entry)
	flipped := append([]byte(nil), whole...)
	flipped[len(whole)/2] ^= 1
	for _, damaged := range [][]byte{whole[:len(whole)/2], flipped, nil} {
		testkit.Write(t, folder, filepath.Base(entry), string(damaged))
		if says("one"); fileSize(entry) != int64(len(whole)) {
			t.Error("a damaged entry was not replaced")
		}
	}

	defer func(usual int64) { cacheBytes = usual }(cacheBytes)
	cacheBytes = int64(len(whole)) * 3 / 2
	notes := testkit.Write(t, folder, "notes.txt", "not ours")
	if says("two"); len(entries()) != 2 || fileSize(entry) != 0 || fileSize(notes) == 0 {
		t.Errorf("eviction left %v", entries())
	}
}
