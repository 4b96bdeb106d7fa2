package input

import "encoding/binary"

// Trail remembers a long run of places in about a byte each, for faults that
// show only once a whole grid has been read.
type Trail struct {
	// A place is its distance from the last one in the line, or else a zero,
	// its line and its column.
	steps []byte
	last  Place
}

// Add appends a place that lies after all the others.
func (t *Trail) Add(p Place) {
	if p.Line != t.last.Line {
		t.steps = binary.AppendUvarint(append(t.steps, 0), uint64(p.Line))
		t.last.Column = 0
	}
	t.steps = binary.AppendUvarint(t.steps, uint64(p.Column-t.last.Column))
	t.last = p
}

// At returns the place that was added index-th, counting from 0.
func (t *Trail) At(index int) (p Place) {
	steps := t.steps
	next := func() int {
		value, size := binary.Uvarint(steps)
		steps = steps[size:]
		return int(value)
	}
	for range index + 1 {
		if step := next(); step > 0 {
			p.Column += step
		} else {
			p = Place{next(), next()}
		}
	}
	return p
}
