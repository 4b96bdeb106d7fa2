package program

import (
	"context"
	"fmt"
	"strings"

	"github.com/gridlab/gridlab/internal/process"
)

var node = &toolchain{"Node.js", "GRIDLAB_NODE", []string{"node", "nodejs"}, []string{"-p", "process.version + '\\n' + process.execPath"},
	"sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS", "https://nodejs.org"}

func buildJavaScript(ctx context.Context, p *Program) error {
	found, err := node.find(ctx)
	if err != nil {
		return err
	}
	s := p.source
	if strings.HasPrefix(s.text, "#!") {
		s.setText("//"+s.text[2:], p.syntax)
	}
	// The extension settles the kind of module, whatever package.json lies above.
	s.file = copyName + ".cjs"
	s.replace(`(?m)^\s*(export\s+(?:default\s+)?)(?:function\s+\w|const|let|var|class)`, "", p.syntax)
	if matches(`(?m)^\s*(import\s*[\w{*"']|export\b)`, s.bare) || strings.HasSuffix(p.spec.Path, ".mjs") && !p.Function {
		s.file, p.Function = copyName+".mjs", false
	}
	p.env = []string{"NODE_EXTRA_CA_CERTS="} // loading them can double the start-up
	p.memory = 2*p.spec.Memory + 128<<20
	// Node must give up on a deep recursion before the real stack does.
	run := tool{argv: []string{found.realPath(), fmt.Sprint("--stack-size=", min(process.Stack(p.stack())*7/8, 64<<20)>>10)}}
	style := "script"
	if p.argv = run.with(p.built(s.file)); p.Function {
		style, p.argv = "function", run.with(p.built("call.cjs"), p.built(s.file))
	} else if len(s.inputs) > 0 { // it may look for them beside itself
		p.script, p.argv = s.file, run.with(s.file)
	}
	// The worker notices for itself anything else that it cannot imitate.
	const beyondWorker = `\b(import|async|await|Promise|set(Timeout|Interval|Immediate)|queueMicrotask|global|globalThis|Buffer|__proto__)\b|\.constructor\b`
	if !matches(beyondWorker, s.bare) && !strings.Contains(s.code, "readline") && !p.spec.Helper {
		p.warm = run.with(p.built("worker.cjs"), style, p.built(s.file))
	}
	files := map[string]string{s.file: s.text, "call.cjs": wrapper("call.cjs"), "worker.cjs": wrapper("worker.cjs")}
	return p.compile(ctx, p.built(""), recipe{found.version, files, nil, [][]string{{found.realPath(), "--check", s.file}}})
}
