package program

import (
	"context"
	"regexp"
	"strconv"
	"strings"
)

// Crash is where a program went wrong, in its runtime's own words.
type Crash struct {
	Cause     string // such as "IndexError: list index out of range"
	Line      int    // in the user's file; 0 if the runtime did not say
	Code      string // that line
	Sanitized bool   // found by running again with sanitizers
}

// Kind is the part of the cause that stays the same from input to input.
func (c Crash) Kind() string { return pattern(`^[A-Za-z]*`).FindString(c.Cause) }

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
	crash := Crash{Cause: strings.TrimSpace(stderr[last[2]:last[3]])}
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
	crash.Sanitized = true
	return crash
}
