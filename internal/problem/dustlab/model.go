package dustlab

import (
	"fmt"
	"slices"

	"github.com/gridlab/gridlab/internal/frame"
	"github.com/gridlab/gridlab/internal/problem"
)

// model is the plain rules with a switch for each mistake. With none, it is right.
type model struct {
	scene
	slips problem.Slips
	loops [2][][2]int // the cells of each, in the wind's order
}

func newModel(s scene, slips problem.Slips) *model {
	m := &model{scene: s.clone(), slips: slips}
	m.loops = [2][][2]int{m.loop(0), m.loop(1)}
	if slips.Has(extraSecond) {
		m.seconds++
	}
	if slips.Has(missingSecond) {
		m.seconds--
	}
	return m
}

// Mistaken returns what a program that makes just these slips would print.
func (Lab) Mistaken(c problem.Case, slips problem.Slips) string {
	m := newModel(sceneOf(c.Input), slips)
	phases := m.phases()
	for range m.seconds {
		phases[0]()
		phases[1]()
	}
	return fmt.Sprintln(m.answer())
}

func (m *model) phases() [2]func() {
	if m.slips.Has(windFirst) {
		return [2]func(){m.blow, m.spread}
	}
	return [2]func(){m.spread, m.blow}
}

func (m *model) answer() int {
	if m.slips.Has(purifierCounted) {
		return m.total() - 2
	}
	return m.total()
}

func (m *model) spread() {
	before, least := m.cells, 5
	if !m.slips.Has(spreadInPlace) {
		before = problem.CloneGrid(m.cells)
	}
	if m.slips.Has(moreThanFive) {
		least = 6
	}
	for row := range before {
		for col := range before[row] {
			if amount := before[row][col]; amount >= least {
				m.give(row, col, amount/5)
			}
		}
	}
}

func (m *model) give(row, col, share int) {
	rows, cols := m.rows(), m.cols()
	if m.slips.Has(sizesSwapped) {
		rows, cols = cols, rows
	}
	for _, step := range [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		toRow, toCol := row+step[0], col+step[1]
		lost := true
		switch {
		case toRow < 0 || toRow >= rows || toCol < 0 || toCol >= cols:
			lost = m.slips.Has(fourShares)
		case m.isPurifier(toRow, toCol):
			lost = m.slips.Has(intoPurifier) || m.slips.Form(fourShares) == 1
		case toRow < m.rows() && toCol < m.cols(): // beyond that lies an array's unused part
			m.cells[toRow][toCol] += share
		}
		if lost {
			m.cells[row][col] -= share
		}
	}
}

// affects reports whether a mistake is made in the upper (0) or lower (1) loop.
func (m *model) affects(id string, half int) bool {
	form := m.slips.Form(id)
	return form > 0 && (form-1)%loopForms != 1-half
}

// corners returns the points at which a loop turns.
func (m *model) corners(half int) [3][2]int {
	home, wall, right := m.purifier+half, half*(m.rows()-1), m.cols()-1
	if half == 1 && m.slips.Has(lowerFromUpper) {
		home = m.purifier
	}
	if m.affects(turnsAtWalls, half) {
		home = m.rows() - 1 - wall
	}
	return [3][2]int{{home, right}, {wall, right}, {wall, 0}}
}

// faultyCorner returns the corner at which a mistake is made, if there is one.
func (m *model) faultyCorner(id string, half int) [2]int {
	if !m.affects(id, half) {
		return [2]int{-1, -1}
	}
	return m.corners(half)[(m.slips.Form(id)-1)/loopForms]
}

func (m *model) loop(half int) (cells [][2]int) {
	corners := m.corners(half)
	purifier := [2]int{m.purifier + half, 0}
	at := [2]int{corners[0][0], 0}
	turns := append(corners[:], purifier)
	if m.affects(turnsAtWalls, half) {
		at, turns = purifier, slices.Insert(turns, 0, at)
	}
	for _, turn := range turns {
		for at != turn {
			at = [2]int{at[0] + sign(turn[0]-at[0]), at[1] + sign(turn[1]-at[1])}
			if !m.isPurifier(at[0], at[1]) && at != m.faultyCorner(cornerSkipped, half) {
				cells = append(cells, at)
			}
		}
	}
	if m.affects(wrongWay, half) {
		slices.Reverse(cells)
	}
	return cells
}

func sign(n int) int { return min(max(n, -1), 1) }

func (m *model) blow() {
	for half, loop := range m.loops {
		carried, overwritten := 0, m.faultyCorner(cornerLost, half)
		if m.affects(outletNotCleared, half) {
			carried = m.cells[loop[0][0]][loop[0][1]]
		}
		for _, at := range loop {
			cell := &m.cells[at[0]][at[1]]
			if at == overwritten {
				*cell = carried
			}
			carried, *cell = *cell, carried
		}
	}
}

// MistakenRun returns the room of that program after each of its phases.
func (Lab) MistakenRun(c problem.Case, slips problem.Slips) func(frame.Frame) []int64 {
	m := newModel(sceneOf(c.Input), slips)
	rooms := [][]int64{problem.Flatten(m.shown())}
	for i := range 2 * m.seconds {
		m.phases()[i%2]()
		rooms = append(rooms, problem.Flatten(m.shown()))
	}
	return func(f frame.Frame) []int64 {
		i := 2 * int(f.Step)
		if f.Phase == phaseSpread {
			i--
		}
		if i >= len(rooms) {
			return nil
		}
		return rooms[i]
	}
}
