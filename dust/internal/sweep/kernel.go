package sweep

// kernel spreads one row. The shares (fifths) of the row above are in above,
// and the row's own are in here, which starts one cell to the left. The shares
// of below replace those in above, ready for the next row.
//
// row and below may be the same cells.
type kernel struct {
	name   string
	spread func(row, below, above, here []uint16)
}

var portable = kernel{"portable", spreadPortable}

func spreadPortable(row, below, above, here []uint16) {
	below, above = below[:len(row)], above[:len(row)]
	left, own := here[0], here[1]
	for i, right := range here[2:][:len(row)] {
		share := below[i] / 5
		row[i] += above[i] + share + left + right - 4*own
		above[i] = share
		left, own = own, right
	}
}

// withTail completes a kernel that handles only whole vectors of lanes cells.
func withTail(lanes int, vectors func(row, below, above, here []uint16)) func(row, below, above, here []uint16) {
	return func(row, below, above, here []uint16) {
		n := len(row) &^ (lanes - 1)
		if n > 0 {
			vectors(row[:n], below, above, here)
		}
		if n < len(row) {
			spreadPortable(row[n:], below[n:], above[n:], here[n:])
		}
	}
}
