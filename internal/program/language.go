package program

import (
	"context"
	"embed"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gridlab/gridlab/internal/i18n"
)

//go:embed _wrappers/*.*
var wrappers embed.FS

func wrapper(name string) string {
	text, err := wrappers.ReadFile("_wrappers/" + name)
	if err != nil {
		panic(err) // the name is ours, and the file is built in
	}
	return string(text)
}

// language is one row of what gridlab can build. Its patterns stay text until
// they are needed, so that other commands start without compiling them.
type language struct {
	name       string
	extensions []string
	lexemes    string // matches a comment or a string
	function   string // matches solution's header, up to its parameters
	exception  string // its group, in stderr, is what went wrong
	printGrid  string // a line that prints a grid to stderr
	build      func(context.Context, *Program) error
}

const (
	quoted      = `"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	slashLexeme = `//.*|/\*(?s:.*?)\*/|` + "`[^`]*`|" + quoted
	printInC    = `for (int r = 0; r < R; r++) for (int c = 0; c < C; c++) fprintf(stderr, "%d%c", grid[r][c], c + 1 < C ? 32 : 10);`
	// An abort says nothing: what led to it stands above.
	sanitizer = `(?m)(?:runtime error: |ERROR: AddressSanitizer: |throwing an instance of |uncaught exception of type )` +
		`((?:[^A\n]|A[^B]).*?(?:\n +what\(\).*)?)(?: on (?:unknown )?address.*)?$|: (Assertion .*)`
)

var languages = []*language{
	{"Python", []string{".py"}, `#.*|'''(?s:.*?)'''|` + quoted, `(?m)^def\s+solution\s*\(|^solution\s*=\s*lambda\s`,
		`(?ms).*^ +File .*?^(\w[^\n]*)`, `print(*(list(row) for row in grid), "", sep="\n", file=__import__("sys").stderr)`, buildPython},
	{"C", []string{".c"}, slashLexeme, "", sanitizer, printInC, buildC},
	{"C++", []string{".cpp", ".cc", ".cxx", ".c++"}, slashLexeme, `\b(?:int|long|ll|auto|size_t|signed)\s+solution\s*\(`,
		sanitizer, printInC, buildC},
	{"Java", []string{".java"}, slashLexeme, "", `(?m)^(?:Exception in thread "[^"]*"|Caused by:) (?:java\.\w+\.)?(.*)`,
		`System.err.println(java.util.Arrays.deepToString(grid));`, buildJava},
	{"JavaScript", []string{".js", ".cjs", ".mjs"}, slashLexeme, `\bfunction\s+solution\s*\(|\bsolution\s*=\s*(?:function\s*\w*\s*\(|\(|\w+\s*=>)`,
		`(?m)^(\w*Error\b.*)`, `console.error(JSON.stringify(grid));`, buildJavaScript},
	{"Go", []string{".go"}, slashLexeme, `\bfunc\s+solution\s*\(\s*\w+\s*\[\]\[\]int\s*\)`, `(?m)^(?:panic|fatal error): (.*)`,
		`fmt.Fprintln(os.Stderr, grid)`, buildGo},
	{"Rust", []string{".rs"}, slashLexeme, "", `(?m)(?:panicked at .*:\n|^fatal runtime error: )(.*)`, `eprintln!("{:?}", grid);`, buildRust},
}

// Knows reports whether path has the extension of a language that Build takes.
func Knows(path string) bool {
	_, err := languageOf(path)
	return err == nil
}

// PrintGrid returns a line in the program's language that prints a grid, or "".
func (p *Program) PrintGrid() string {
	if p.syntax == nil {
		return ""
	}
	return p.syntax.printGrid
}

func languageOf(path string) (*language, error) {
	var known []string
	for _, l := range languages {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) {
			return l, nil
		}
		known = append(known, l.extensions[0])
	}
	return nil, i18n.Errorf("%s: gridlab builds %s. Build anything else yourself, and give its command after --",
		"%s: gridlab이 빌드할 수 있는 파일은 %s입니다. 그 밖의 언어는 직접 빌드한 뒤 -- 뒤에 실행 명령을 적어 주세요", path, strings.Join(known, " "))
}

var patterns sync.Map

// pattern compiles a regular expression of ours once.
func pattern(text string) *regexp.Regexp {
	compiled, ok := patterns.Load(text)
	if !ok {
		compiled, _ = patterns.LoadOrStore(text, regexp.MustCompile(text))
	}
	return compiled.(*regexp.Regexp)
}

func matches(expression, text string) bool { return pattern(expression).MatchString(text) }

// groups returns the first group of every match.
func groups(expression, text string) (found []string) {
	for _, match := range pattern(expression).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}
