// Package report tells what a check found, to a person or as JSON.
package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlab/gridlab/internal/console"
	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/judge"
	"github.com/gridlab/gridlab/internal/problem"
	"github.com/gridlab/gridlab/internal/program"
)

// Check is a judge's report with what the command knows besides.
type Check struct {
	*judge.Report
	Program  string
	Function bool // the actual output is what solution returned
	Sketches []problem.Sketch
	Saved    string // the path of the saved input, if it could be saved
	Replay   string // the command that runs it again
	Diff     string // the command that compares its printed grids, if there is one
}

// Write tells a person.
func (c Check) Write(out *console.Console) {
	if c.Failure == nil {
		c.writePass(out)
	} else {
		c.writeFailure(out)
	}
	for _, warning := range c.Warnings {
		out.Line("")
		out.Line(out.Paint(console.Warn, i18n.T("Warning: ", "주의: ").In(out.Lang)) + console.Safe(warning.In(out.Lang)))
	}
}

func (c Check) headline() i18n.Text {
	return map[judge.Verdict]i18n.Text{
		judge.Accepted:     i18n.T("Accepted", "통과"),
		judge.WrongAnswer:  i18n.T("Wrong answer", "틀렸습니다"),
		judge.RuntimeError: i18n.T("Runtime error", "런타임 에러"),
		judge.TimeLimit:    i18n.T("Time limit exceeded", "시간 초과"),
		judge.MemoryLimit:  i18n.T("Memory limit exceeded", "메모리 초과"),
		judge.OutputLimit:  i18n.T("Output limit exceeded", "출력 초과"),
	}[c.Verdict]
}

func kindName(kind problem.Kind) i18n.Text {
	return map[problem.Kind]i18n.Text{
		problem.Saved:      i18n.T("saved", "저장된 반례"),
		problem.Given:      i18n.T("given", "직접 준 입력"),
		problem.Example:    i18n.T("example", "예제"),
		problem.Edge:       i18n.T("edge", "경계"),
		problem.Exhaustive: i18n.T("exhaustive", "전수"),
		problem.Random:     i18n.T("random", "무작위"),
		problem.FullSize:   i18n.T("full-size", "최대 크기"),
	}[kind]
}

func (c Check) writePass(out *console.Console) {
	out.Line(out.Paint(console.Good, c.headline().In(out.Lang)) + console.Safe(i18n.T(": %s passed %s (seed %d)", ": %s, 케이스 %s개 (시드 %d)",
		c.Program, i18n.Count(c.Cases, "case"), c.Seed).In(out.Lang)))
	out.Block(c.kinds().In(out.Lang))
	out.Say(console.Dim, notAProof)
}

var notAProof = i18n.T("That is evidence, not a proof.", "찾은 반례가 없다는 뜻이지, 맞다는 증명은 아닙니다.")

func (c Check) kinds() i18n.Text {
	var kinds []i18n.Text
	for _, k := range c.Kinds {
		text := i18n.T("%s %s", "%[2]s %[1]s개", i18n.Number(k.Ran), kindName(k.Kind))
		if k.Skipped > 0 && k.Kind == problem.Exhaustive {
			text = i18n.T("%s (no time for %s more)", "%s (시간이 모자라 %s개 생략)", text, i18n.Number(k.Skipped))
		}
		kinds = append(kinds, text)
	}
	return i18n.Join(", ", kinds...)
}

func (c Check) writeFailure(out *console.Console) {
	f := c.Failure
	out.Line(out.Paint(console.Bad, c.headline().In(out.Lang)) + ": " + console.Safe(c.Program))
	out.Say(console.Dim, i18n.Join("\n", c.origin(), c.unfinished()))
	for _, sketch := range c.Sketches {
		out.Line("")
		out.Say(console.Plain, sketch.Caption)
		out.Line(drawSketch(out, sketch))
	}
	heading(out, i18n.T("Input", "입력"))
	// Not indented, so that it can be pasted as it is.
	out.Line(console.Safe(strings.TrimRight(excerpt(f.Input, 60, 12000), "\n")))
	c.writeOutputs(out)
	if ending := c.ending(); !ending.IsZero() {
		heading(out, i18n.T("What happened", "어떻게 끝났나"))
		out.Block(ending.In(out.Lang))
	}
	if stderr := strings.TrimSpace(f.Result.Stderr); stderr != "" && f.Crash.Line == 0 {
		heading(out, i18n.Same("stderr"))
		out.Block(excerpt(stderr, 12, 160))
	}
	if why := c.why(); !why.IsZero() {
		heading(out, i18n.T("Why", "원인"))
		out.Block(console.Wrap(why.In(out.Lang), min(cmp.Or(out.Columns(), 100), 100)-4))
	}
	if c.Saved != "" {
		heading(out, i18n.T("Saved as %s. To run it again:", "%s 파일에 저장했습니다. 다시 실행하려면:", c.Saved))
		out.Block(c.Replay)
	}
	if c.Diff != "" && f.Verdict == judge.WrongAnswer && len(f.Mistakes) == 0 && !f.Understood {
		heading(out, i18n.T("No known mistake could be shown. To find the first wrong cell, print your grid after each step and run:",
			"알려진 실수인지는 확인하지 못했습니다. 처음 틀리는 칸을 찾으려면 단계마다 격자를 출력하게 한 뒤 실행하세요:"))
		out.Block(c.Diff)
	}
}

func (c Check) why() i18n.Text {
	return i18n.Join("\n", c.Failure.Diagnosis, c.Failure.Pattern, i18n.Join("\n", c.Failure.Notes...))
}

func (c Check) unfinished() (note i18n.Text) {
	if c.Failure.Unfinished {
		note = i18n.T("Shrinking ran out of time, so a smaller input may exist.", "입력을 줄이는 도중에 시간이 다 되었습니다. 더 작은 입력이 있을 수 있습니다.")
	}
	return note
}

func (c Check) origin() i18n.Text {
	first := c.Failure.First
	source := kindName(first.Kind)
	if first.Name != "" && first.Name != string(first.Kind) {
		source = i18n.Join(" ", source, i18n.Same(`"`+first.Name+`"`))
	}
	if first.Stdin == c.Failure.Stdin {
		return i18n.T("Case %s (%s, seed %d) fails.", "%s번째 케이스(%s, 시드 %d)에서 실패했습니다.", i18n.Number(c.Cases), source, c.Seed)
	}
	return i18n.T("Case %s (%s, seed %d) fails, and shrinks to this.", "%s번째 케이스(%s, 시드 %d)에서 실패했고, 아래 입력까지 줄였습니다.", i18n.Number(c.Cases), source, c.Seed)
}

// ending says how the failing run ended, unless it simply printed a wrong answer.
func (c Check) ending() i18n.Text {
	run := c.Failure.Result
	if c.Verdict == judge.TimeLimit {
		run.Status = program.TimedOut // even if it ended a moment after its limit
	}
	return program.Ending(c.Program, run, c.Failure.Crash, c.Failure.Limit)
}

func heading(out *console.Console, title i18n.Text) {
	out.Line("")
	out.Say(console.Bold, title)
}

// excerpt keeps the first and last of too many lines, and cuts long ones.
func excerpt(text string, mostLines, mostColumns int) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	if len(lines) > mostLines {
		lines = slices.Concat(lines[:mostLines/2], []string{"…"}, lines[len(lines)-mostLines/2:])
	}
	for i, line := range lines {
		if cut := console.Clip(line, mostColumns); cut != line {
			lines[i] = cut + "…"
		}
	}
	return strings.Join(lines, "\n")
}
