package report

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/judge"
)

// Released keys stay for good. docs/check.md describes them.
type checkJSON struct {
	Verdict judge.Verdict  `json:"verdict"`
	Cases   int            `json:"cases"`
	Seed    uint64         `json:"seed"`
	Kinds   map[string]int `json:"kinds"`
	*failureJSON
	Mistakes []string `json:"mistakes"`
	OnlyWhen []string `json:"only_when"`
	Message  string   `json:"message,omitempty"`
	Warnings []string `json:"warnings"`
}

type failureJSON struct {
	Input      string   `json:"input"`
	Expected   string   `json:"expected"`
	Actual     string   `json:"actual"`
	ShrunkFrom int      `json:"shrunk_from"`
	Line       int      `json:"line,omitempty"`
	Saved      string   `json:"saved,omitempty"`
	Notes      []string `json:"notes"`
}

// WriteJSON tells a program, in one line.
func (c Check) WriteJSON(out io.Writer, lang i18n.Lang) error {
	object := newCheckJSON(c.Verdict, c.Seed)
	object.Cases, object.Warnings = c.Cases, spell(c.Warnings, lang)
	for _, k := range c.Kinds {
		object.Kinds[string(k.Kind)] = k.Ran
	}
	if f := c.Failure; f != nil {
		object.Message = c.ending().In(lang)
		object.Mistakes, object.OnlyWhen = append(object.Mistakes, f.Mistakes...), append(object.OnlyWhen, f.OnlyWhen...)
		object.failureJSON = &failureJSON{Input: f.Input, Expected: f.Expected, Actual: f.Result.Output,
			ShrunkFrom: len(strings.Fields(f.First.Stdin)), Line: f.Crash.Line, Saved: c.Saved, Notes: spell(append([]i18n.Text{f.Diagnosis, f.Pattern, c.unfinished()}, f.Notes...), lang)}
	}
	return writeObject(out, object)
}

// WriteCompileJSON is WriteJSON for a program that could not be built.
func WriteCompileJSON(out io.Writer, seed uint64, message string) error {
	object := newCheckJSON(judge.CompileError, seed)
	object.Message = message
	return writeObject(out, object)
}

// newCheckJSON has empty lists, which are easier on a reader than null.
func newCheckJSON(verdict judge.Verdict, seed uint64) checkJSON {
	return checkJSON{Verdict: verdict, Seed: seed, Kinds: map[string]int{}, Mistakes: []string{}, OnlyWhen: []string{}, Warnings: []string{}}
}

func writeObject(out io.Writer, object any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func spell(texts []i18n.Text, lang i18n.Lang) []string {
	spelled := []string{}
	for _, text := range texts {
		if !text.IsZero() {
			spelled = append(spelled, text.In(lang))
		}
	}
	return spelled
}
