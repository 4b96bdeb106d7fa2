package spiral

import (
	"encoding/binary"
	"sync"
)

// A group is four digits, ready to be stored as one word.
type groups struct {
	inner   [10000]uint32 // 0042
	leading [10000]uint32 // the same with spaces for its leading zeros
}

var digitGroups = sync.OnceValue(func() *groups {
	g := new(groups)
	for n := range uint32(10000) {
		g.inner[n] = 0x30303030 | n/1000 | n/100%10<<8 | n/10%10<<16 | n%10<<24
		g.leading[n] = g.inner[n]
		for i, power := range [3]uint32{1000, 100, 10} {
			if n < power {
				g.leading[n] ^= ('0' ^ ' ') << (8 * i)
			}
		}
	}
	return g
})

// slack is room for the spaces of a leading group that is wider than its cell.
const slack = 4

// printer formats cells into a buffer that it reuses.
type printer struct {
	Window
	*groups
	pitch  int // bytes for a number and the space or newline after it
	buffer []byte
}

func newPrinter(w Window, cells int64) *printer {
	pitch := w.width() + 1
	return &printer{w, digitGroups(), pitch, make([]byte, slack+int(cells)*pitch)}
}

// format returns the text of cells first to end-1, counted in reading order.
// It works from the last to the first, so that spaces which spill to the left
// land where nothing has been written yet.
func (p *printer) format(first, end int64) []byte {
	text := p.buffer[:slack+int(end-first)*p.pitch]
	fillWithSpaces(text)
	cols := p.Right - p.Left + 1
	for at := len(text); end > first; {
		row, right := p.Top+(end-1)/cols, p.Left+(end-1)%cols
		count := min(right-p.Left+1, end-first)
		if right == p.Right {
			text[at-1] = '\n'
		}
		p.formatRow(text[:at], row, right-count+1, right)
		at, end = at-int(count)*p.pitch, end-count
	}
	return text[slack:]
}

// formatRow writes the cells from left to right of one row at the end of text.
func (p *printer) formatRow(text []byte, row, left, right int64) {
	// A row crosses the right sides of outer rings, runs along its own ring,
	// and crosses left sides. In each part the numbers follow a parabola or a
	// line, so two additions give the next.
	ring := max(row, -row)
	for _, edge := range [3]int64{ring + 1, -ring, left} {
		count := right - max(edge, left) + 1
		if count <= 0 {
			continue
		}
		a, b, c := At(row, right), At(row, right-1), At(row, right-2)
		p.formatRun(text, int(count), a, b-a, (c-b)-(b-a))
		text, right = text[:len(text)-int(count)*p.pitch], right-count
	}
}

// formatRun writes count numbers leftward from the end of text. Each differs
// from the last by step, and step itself changes by bend.
func (p *printer) formatRun(text []byte, count int, number, step, bend int64) {
	g, pitch := p.groups, p.pitch
	for end := len(text) - 1; count > 0; count, end = count-1, end-pitch {
		at, rest := end, uint64(number)
		for ; rest >= 10000; at, rest = at-4, rest/10000 {
			binary.LittleEndian.PutUint32(text[at-4:at], g.inner[rest%10000])
		}
		binary.LittleEndian.PutUint32(text[at-4:at], g.leading[rest])
		number, step = number+step, step+bend
	}
}

func fillWithSpaces(text []byte) {
	text[0] = ' '
	for done := 1; done < len(text); {
		done += copy(text[done:], text[:min(done, 8<<10)])
	}
}
