package dust

import "slices"

// neighbours are the steps to the cells above, below, left and right.
var neighbours = [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// Step runs one second. It takes time in proportion to the cells.
func (r *Room) Step() {
	r.Spread()
	r.Blow()
}

// Spread runs the first half of a second: each cell gives a fifth of its dust,
// rounded down, to each neighbour that can take it.
func (r *Room) Spread() {
	// All cells spread at once, so shares come from the room as it was. Dust
	// that has just arrived must not spread again in the same second.
	before := slices.Clone(r.cells)
	for row := range r.rows {
		for col := range r.cols {
			share := before[r.index(row, col)] / 5
			for _, step := range neighbours {
				toRow, toCol := row+step[0], col+step[1]
				if r.isInside(toRow, toCol) && !r.isPurifier(toRow, toCol) {
					r.cells[r.index(toRow, toCol)] += share
					r.cells[r.index(row, col)] -= share
				}
			}
		}
	}
}

// Blow runs the second half of a second: dust on the two loops moves one cell
// with the wind. It returns how much the purifier swallowed.
func (r *Room) Blow() (swallowed int) {
	return r.blowFrom(r.purifier) + r.blowFrom(r.purifier+1)
}

// blowFrom walks one loop with the wind. At each cell it puts down what it
// carries and picks up what lay there, so nothing is overwritten.
func (r *Room) blowFrom(row int) (swallowed int) {
	var carried uint16 // the purifier gives clean air
	for col := 1; !r.isPurifier(row, col); {
		here := r.index(row, col)
		carried, r.cells[here] = r.cells[here], carried
		down, right := r.Wind(row, col)
		row, col = row+down, col+right
	}
	return int(carried)
}

// Wind returns the step that the wind takes from a cell, or 0, 0 for a cell
// that is on neither loop.
func (r *Room) Wind(row, col int) (down, right int) {
	// The lower loop is the upper one in a mirror.
	home, wall, outward := r.purifier, 0, -1
	if row > r.purifier {
		home, wall, outward = r.purifier+1, r.rows-1, 1
	}
	switch {
	case row == home && col < r.cols-1:
		return 0, 1
	case col == r.cols-1 && row != wall:
		return outward, 0
	case row == wall && col > 0:
		return 0, -1
	case col == 0:
		return -outward, 0
	}
	return 0, 0
}

// AtRest reports whether the room can never change again: no cell has enough
// to spread, and the wind has nothing to move. Every room gets there.
func (r *Room) AtRest() bool {
	for row := range r.rows {
		for col, amount := range r.cells[r.index(row, 0):r.index(row+1, 0)] {
			if amount >= 5 || amount > 0 && r.isOnLoop(row, col) {
				return false
			}
		}
	}
	return true
}

func (r *Room) isOnLoop(row, col int) bool {
	return col == 0 || col == r.cols-1 || row == 0 || row == r.rows-1 || r.isPurifier(row, 0)
}
