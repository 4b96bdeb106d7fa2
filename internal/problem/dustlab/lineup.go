package dustlab

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlab/gridlab/dust"
	"github.com/gridlab/gridlab/internal/frame"
	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/problem"
)

// rhythm is what a program prints each second: the room before it (b), after
// spread (s), after wind (w), or something that is no frame at all (?), such as
// a helper array or the room between the two loops.
type rhythm struct {
	prints  string
	doubt   int // how much less likely it is than the usual ones
	reading i18n.Text
}

var rhythms = []rhythm{
	{"sw", 1, i18n.T("after each spread and each wind", "확산 뒤와 바람 뒤마다")},
	{"w", 1, i18n.T("once a second, after the wind", "1초에 한 번, 바람 뒤에")},
	{"b", 3, i18n.T("once a second, at its start", "1초에 한 번, 시작할 때")},
	{"s", 3, i18n.T("once a second, after the spread", "1초에 한 번, 확산 뒤에")},
	{"bw", 3, i18n.T("before and after each second", "매초의 앞뒤에")},
	{"bs", 3, i18n.T("before and after each spread", "확산의 앞뒤마다")},
	{"bsw", 1, i18n.T("before each second and after each phase", "매초의 앞과 각 단계 뒤에")},
	{"s?w", 2, withExtras}, {"?sw", 2, withExtras}, {"bs?w", 2, withExtras}, {"?s?w", 2, withExtras}, {"?w", 1000, withExtras},
}

var withExtras = i18n.T("after each phase, with other grids between", "각 단계 뒤에, 다른 격자와 섞어서")

// plan returns the frame of each printed grid, or -1 for one that has none.
func (r rhythm) plan(seconds int, withStart bool) (frames []int) {
	if withStart {
		frames = []int{0}
	}
	for second := range seconds {
		for _, kind := range r.prints {
			offset := strings.IndexRune("bsw", kind)
			if frames = append(frames, 2*second+offset); offset < 0 {
				frames[len(frames)-1] = -1
			}
		}
	}
	return frames
}

// liner tries each way in which grids may follow the frames.
type liner struct {
	film   *frame.Film
	frames []frame.Frame
	grids  [][]int64

	mayBeRight  bool // its answer is not known to be wrong
	namesSpread bool // its labels speak of the spread

	best  problem.LineUp
	score []int
	fits  bool // some rhythm has as many grids as were printed
}

// Liner lines printed rooms up with the true ones.
func (l Lab) Liner(ctx context.Context, c problem.Case) func(problem.Printed) problem.LineUp {
	film, _ := l.Film(strings.NewReader(c.Input)) // a case is valid
	frames := slices.Collect(film.Frames(ctx, 0, film.LastStep))
	return func(printed problem.Printed) problem.LineUp {
		if ctx.Err() != nil {
			return problem.LineUp{}
		}
		grids, last, labels := printed.Grids, len(frames)-1, strings.ToLower(printed.Text[:min(len(printed.Text), 1<<16)])
		lined := liner{film: film, frames: frames, grids: grids,
			mayBeRight:  printed.Answer == "" || printed.Answer == fmt.Sprint(frames[last].Total),
			namesSpread: slices.ContainsFunc([]string{"spread", "diffus", "확산"}, func(word string) bool { return strings.Contains(labels, word) })}
		for _, r := range rhythms {
			for _, withStart := range []bool{false, true} {
				lined.try(r.plan(last/2, withStart), r.doubt, r.reading)
			}
		}
		if len(grids) <= 2 {
			lined.try([]int{0, last}[2-len(grids):], 1, i18n.T("at the end", "마지막에"))
		}
		if plan := lined.anyOrder(); plan != nil && (!lined.fits || printed.Answer != "" && lined.mayBeRight) {
			lined.try(plan, 1, i18n.T("now and then", "드문드문"))
		}
		return lined.best
	}
}

func (l *liner) pair(grid, index int) problem.Pair {
	return problem.Compare(grid+1, l.grids[grid], l.frames[index], func(truth, printed int64) bool { return truth == dust.Purifier && printed == 0 })
}

// anyOrder returns a plan if the grids are simply some of the frames, in order.
func (l *liner) anyOrder() (plan []int) {
	for index := 0; index < len(l.frames) && len(plan) < len(l.grids); index++ {
		if len(l.pair(len(plan), index).Wrong) == 0 {
			plan = append(plan, index)
		}
	}
	if len(plan) < len(l.grids) {
		return nil
	}
	return plan
}

// try keeps a plan if it is the best so far.
func (l *liner) try(plan []int, doubt int, reading i18n.Text) {
	last := len(l.frames) - 1
	if len(l.grids) == len(plan)+1 && len(l.pair(len(plan), last).Wrong) == 0 {
		plan = append(plan, last) // one more print after the loop
	}
	lined, fits := problem.LineUp{Film: l.film, Reading: reading}, len(plan) == len(l.grids)
	switch {
	case fits:
		l.fits = true
	case slices.Contains(plan, -1):
		return // with nothing to confirm it, it would excuse any grid
	case len(plan) < len(l.grids):
		lined.Note = i18n.T("It printed %s more than T accounts for.", "T초 동안 나올 것보다 격자를 %s개 더 출력했습니다.", i18n.Count(len(l.grids)-len(plan), "grid"))
	default:
		lined.Note = i18n.T("Its grids stop at second %d of %d.", "격자 출력이 %[2]d초 중 %[1]d초에서 끝납니다.", l.frames[plan[len(l.grids)-1]].Step, last/2)
	}
	for grid, index := range plan[:min(len(plan), len(l.grids))] {
		if index >= 0 {
			lined.Pairs = append(lined.Pairs, l.pair(grid, index))
		}
	}
	if score := l.rate(lined, fits, doubt); slices.Compare(score, l.score) > 0 {
		l.best, l.score = lined, score
	}
}

// rate prefers, in turn, a reading in which a program that may be right has no
// fault; more evidence before the first fault; the right number of grids; and a
// smaller, likelier fault.
func (l *liner) rate(lined problem.LineUp, fits bool, doubt int) []int {
	point := func(earned bool) int { return map[bool]int{true: 1}[earned] }
	agreeing, first := lined.Parting()
	sameFrame := func(a, b problem.Pair) bool { return a.Frame.Caption == b.Frame.Caption }
	evidence := len(slices.CompactFunc(slices.Clone(lined.Pairs[:agreeing]), sameFrame))
	evidence += point(fits && l.namesSpread && slices.ContainsFunc(lined.Pairs, func(p problem.Pair) bool { return p.Frame.Phase == phaseSpread }))
	if first == nil {
		// One grid that looks like an odd frame may as well be a phase that did nothing.
		return []int{point(fits && l.mayBeRight), evidence - point(doubt > 1 && !l.mayBeRight), point(fits), -(doubt - 1) * 100}
	}
	if first.Frame.Step == 0 {
		doubt *= 10 // few programs get their own input wrong
	}
	return []int{0, evidence, point(fits), -len(first.Wrong) * doubt}
}
