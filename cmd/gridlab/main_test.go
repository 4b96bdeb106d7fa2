package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/gridlab/gridlab/internal/testkit"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gridlab": main})
}

func TestTranscripts(t *testing.T) {
	cache := t.TempDir()
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	examples, _ := filepath.Abs("../../examples")
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "needs": needs},
		Setup: func(env *testscript.Env) error {
			env.Setenv("EXAMPLES", examples)
			env.Values[testKey{}] = env.T()
			for _, name := range []string{"HOME", "USERPROFILE"} { // version managers live there
				env.Setenv(name, os.Getenv(name))
			}
			env.Setenv("LANG", "C")
			env.Setenv("GRIDLAB_CACHE", cache)
			env.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
			return nil
		},
	})
}

// exits is "exits CODE COMMAND...": it runs the command and checks its exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

type testKey struct{}

// needs is "needs TOOL...": it skips the transcript without them, except in CI.
func needs(ts *testscript.TestScript, _ bool, tools []string) {
	testkit.Need(ts.Value(testKey{}).(testing.TB), tools...)
}
