package sweep

import "unsafe"

// margin is the cells kept free before a row of shares. It is one cache line,
// so that the row starts on the next.
const margin = 32

// second is one second of the simulation on its way down the room.
type second struct {
	*room
	kernel      kernel
	next        int      // the first row that has not spread
	above, here []uint16 // the shares of rows next-1 and next, one spare cell at each end
	carried     uint16   // the dust that the wind is taking down a wall
}

func newSecond(r *room, k kernel) second {
	return second{room: r, kernel: k, above: newShares(r.cols), here: newShares(r.cols)}
}

func newShares(cols int) []uint16 {
	cells := make([]uint16, cols+3*margin)
	misaligned := int(uintptr(unsafe.Pointer(&cells[0])) / 2 % margin)
	return cells[2*margin-misaligned-1:][:cols+2]
}

// advance goes as far as it can, given that the first ready rows have finished
// the second before. It returns how many rows have finished this one.
func (s *second) advance(ready int) (done int) {
	last := s.rows - 1
	for ; s.next+1 < ready || s.next == last && ready == s.rows; s.next++ {
		s.spread(s.next)
		if s.next > 0 {
			s.blow(s.next - 1)
		}
		if s.next == last {
			s.blow(last)
		}
	}
	if s.next > last {
		return s.rows
	}
	return max(s.next-1, 0)
}

// spread treats a wall as a mirror: a cell beyond it that gives back the share
// it gets. That leaves the kernel without a branch.
func (s *second) spread(i int) {
	row := s.row(i)
	if i == 0 {
		for col, amount := range row {
			s.here[col+1] = amount / 5
		}
		copy(s.above, s.here)
	}
	s.here[0], s.here[s.cols+1] = s.here[1], s.here[s.cols]
	s.kernel.spread(row, s.row(min(i+1, s.rows-1)), s.above[1:], s.here)
	if i == s.purifier || i == s.purifier+1 {
		// The purifier takes no share. The cells above and below it need not
		// get theirs back, since the wind is about to swallow them.
		row[0], row[1] = 0, row[1]+s.here[2]
	}
	s.above, s.here = s.here, s.above
}

// blow moves the wind's cells in row i, once the row below has spread too.
func (s *second) blow(i int) {
	row, end := s.row(i), s.cols-1
	switch {
	case i == 0:
		s.carried = row[0]
		copy(row, row[1:])
		row[end] = s.row(1)[end]
	case i < s.purifier:
		row[0], s.carried = s.carried, row[0]
		row[end] = s.row(i + 1)[end]
	case i <= s.purifier+1:
		s.carried = row[end]
		copy(row[1:], row)
	case i < s.rows-1:
		row[0] = s.row(i + 1)[0]
		row[end], s.carried = s.carried, row[end]
	default:
		copy(row, row[1:])
		row[end] = s.carried
	}
}
