// Package page writes frames as one HTML file that works offline.
package page

import (
	_ "embed"
	"encoding/json"
	"html"
	"io"
	"iter"
	"strings"

	"github.com/gridlab/gridlab/internal/frame"
	"github.com/gridlab/gridlab/internal/i18n"
)

var (
	//go:embed page.html
	skeleton string
	//go:embed page.css
	style string
	//go:embed draw.js
	drawScript string
	//go:embed page.js
	pageScript string
)

// Page is a film, and for a report also what was found.
type Page struct {
	Film   *frame.Film // nil for a report with nothing to play
	Frames iter.Seq[frame.Frame]
	Lang   i18n.Lang

	Title    i18n.Text // in place of the film's
	Sections []Section
	Rival    *Rival
}

// Section is a passage of a report. It is shown as text, whatever it holds.
type Section struct {
	Title, Body i18n.Text
	Code        bool // keep its spacing
}

// Rival is a second run, shown beside the true one. The page opens at the first
// frame in which they differ.
type Rival struct {
	Title i18n.Text
	// Cells returns its grid at a frame, or nil if it has none there.
	Cells func(frame.Frame) []int64
}

// Write writes the page.
func (p Page) Write(out io.Writer) error {
	if p.Title.IsZero() {
		p.Title = p.Film.Title
	}
	// Marshal escapes < and >, so no text can end the element that holds it.
	data, err := json.Marshal(p.data())
	if err != nil {
		return err
	}
	_, err = strings.NewReplacer("{{lang}}", string(p.Lang), "{{title}}", html.EscapeString(p.Title.In(p.Lang)),
		"/*{{style}}*/", style, "{{data}}", string(data), "/*{{script}}*/", drawScript+pageScript).WriteString(out, skeleton)
	return err
}
