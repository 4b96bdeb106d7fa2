package page

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"math"
	"strconv"

	"github.com/gridlab/gridlab/internal/frame"
	"github.com/gridlab/gridlab/internal/i18n"
)

// These types are what draw.js describes in its typedefs.

type words struct {
	EN string `json:"en"`
	KO string `json:"ko"`
}

func say(text i18n.Text) words { return words{text.In(i18n.English), text.In(i18n.Korean)} }

type pageData struct {
	Title    words         `json:"title"`
	Sections []sectionData `json:"sections"`
	Film     *filmData     `json:"film"`
}

type sectionData struct {
	Title words `json:"title"`
	Body  words `json:"body"`
	Code  bool  `json:"code"`
}

type filmData struct {
	Rows    int                  `json:"rows"`
	Cols    int                  `json:"cols"`
	Top     int64                `json:"top"`
	Left    int64                `json:"left"`
	Widest  int                  `json:"widest"`
	Hottest int64                `json:"hottest"`
	Plot    words                `json:"plot"`
	Rival   words                `json:"rival"`
	Symbols map[int64]string     `json:"symbols"`
	Inset   *insetData           `json:"inset"`
	Legend  []markData           `json:"legend"`
	Themes  map[string]themeData `json:"themes"`
	Marks   []markData           `json:"marks"`
	Frames  []frameData          `json:"frames"`
	Planes  []byte               `json:"planes"`
}

type insetData struct {
	Box     [4]float64 `json:"box"`
	Caption words      `json:"caption"`
}

type markData struct {
	Fill     frame.Fill `json:"fill"`
	Arrow    [2]int     `json:"arrow"`
	Outlined bool       `json:"outlined"`
	Label    string     `json:"label"`
	Note     words      `json:"note"`
}

type frameData struct {
	Caption  words `json:"caption"`
	Total    int64 `json:"total"`
	HasRival bool  `json:"hasRival,omitempty"`
}

// themeData holds each colour with the ink that goes on it.
type themeData struct {
	Line    string      `json:"line"`
	Outline string      `json:"outline"`
	Fills   [][2]string `json:"fills"`
	Heat    [][2]string `json:"heat"`
}

func themeOf(p *frame.Palette) themeData {
	theme := themeData{Line: p.Line.String(), Outline: p.Outline.String()}
	for fill := range p.Fills {
		ground, ink := p.Cell(frame.Fill(fill), 0, 1)
		theme.Fills = append(theme.Fills, [2]string{ground.String(), ink.String()})
	}
	for level := range frame.HeatLevels {
		theme.Heat = append(theme.Heat, [2]string{p.Heat(level).String(), p.Heat(level).Ink().String()})
	}
	return theme
}

func markOf(m frame.Mark) markData {
	return markData{m.Fill, [2]int{m.Arrow.Down, m.Arrow.Right}, m.Outlined, m.Label, say(m.Note)}
}

func (p Page) data() pageData {
	data := pageData{Title: say(p.Title), Sections: []sectionData{}}
	for _, s := range p.Sections {
		data.Sections = append(data.Sections, sectionData{say(s.Title), say(s.Body), s.Code})
	}
	if p.Film != nil {
		data.Film = p.filmData()
	}
	return data
}

func (p Page) filmData() *filmData {
	film := p.Film
	data := &filmData{Rows: film.Rows, Cols: film.Cols, Top: film.Top, Left: film.Left, Widest: film.Widest, Hottest: film.Hottest,
		Plot: say(film.Plot), Symbols: film.Symbols, Legend: []markData{}, Themes: map[string]themeData{"light": themeOf(&frame.Light), "dark": themeOf(&frame.Dark)}}
	for _, key := range film.Legend {
		key.Mark.Note = key.Meaning
		data.Legend = append(data.Legend, markOf(key.Mark))
	}
	if in := film.Inset; in != nil {
		data.Inset = &insetData{[4]float64{in.Top, in.Left, in.Bottom, in.Right}, say(in.Caption)}
	}
	if p.Rival != nil {
		data.Rival = say(p.Rival.Title)
	}
	packer := packer{filmData: data, rival: p.Rival, markIndex: map[frame.Mark]int64{}, looks: map[string][]int64{}}
	packer.pack(p)
	return data
}

// packer writes the planes: the cells before the first frame, and then for each
// frame its cells, its marks, and the rival's cells if it has any. Each plane is
// stored as varints of its differences from the last of its kind, which are
// small and mostly 0, and the whole is compressed.
type packer struct {
	*filmData
	rival     *Rival
	markIndex map[frame.Mark]int64
	looks     map[string][]int64
}

func (k *packer) pack(p Page) {
	var packed bytes.Buffer
	compressor, _ := zlib.NewWriterLevel(&packed, 3) // the level is valid
	var buffer []byte
	var last [3][]int64
	write := func(kind int, plane []int64) {
		if buffer = buffer[:0]; last[kind] == nil {
			last[kind] = make([]int64, len(plane))
		}
		for i, value := range plane {
			buffer = binary.AppendVarint(buffer, clip(value)-clip(last[kind][i]))
		}
		last[kind] = plane
		_, _ = compressor.Write(buffer) // memory cannot fail
	}
	for f := range p.Frames {
		if len(k.Frames) == 0 && f.Before != nil {
			write(0, f.Before)
		} else if len(k.Frames) == 0 {
			write(0, f.Cells)
		}
		write(0, f.Cells)
		write(1, k.marksOf(f))
		var rival []int64
		if k.rival != nil {
			rival = k.rival.Cells(f)
		}
		if rival != nil {
			write(2, rival)
		}
		k.Frames = append(k.Frames, frameData{say(f.Caption), f.Total, rival != nil})
	}
	_ = compressor.Close()
	k.Planes = packed.Bytes()
}

// clip keeps a value within the page's 32-bit arrays.
func clip(value int64) int64 { return min(max(value, math.MinInt32), math.MaxInt32) }

func (k *packer) marksOf(f frame.Frame) []int64 {
	if known := k.looks[f.Look]; known != nil {
		return known
	}
	indices := make([]int64, len(f.Cells))
	for i, value := range f.Cells {
		mark := f.Mark(i/k.Cols, i%k.Cols)
		if clip(value) != value && mark.Label == "" { // too large for a plane, so it travels as text
			mark.Label = strconv.FormatInt(value, 10)
		}
		index, known := k.markIndex[mark]
		if !known {
			index = int64(len(k.Marks))
			k.markIndex[mark], k.Marks = index, append(k.Marks, markOf(mark))
		}
		indices[i] = index
	}
	if f.Look != "" {
		k.looks[f.Look] = indices
	}
	return indices
}
