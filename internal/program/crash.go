package program

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/gridlab/gridlab/internal/i18n"
)

// Crash is where a program went wrong, in its runtime's own words.
type Crash struct {
	Cause     string // such as "IndexError: list index out of range"
	Line      int    // in the user's file; 0 if the runtime did not say
	Code      string // that line
	Sanitized bool   // found by running again with sanitizers
}

// Kind is the part of the cause that stays the same from input to input.
func (c Crash) Kind() string { return pattern(`^[A-Za-z]*(::\w+)*`).FindString(c.Cause) }

// Crash reads the exception and the user's line out of a run's stderr.
func (p *Program) Crash(result Result) Crash {
	if p.syntax == nil {
		return Crash{}
	}
	stderr := strings.ReplaceAll(result.Stderr, "\r", "")
	found := pattern(p.syntax.exception).FindAllStringSubmatchIndex(stderr, -1)
	if found == nil {
		return Crash{}
	}
	// Java names the root cause last, and the frames of interest follow it.
	last := found[len(found)-1]
	cause := string(pattern(p.syntax.exception).ExpandString(nil, "$1$2", stderr, last))
	crash := Crash{Cause: strings.TrimSpace(pattern(`^'(.*)'(\s+what\(\)(:) )?`).ReplaceAllString(cause, "$1$3"))}
	if p.Language == "Java" {
		stderr = stderr[last[0]:]
	}
	places := regexp.MustCompile(regexp.QuoteMeta(strings.ToValidUTF8(p.Name, "\ufffd"))+`(?::|", line )(\d+)`).FindAllStringSubmatch(stderr, -1)
	if len(places) > 0 {
		innermost := places[0]
		if p.Language == "Python" { // alone in listing the innermost call last
			innermost = places[len(places)-1]
		}
		crash.Line, _ = strconv.Atoi(innermost[1])
		crash.Code = strings.TrimSpace(p.SourceLine(crash.Line))
	}
	return crash
}

// Diagnose is Crash, but runs C and C++ again with sanitizers, since a signal
// alone names no line. Without sanitizers on this machine, it says what it can.
func (p *Program) Diagnose(ctx context.Context, job Job, result Result) Crash {
	if p.Language != "C" && p.Language != "C++" {
		return p.Crash(result)
	}
	twin, err := p.sanitized(ctx)
	if err != nil {
		return p.Crash(result)
	}
	rerun, err := twin.Run(ctx, job)
	crash := p.Crash(rerun)
	if err != nil || rerun.Status != Crashed || crash.Line == 0 {
		return p.Crash(result)
	}
	crash.Sanitized = crash.Cause != p.Crash(result).Cause
	return crash
}

// Ending says how a run ended, and at which line if that is known.
func Ending(name string, run Result, crash Crash, limit time.Duration) i18n.Text {
	var how, where i18n.Text
	switch {
	case run.Status == TimedOut:
		how = i18n.T("It had not ended after %g s.", "%g초가 지나도 끝나지 않았습니다.", limit.Seconds())
	case run.Status == OutOfMemory:
		how = i18n.T("It took more memory than the judge's %d MB and its runtime's allowance.", "메모리 제한 %d MB와 언어별 여유분을 넘겼습니다.", run.Memory>>20)
	case run.Status == TooMuchOutput:
		how = i18n.T("It printed megabytes, and was stopped.", "출력이 너무 많아 중단했습니다.")
	case run.Signal != "":
		how = i18n.T("It was ended by %s.", "%s 신호로 종료되었습니다.", run.Signal)
	case run.Code != 0 && crash.Cause == "":
		how = i18n.T("It ended with exit code %d.", "종료 코드가 %d입니다.", run.Code)
	}
	cause := i18n.Same(fmt.Sprintf("%.300s", crash.Cause))
	if crash.Sanitized {
		cause = i18n.T("A second run, with sanitizers, shows: %s", "새니타이저를 켜고 다시 실행한 결과: %s", cause)
	}
	if crash.Line > 0 {
		where = i18n.Same(fmt.Sprintf("%s:%d:  %.160s", name, crash.Line, crash.Code))
	}
	return i18n.Join("\n", how, cause, where)
}
