package spiral

import "iter"

// Walk yields the window's cells from the smallest number to the largest. It
// takes constant memory, and time in proportion to the cells however far from
// the centre they are. A window that [Solve] would refuse yields nothing.
func (w Window) Walk() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		if w.check() != nil {
			return
		}
		nearest := max(0, w.Top, -w.Bottom, w.Left, -w.Right)
		farthest := max(-w.Top, w.Bottom, -w.Left, w.Right)
		if nearest == 0 && !yield(Cell{0, 0, 1}) {
			return
		}
		for n := max(nearest, 1); n <= farthest; n++ {
			right, top := Window{-n, n, n - 1, n}, Window{-n, -n, -n, n - 1}
			left, bottom := Window{1 - n, -n, n, -n}, Window{n, 1 - n, n, n}
			if !w.clip(right).backward(yield) || !w.clip(top).backward(yield) ||
				!w.clip(left).forward(yield) || !w.clip(bottom).forward(yield) {
				return
			}
		}
	}
}

// clip returns the part of side that lies in w, which may be empty.
func (w Window) clip(side Window) Window {
	part := Window{max(w.Top, side.Top), max(w.Left, side.Left), min(w.Bottom, side.Bottom), min(w.Right, side.Right)}
	if part.Left > part.Right {
		part.Bottom = part.Top - 1 // no rows either, so that none is visited
	}
	return part
}

func (w Window) forward(yield func(Cell) bool) bool {
	for row := w.Top; row <= w.Bottom; row++ {
		for col := w.Left; col <= w.Right; col++ {
			if !yield(Cell{row, col, At(row, col)}) {
				return false
			}
		}
	}
	return true
}

func (w Window) backward(yield func(Cell) bool) bool {
	for row := w.Bottom; row >= w.Top; row-- {
		for col := w.Right; col >= w.Left; col-- {
			if !yield(Cell{row, col, At(row, col)}) {
				return false
			}
		}
	}
	return true
}
