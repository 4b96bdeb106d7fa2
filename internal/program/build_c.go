package program

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/process"
)

var (
	cCompiler = &toolchain{"A C compiler", "CC", []string{"gcc", "clang", "cc"}, []string{"--version"},
		"sudo apt install gcc", "xcode-select --install", "winget install BrechtSanders.WinLibs.POSIX.UCRT", "https://gcc.gnu.org/install/binaries.html"}
	cppCompiler = &toolchain{"A C++ compiler", "CXX", []string{"g++", "clang++", "c++"}, []string{"--version"},
		"sudo apt install g++", cCompiler.brew, cCompiler.winget, cCompiler.site}
)

func buildC(ctx context.Context, p *Program) error {
	p.launch = launch{argv: []string{p.built(executable())}, memory: p.spec.Memory + 32<<20}
	// Linked statically, as judges do, a program starts in half the time.
	variants := [][]string{{"-O2", "-static"}, {"-O2"}}
	if runtime.GOOS == "darwin" {
		variants = variants[1:]
	}
	var err error
	for _, flags := range variants {
		err = p.compileC(ctx, p.built(""), flags)
		refused, ok := errors.AsType[*CompileError](err)
		if !ok {
			return err
		}
		if matches(`\b(scanf|printf|gets|freopen|fopen|strcpy)_s\b`, refused.Output) {
			refused.Hint = i18n.T("scanf_s and the other _s functions exist only in Visual Studio, and the judge refuses them too. Use scanf.",
				"scanf_s처럼 _s로 끝나는 함수는 Visual Studio에만 있어서 채점 서버에서도 컴파일되지 않습니다. scanf를 쓰세요.")
		}
		if p.Function && matches(`(?m)^call\.cpp:\d+:\d+: error`, refused.Output) { // it is some other solution
			if p.Function = false; matches(`\bmain\s*\(`, p.source.bare) {
				return buildC(ctx, p)
			}
			return &CompileError{Name: p.Name, Hint: i18n.T("It has no main, and no int solution(vector<vector<int>> board) outside a class.",
				"main도, 클래스 밖의 int solution(vector<vector<int>> board)도 없습니다.")}
		}
		if !matches(`cannot find -l|unable to find library|lib\w+\.a\b`, refused.Output) {
			break
		}
	}
	return err
}

func (p *Program) compileC(ctx context.Context, dir string, flags []string) error {
	// Judges offer several standards, and old answers use names that new ones took.
	chain, standards := cppCompiler, []string{"gnu++17", "gnu++2b", "gnu++14"}
	if p.Language == "C" {
		chain, standards = cCompiler, []string{"gnu11"}
	}
	if p.spec.Standard != "" {
		standards = slices.Insert(slices.DeleteFunc(standards, func(s string) bool { return s == p.spec.Standard }), 0, p.spec.Standard)
	}
	compiler, err := chain.find(ctx)
	if err != nil {
		return err
	}
	entry := p.source.file
	r := recipe{Version: compiler.version, Files: map[string]string{entry: p.source.text, "fallback/bits/stdc++.h": wrapper("stdc++.h")}}
	p.addSiblings(r.Files, p.source.code, `(?m)^\s*#\s*include\s*["<]([^">]+\.h\w*)`, "")
	if p.Function {
		entry = "call.cpp"
		r.Files[entry] = wrapper(entry)
	}
	for _, standard := range standards {
		r.Attempts = append(r.Attempts, compiler.with(slices.Concat(flags, stackFlags(p.stack()), []string{"-std=" + standard,
			"-DONLINE_JUDGE", "-DBOJ", "-w", "-I.", "-idirafter", "fallback", "-o", executable(), entry, "-lm", "-pthread"})...))
	}
	return p.compile(ctx, dir, r)
}

// stackFlags are for systems where the linker, and not the parent, sets the stack.
func stackFlags(bytes int64) []string {
	switch {
	case runtime.GOOS == "windows":
		return []string{fmt.Sprintf("-Wl,--stack,%d", bytes)}
	case runtime.GOOS == "darwin" && process.Stack(bytes) < bytes:
		return []string{fmt.Sprintf("-Wl,-stack_size,%#x", bytes)}
	}
	return nil
}

// sanitized builds p again so that it stops, and says where, at its first fault.
// The twin lives in p's folder and has no workers, so it needs no closing.
func (p *Program) sanitized(ctx context.Context) (*Program, error) {
	dir := filepath.Join(p.root, "sanitized")
	twin := &Program{Name: p.Name, Language: p.Language, Function: p.Function, spec: p.spec, source: p.source, syntax: p.syntax, root: p.root}
	twin.launch = launch{
		argv:   []string{filepath.Join(dir, executable())},
		env:    []string{"ASAN_OPTIONS=detect_leaks=0:handle_abort=1", "UBSAN_OPTIONS=print_stacktrace=1"},
		memory: 4*p.memory + 512<<20,
	}
	return twin, p.compileC(ctx, dir, []string{"-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"})
}
