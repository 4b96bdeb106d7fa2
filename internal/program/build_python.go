package program

import (
	"context"
	"runtime"
	"slices"
	"strings"
)

var askPython = []string{"-X", "utf8", "-c", "import sys; assert sys.version_info >= (3, 8); print(sys.version.replace(chr(10), ' ')); print(sys.executable)"}

var (
	cpython = &toolchain{"Python 3", "GRIDLAB_PYTHON", pythonCommands(runtime.GOOS), askPython,
		"sudo apt install python3", "brew install python", "winget install Python.Python.3.13", "https://www.python.org/downloads/"}
	pypy = &toolchain{"PyPy", "GRIDLAB_PYPY", []string{"pypy3", "pypy"}, askPython,
		"sudo apt install pypy3", "brew install pypy3", "", "https://pypy.org/download.html"}
)

func pythonCommands(system string) []string {
	if system == "windows" { // where python3 is usually a stub that opens the Store
		return []string{"py -3", "python", "python3"}
	}
	return []string{"python3", "python"}
}

func buildPython(ctx context.Context, p *Program) error {
	chain, allowance := cpython, int64(32<<20)
	if p.spec.PyPy {
		chain, allowance = pypy, 128<<20
	}
	found, err := chain.find(ctx)
	if err != nil {
		return err
	}
	python := found.realPath()
	s := p.source
	// Our copy is UTF-8, whatever the original declares.
	s.setText(pattern(`\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`).ReplaceAllString(s.text, "${1}utf-8"), p.syntax)
	files := map[string]string{s.file: s.text}
	for _, name := range []string{"gridlab_call.py", "gridlab_draws.py", "gridlab_worker.py", "gridlab_syntax.py"} {
		files[name] = wrapper(name)
	}
	if p.spec.Helper {
		p.addSiblings(files, s.code, `(?m)^\s*(?:from|import)\s+(\w+)`, ".py")
	}
	p.launch = launch{
		argv:   []string{python, p.built(s.file)},
		memory: 2*p.spec.Memory + allowance,
		// A fixed hash seed makes the order of a set the same on every run.
		env: []string{"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1", "PYTHONHASHSEED=0", "PYTHONUNBUFFERED="},
	}
	style := "script"
	if p.Function {
		style, p.argv = "function", []string{python, p.built("gridlab_call.py"), p.built(s.file)}
	} else if p.spec.Draws {
		style, p.argv = "draws", []string{python, p.built("gridlab_draws.py"), p.built(s.file)}
	} else if len(s.inputs) > 0 { // it may look for them beside itself
		p.script, p.argv = s.file, []string{python, s.file}
	}
	if modules, safe := forkableImports(s); safe && runtime.GOOS != "windows" {
		p.warm = slices.Concat([]string{python, p.built("gridlab_worker.py"), style, p.built(s.file)}, modules)
	}
	return p.compile(ctx, p.built(""), recipe{found.version, files, p.env, [][]string{{python, "gridlab_syntax.py", s.file}}})
}

// forkable are modules that start no process and hold nothing that a fork would
// share. random is among them because it seeds itself again after one.
const forkable = " __future__ array atexit bisect builtins collections copy dataclasses decimal enum fractions functools heapq io itertools " +
	"json math operator os pprint queue random re string sys threading time typing "

// forkableImports returns what the worker may import ahead of the cases, and
// whether the program would behave in a fork exactly as in a fresh process.
func forkableImports(s *source) (modules []string, safe bool) {
	lists := groups(`(?m)(?:^|[;:])\s*(?:from|import)\s+([\w.]+(?:\s+as\s+\w+)?(?:\s*,\s*[\w.]+(?:\s+as\s+\w+)?)*)`, s.bare)
	for _, list := range append(lists, groups(`__import__\(["'](\w+)`, s.code)...) {
		for _, module := range groups(`(?:^|,)\s*(\w+)`, list) {
			if !strings.Contains(forkable, " "+module+" ") {
				return nil, false
			}
			modules = append(modules, module)
		}
	}
	const unsafe = `\b(eval|exec\w*|fork\w*|system|popen|\w*spawn\w*|kill\w*|__file__|_getframe|modules|process_time)\b|__import__\([^"']`
	return modules, !matches(unsafe, s.bare)
}
