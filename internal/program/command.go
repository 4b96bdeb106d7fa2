package program

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlab/gridlab/internal/i18n"
)

// adoptCommand readies a command to run in a scratch folder, where the user's
// relative paths would lead nowhere.
func (p *Program) adoptCommand() error {
	argv := slices.Clone(p.spec.Command)
	found, err := exec.LookPath(argv[0])
	if err != nil {
		return i18n.Errorf("cannot find the command %q, or it is not executable", "%q 명령을 찾을 수 없거나 실행 권한이 없습니다", argv[0])
	}
	argv[0] = found
	for i, arg := range argv {
		if _, err := os.Stat(arg); err == nil {
			if argv[i], err = filepath.Abs(arg); err != nil {
				return err
			}
		}
	}
	// The runtime is not known, so it gets the allowance of a hungry one.
	p.launch = launch{argv: argv, memory: 2*p.spec.Memory + 512<<20}
	if here, err := os.Getwd(); err == nil && os.Getenv("CLASSPATH") == "" {
		p.env = []string{"CLASSPATH=" + here} // for a plain "java Main"
	}
	return nil
}

// checkFound tells a shell that could not find the program from a program that
// crashed, so that the program is not blamed.
func (p *Program) checkFound(result Result) error {
	if p.Language != "" || result.Code != 126 && result.Code != 127 || !matches(`not found|No such file|Permission denied`, result.Stderr) {
		return nil
	}
	return i18n.Errorf("the command could not run. It starts in a scratch folder, so give paths inside a shell line in full:\n%s",
		"명령을 실행하지 못했습니다. 임시 폴더에서 실행되므로 셸 명령 안의 경로는 절대 경로로 적어 주세요:\n%s", strings.TrimSpace(result.Stderr))
}
