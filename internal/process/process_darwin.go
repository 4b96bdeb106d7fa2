package process

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

// system remembers the last look at memory, which here takes a whole process.
type system struct {
	looked time.Time
	bytes  int64
}

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func (t *Tree) launch() error {
	t.system.looked = time.Now()
	return t.command.Start()
}

func (t *Tree) release() { t.kill() }

func (t *Tree) memory() int64 {
	if time.Since(t.system.looked) < 200*time.Millisecond {
		return t.system.bytes
	}
	t.system = system{looked: time.Now()}
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=,rss=").Output() // the peak still counts at the end
	for line := range strings.Lines(string(table)) {
		var group, kibibytes int
		if _, err := fmt.Sscan(line, &group, &kibibytes); err == nil && group == t.command.Process.Pid {
			t.system.bytes += int64(kibibytes) << 10
		}
	}
	return t.system.bytes
}

func peakBytes(usage *syscall.Rusage) int64 { return usage.Maxrss }
