package program

import (
	"context"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/process"
)

// toolchain is a compiler or an interpreter that may be on this machine.
type toolchain struct {
	name       string
	variable   string   // an environment variable that overrides the candidates
	candidates []string // commands, the likeliest first
	version    []string // arguments that make it say what it is

	apt, brew, winget, site string // how to get it
}

// tool is a toolchain that was found and answers.
type tool struct {
	argv    []string
	version string
}

// realPath is the last line of an interpreter's version. The command on the PATH
// may be a version manager's shim, which takes longer than a whole case.
func (t tool) realPath() string {
	return strings.TrimSpace(t.version[strings.LastIndexByte(t.version, '\n')+1:])
}

// MissingError says that a toolchain is not installed, and how to get it.
type MissingError struct{ toolchain *toolchain }

func (e *MissingError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the message in both languages.
func (e *MissingError) Unwrap() error {
	t := e.toolchain
	how := map[string]string{"linux": t.apt, "darwin": t.brew, "windows": t.winget}[runtime.GOOS]
	advice := i18n.T("Get it from %s", "%s 에서 받을 수 있습니다", t.site)
	if how != "" {
		advice = i18n.T("Get it with `%s`, or from %s", "`%s` 명령으로 설치하거나 %s 에서 받을 수 있습니다", how, t.site)
	}
	return i18n.Errorf("%s was not found (tried %s). %s", "%s 도구를 찾지 못했습니다 (찾아본 명령: %s). %s",
		t.name, strings.Join(t.commands(), ", "), advice)
}

func (t *toolchain) commands() []string {
	if chosen := strings.TrimSpace(os.Getenv(t.variable)); chosen != "" {
		return []string{chosen}
	}
	return t.candidates
}

// tools spares a second look, which through a version manager's shim is slow.
var tools sync.Map

// find runs each candidate, because a name on the PATH may be a stub that only
// offers to install the real thing.
func (t *toolchain) find(ctx context.Context) (tool, error) {
	key := [3]string{t.name, os.Getenv("PATH"), os.Getenv(t.variable)}
	if found, ok := tools.Load(key); ok {
		return found.(tool), nil
	}
	for _, command := range t.commands() {
		argv := []string{command}
		if _, err := exec.LookPath(command); err != nil {
			argv = strings.Fields(command)
		}
		if version, ok := askVersion(ctx, argv, t.version); ok {
			tools.Store(key, tool{argv, version})
			return tool{argv, version}, nil
		}
	}
	if err := ctx.Err(); err != nil {
		return tool{}, err
	}
	return tool{}, &MissingError{t}
}

// askVersion also turns argv[0] into a path.
func askVersion(ctx context.Context, argv, question []string) (version string, ok bool) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	command := exec.Command(argv[0], append(argv[1:len(argv):len(argv)], question...)...)
	argv[0] = command.Path
	version, ok, _ = process.Output(ctx, command)
	return strings.TrimSpace(version), ok
}
