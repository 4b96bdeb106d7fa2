package report

import (
	"encoding/json"
	"io"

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
	Message  string   `json:"message,omitempty"`
	Warnings []string `json:"warnings"`
}

type failureJSON struct {
	Input    string   `json:"input"`
	Expected string   `json:"expected"`
	Actual   string   `json:"actual"`
	Line     int      `json:"line,omitempty"`
	Saved    string   `json:"saved,omitempty"`
	Notes    []string `json:"notes"`
}

// WriteJSON tells a program, in one line.
func (c Check) WriteJSON(out io.Writer, lang i18n.Lang) error {
	object := checkJSON{Verdict: c.Verdict, Cases: c.Cases, Seed: c.Seed, Kinds: map[string]int{}, Warnings: spell(c.Warnings, lang)}
	for _, k := range c.Kinds {
		object.Kinds[string(k.Kind)] = k.Ran
	}
	if f := c.Failure; f != nil {
		object.Message = c.Ending().In(lang)
		object.failureJSON = &failureJSON{Input: f.Input, Expected: f.Expected, Actual: f.Result.Output,
			Line: f.Crash.Line, Saved: c.Saved, Notes: spell(f.Notes, lang)}
	}
	return WriteObject(out, object)
}

// WriteCompileJSON is WriteJSON for a program that could not be built.
func WriteCompileJSON(out io.Writer, seed uint64, message string) error {
	return WriteObject(out, checkJSON{Verdict: judge.CompileError, Seed: seed, Kinds: map[string]int{}, Message: message, Warnings: []string{}})
}

// WriteObject writes one JSON value on a line.
func WriteObject(out io.Writer, object any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

func spell(texts []i18n.Text, lang i18n.Lang) []string {
	spelled := []string{}
	for _, text := range texts {
		spelled = append(spelled, text.In(lang))
	}
	return spelled
}
