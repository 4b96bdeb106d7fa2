package player

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlab/gridlab/internal/console"
	"github.com/gridlab/gridlab/internal/frame"
	"github.com/gridlab/gridlab/internal/i18n"
)

// screen returns what redraws the whole terminal. The grid is plain ASCII,
// since arrows and box-drawing characters are double width in some locales.
func (p *player) screen() string {
	f := p.frames[p.index]
	head := slices.Concat(p.flow(console.Bold, " ", strings.Fields(f.Caption.In(p.out.Lang))), p.flow(console.Dim, "  ", p.position()))
	note := p.flow(console.Plain, " ", strings.Fields(p.Explain(f, p.row, p.col).In(p.out.Lang)))
	foot := slices.Concat([]string{""}, note, p.legend(), p.flow(console.Dim, "   ", p.keys()))
	if p.height-len(head)-len(foot) < 4 { // on a tiny terminal the grid comes first
		foot = note
	}
	lines := slices.Concat(head, p.grid(f, max(p.height-len(head)-len(foot)-1, 1)), foot)
	return "\x1b[H" + strings.Join(lines[:min(len(lines), max(p.height, 1))], "\x1b[K\r\n") + "\x1b[J"
}

// flow sets items in lines that fit the terminal.
func (p *player) flow(style console.Style, gap string, items []string) (lines []string) {
	line := ""
	for _, item := range items {
		if line != "" && console.Width(line+gap+item) >= p.width {
			lines, line = append(lines, p.out.Paint(style, line)), ""
		}
		line = strings.TrimPrefix(line+gap+item, gap)
	}
	return append(lines, p.out.Paint(style, line))
}

func (p *player) position() []string {
	items := []string{i18n.T("frame %d of %d", "프레임 %d / %d", p.index+1, len(p.frames)).In(p.out.Lang)}
	if p.playing {
		items = append(items, i18n.T("playing", "재생 중").In(p.out.Lang))
	}
	if p.typed != "" {
		items = append(items, i18n.T("go to step %s, Enter", "%s단계로 이동: Enter", p.typed).In(p.out.Lang))
	}
	return items
}

func (p *player) keys() []string {
	return strings.Split(i18n.T("n/p step|space play|+/- speed|number Enter jump|g/G first/last|arrows inspect|q quit",
		"n/p 다음/이전|space 재생|+/- 속도|숫자 Enter 이동|g/G 처음/끝|방향키 칸 보기|q 끝내기").In(p.out.Lang), "|")
}

func (p *player) legend() (lines []string) {
	line, used := "", 0
	for _, key := range p.Legend {
		if !p.out.Colour && key.Mark.Fill >= frame.Hue || key.Mark.Outlined {
			key.Mark.Label = "n"
			if !key.Mark.Outlined {
				continue // a colour is all that it would show
			}
		}
		meaning := " " + key.Meaning.In(p.out.Lang) + "  "
		if used += 3 + console.Width(meaning); used > p.width && line != "" {
			lines, line, used = append(lines, line), "", 3+console.Width(meaning)
		}
		line += p.cell(key.Mark, 0, 1, false) + meaning
	}
	return append(lines, line)
}

// grid draws as much as fits, scrolled so that the cursor is in view.
func (p *player) grid(f frame.Frame, mostRows int) []string {
	axis, digits := frame.AxisWidth(p.Top, p.Rows), max(p.Widest, frame.AxisWidth(p.Left, p.Cols))
	rows, cols := min(mostRows, p.Rows), min(max((p.width-axis-2)/(digits+2), 1), p.Cols)
	p.top = min(max(p.top, p.row-rows+1), p.row, p.Rows-rows)
	p.left = min(max(p.left, p.col-cols+1), p.col, p.Cols-cols)
	header := strings.Repeat(" ", axis+1)
	for col := p.left; col < p.left+cols; col++ {
		header += fmt.Sprintf(" %*d ", digits, p.Left+int64(col))
	}
	if p.left+cols < p.Cols {
		header += "+"
	}
	lines := []string{p.out.Paint(console.Dim, header)}
	for row := p.top; row < p.top+rows; row++ {
		gap := " "
		if row == p.top+rows-1 && row < p.Rows-1 {
			gap = "+"
		}
		line := p.out.Paint(console.Dim, fmt.Sprintf("%*d%s", axis, p.Top+int64(row), gap))
		for col := p.left; col < p.left+cols; col++ {
			line += p.cell(f.Mark(row, col), f.Cells[row*p.Cols+col], digits, row == p.row && col == p.col)
		}
		lines = append(lines, line)
	}
	return lines
}

// cell is a label between two characters, which show the cursor, an outline or an arrow.
func (p *player) cell(mark frame.Mark, value int64, digits int, cursor bool) string {
	label, before := frame.Label(mark, value), " "
	after := string(" ^ < > v "[3*(mark.Arrow.Down+1)+mark.Arrow.Right+1])
	switch {
	case mark.Fill == frame.Black:
		label = "#"
	case label == frame.Blank && after == " " && mark.Fill == frame.Empty:
		label = "."
	}
	if cursor {
		before, after = "[", "]"
	} else if mark.Outlined {
		before = "*"
	}
	text := fmt.Sprintf("%s%*s%s", before, digits, label, after)
	if !p.out.Colour {
		return text
	}
	ground, ink := frame.Light.Cell(mark.Fill, value, p.Hottest)
	style := fmt.Sprintf("48;5;%d;38;5;%d", nearest(ground), nearest(ink))
	if ground == frame.Light.Fills[frame.Empty] {
		style = "2" // the terminal's own background, be it light or dark
	}
	if cursor {
		style = "1;7"
	}
	return p.out.Paint(console.Style(style), text)
}

// nearest finds a colour in the 6×6×6 cube that every colour terminal has.
func nearest(colour frame.Colour) int {
	level := func(value uint8) int { return max(int(value)-35, 0) / 40 }
	rgb := colour.RGBA()
	return 16 + 36*level(rgb.R) + 6*level(rgb.G) + level(rgb.B)
}
