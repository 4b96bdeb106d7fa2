package program

import "context"

var goCompiler = &toolchain{"Go", "GRIDLAB_GO", []string{"go"}, []string{"version"},
	"sudo apt install golang", "brew install go", "winget install GoLang.Go", "https://go.dev/dl/"}

func buildGo(ctx context.Context, p *Program) error {
	compiler, err := goCompiler.find(ctx)
	if err != nil {
		return err
	}
	s := p.source
	const clause = `(?m)\A\s*package\s+(\w+)`
	if !matches(clause, s.bare) { // Programmers leaves it out
		s.setText("package main; "+s.text, p.syntax)
	}
	s.replace(clause, "main", p.syntax)
	argv, files := compiler.with("build", "-trimpath", "-o", executable(), s.file), map[string]string{}
	if p.Function {
		s.replace(`\bfunc\s+(main)\s*\(`, "gridlabOwnMain", p.syntax)
		argv, files["call.go"] = append(argv, "call.go"), wrapper("call.go")
	}
	files[s.file] = s.text
	p.launch = launch{argv: []string{p.built(executable())}, memory: 2*p.spec.Memory + 64<<20}
	env := []string{"CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOWORK=off", "GOOS=", "GOARCH="}
	return p.compile(ctx, p.built(""), recipe{compiler.version, files, env, [][]string{argv}})
}
