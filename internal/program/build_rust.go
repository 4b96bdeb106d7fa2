package program

import "context"

var rustCompiler = &toolchain{"Rust", "RUSTC", []string{"rustc"}, []string{"--version"},
	"sudo apt install rustc", "brew install rust", "winget install Rustlang.Rustup", "https://rustup.rs"}

func buildRust(ctx context.Context, p *Program) error {
	compiler, err := rustCompiler.find(ctx)
	if err != nil {
		return err
	}
	r := recipe{Version: compiler.version, Files: map[string]string{p.source.file: p.source.text}}
	for _, edition := range []string{"2021", "2024"} {
		r.Attempts = append(r.Attempts, compiler.with("-O", "-Awarnings", "-Cstrip=debuginfo", "--edition", edition, "-o", executable(), p.source.file))
	}
	p.launch = launch{argv: []string{p.built(executable())}, memory: p.spec.Memory + 32<<20, env: []string{"RUST_BACKTRACE=0"}}
	return p.compile(ctx, p.built(""), r)
}
