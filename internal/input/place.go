package input

import "github.com/gridlab/gridlab/internal/i18n"

// Place is a line and a column of the input, in characters, both from 1.
type Place struct{ Line, Column int }

// Errorf returns an error that names the place and then the cause.
func (p Place) Errorf(en, ko string, args ...any) error {
	return p.Blame(i18n.Errorf(en, ko, args...))
}

// Blame puts the place in front of cause.
func (p Place) Blame(cause error) error {
	return i18n.Errorf("line %d, column %d: %s", "%d번째 줄 %d번째 글자: %s", p.Line, p.Column, i18n.Explain(cause))
}

// Unexpected is the error for a token that stands where want should.
func (t Token) Unexpected(want i18n.Text) error {
	found := i18n.T("a number", "숫자가 있습니다")
	switch t.Kind {
	case End:
		found = i18n.T("the end of the input", "입력이 끝났습니다")
	case LineEnd:
		found = i18n.T("the end of the line", "줄이 끝났습니다")
	case Open, Close:
		found = i18n.T("%q", "%q 기호가 있습니다", rune(t.Value))
	}
	return t.Errorf("expected %s, found %s", "%s 자리인데 %s", want, found)
}

// ShortRow is the error for a row that ends here too early. Rows count from 0.
func (p Place) ShortRow(row, got, want int) error {
	return p.Errorf("row %d is short: it has %s, not %d", "%d번째 행이 짧습니다. 숫자가 %s개인데 %d개여야 합니다",
		row+1, i18n.Count(got, "number"), want)
}

// LongRow is the error for a number here that its row has no room for.
func (p Place) LongRow(row, want int) error {
	return p.Errorf("row %d is long: it has more than %s", "%d번째 행이 깁니다. 숫자가 %s개보다 많습니다",
		row+1, i18n.Count(want, "number"))
}

// MissingRow is the error for a grid that ends here too early.
func (p Place) MissingRow(got, want int) error {
	return p.Errorf("a row is missing: the grid ends after %d of %s", "행이 모자랍니다. %[2]s개 중 %[1]d개만 있습니다",
		got, i18n.Count(want, "row"))
}

// Grow makes room in cells for at least one more, on the way to total. A header
// can claim any total, so the room stays in proportion to what has been read.
func Grow[Cell any](cells []Cell, total int) []Cell {
	if len(cells) < cap(cells) {
		return cells
	}
	size := total
	for size/16 > max(len(cells), 256) {
		size /= 16
	}
	larger := make([]Cell, 0, size)
	useHugePages(larger)
	return append(larger, cells...)
}
