package frame

import (
	"fmt"
	"regexp"
	"strconv"
	"sync"

	"github.com/gridlab/gridlab/internal/i18n"
)

// A note can speak of cell values through placeholders. Then one note serves
// every frame, and a page need not hold millions of sums. page.js fills the
// same placeholders.

// Now stands for the cell's value.
const Now = "{now}"

// Was stands for the value that a nearby cell had in the frame before, divided
// by a number and rounded down.
func Was(from Arrow, divisor int) string {
	return fmt.Sprintf("{%d,%d/%d}", from.Down, from.Right, divisor)
}

// PlusWas is " + " and Was, or nothing where that is 0.
func PlusWas(from Arrow, divisor int) string { return "{plus " + Was(from, divisor)[1:] }

var placeholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{now\}|\{(plus )?(-?\d+),(-?\d+)/(\d+)\}`)
})

// Explain returns a cell's coordinates and its note, filled in.
func (film *Film) Explain(f Frame, row, col int) i18n.Text {
	fill := func(found string) string {
		if found == Now {
			return strconv.FormatInt(f.Cells[row*film.Cols+col], 10)
		}
		parts := placeholder().FindStringSubmatch(found)
		number := func(i int) int { n, _ := strconv.Atoi(parts[i]); return n }
		value := f.Before[(row+number(2))*film.Cols+col+number(3)] / int64(number(4))
		switch {
		case parts[1] == "":
			return fmt.Sprint(value)
		case value == 0:
			return ""
		}
		return fmt.Sprint(" + ", value)
	}
	note := f.Mark(row, col).Note
	in := func(lang i18n.Lang) string { return placeholder().ReplaceAllStringFunc(note.In(lang), fill) }
	return i18n.Join(": ", i18n.Same(fmt.Sprintf("(%d, %d)", film.Top+int64(row), film.Left+int64(col))), i18n.T(in(i18n.English), in(i18n.Korean)))
}
