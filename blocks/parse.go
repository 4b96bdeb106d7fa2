package blocks

import (
	"io"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/input"
)

// Parse reads a board of up to 4096×4096 cells, with any 32-bit piece numbers,
// in time linear in the cells.
//
// The board may be a JSON or Python list or Java or C braces, with or without a
// declaration before it, or plain rows with or without N first. Encoding,
// spacing, titles and comments make no difference. An error in the text names
// its line, column and cause.
func Parse(r io.Reader) (*Board, error) {
	p := parser{in: input.NewScanner(r)}
	if err := p.grid(); err != nil {
		return nil, err
	}
	if index, err := p.findPieces(); err != nil {
		return nil, p.places.At(index).Blame(err)
	}
	board := p.Board
	return &board, nil
}

// parser fills a Board, whose size is 0 until N or the first row gives it.
type parser struct {
	Board
	in     *input.Scanner
	places input.Trail
	rows   int // finished so far
}

func (p *parser) grid() error {
	for {
		token, err := p.in.NextFilled()
		switch {
		case err != nil:
			return err
		case token.Kind == input.Number:
			err = p.plainRow(token)
		case token.Kind == input.Open:
			err = p.list(token, p.rows == 0)
		case p.size == 0 || token.Kind == input.Close:
			return token.Unexpected(i18n.T("a row of the board", "보드의 행이 올"))
		default:
			return token.MissingRow(p.rows, p.size)
		}
		if err != nil {
			return err
		}
		if p.rows == p.size {
			return p.in.Finish(i18n.T("the board's %s", "보드의 %s개 행", i18n.Count(p.size, "row")))
		}
	}
}

// plainRow reads the line that starts with token: a row, or N alone.
func (p *parser) plainRow(first input.Token) error {
	token, err := p.in.Next()
	if err == nil && p.size == 0 && (token.Kind == input.LineEnd || token.Kind == input.End) {
		if err := checkSize(first.Value); err != nil {
			return first.Blame(err)
		}
		p.size = int(first.Value)
		return nil
	}
	if err := p.add(first); err != nil {
		return err
	}
	for ; err == nil && token.Kind == input.Number; token, err = p.in.Next() {
		if err := p.add(token); err != nil {
			return err
		}
	}
	if err != nil {
		return err
	}
	if token.Kind == input.Open || token.Kind == input.Close {
		return token.Unexpected(i18n.T("a piece number", "블록 번호가 올"))
	}
	return p.endRow(token)
}

// list reads what open begins: one row, or if it is outermost maybe all rows.
func (p *parser) list(open input.Token, outermost bool) error {
	token, err := p.in.NextFilled()
	if err == nil && token.Kind == input.Open && outermost {
		return p.listOfRows(open, token)
	}
	for ; err == nil && token.Kind == input.Number; token, err = p.in.NextFilled() {
		if err := p.add(token); err != nil {
			return err
		}
	}
	if err != nil {
		return err
	}
	if token.Kind == input.Open {
		return token.Errorf("brackets are nested too deep: a row holds only numbers", "괄호가 너무 깊습니다. 행 안에는 숫자만 올 수 있습니다")
	}
	if err := checkCloses(open, token); err != nil {
		return err
	}
	return p.endRow(token)
}

func (p *parser) listOfRows(open, token input.Token) (err error) {
	for ; err == nil && token.Kind == input.Open; token, err = p.in.NextFilled() {
		if p.rows > 0 && p.rows == p.size {
			return token.Errorf("the board is not square: it has more than %s", "보드가 정사각형이 아닙니다. 행이 %s개보다 많습니다", i18n.Count(p.size, "row"))
		}
		if err := p.list(token, false); err != nil {
			return err
		}
	}
	if err != nil {
		return err
	}
	if p.rows < p.size && token.Kind != input.Number {
		return token.MissingRow(p.rows, p.size)
	}
	return checkCloses(open, token)
}

func checkCloses(open, token input.Token) error {
	want := ']'
	if open.Value == '{' {
		want = '}'
	}
	if token.Kind != input.Close || token.Value != int64(want) {
		return token.Unexpected(i18n.T("%q", "%q 기호가 올", want))
	}
	return nil
}

func (p *parser) add(token input.Token) error {
	filled := len(p.cells) - p.rows*p.size
	switch {
	case p.size == 0 && filled == maxSize:
		return token.Errorf("the board is too large: the limit is %d columns", "보드가 너무 큽니다. %d열까지 풀 수 있습니다", maxSize)
	case p.size > 0 && filled == p.size:
		return token.LongRow(p.rows, p.size)
	}
	if err := checkNumber(token.Value); err != nil {
		return token.Blame(err)
	}
	if p.size > 0 {
		p.cells = input.Grow(p.cells, p.size*p.size)
	}
	p.cells = append(p.cells, uint32(token.Value))
	p.places.Add(token.Place)
	return nil
}

func (p *parser) endRow(end input.Token) error {
	filled := len(p.cells) - p.rows*p.size
	switch {
	case filled < p.size:
		return end.ShortRow(p.rows, filled, p.size)
	case filled == 0:
		return end.Unexpected(i18n.T("a piece number", "블록 번호가 올"))
	}
	p.size = filled
	p.rows++
	return nil
}
