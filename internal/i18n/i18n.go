// Package i18n keeps English and Korean side by side in one value, so that
// neither can be missing.
package i18n

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Lang is a language that gridlab speaks.
type Lang string

// The languages.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// Text is one message in both languages. The zero Text says nothing.
type Text struct{ en, ko string }

// T makes a Text. With args, both strings are fmt formats, and an argument
// that is itself a Text appears in the matching language.
func T(en, ko string, args ...any) Text {
	if len(args) == 0 {
		return Text{en, ko}
	}
	return Text{format(English, en, args), format(Korean, ko, args)}
}

func format(lang Lang, layout string, args []any) string {
	local := make([]any, len(args))
	for i, arg := range args {
		if text, ok := arg.(Text); ok {
			arg = text.In(lang)
		}
		local[i] = arg
	}
	return fmt.Sprintf(layout, local...)
}

// Same makes a Text that needs no translation, such as a file name.
func Same(s string) Text { return Text{s, s} }

// In returns the message in lang.
func (t Text) In(lang Lang) string {
	if lang == Korean {
		return t.ko
	}
	return t.en
}

// String returns the English message.
func (t Text) String() string { return t.en }

// IsZero reports whether the Text says nothing.
func (t Text) IsZero() bool { return t == Text{} }

// Join puts sep between the texts that say something.
func Join(sep string, texts ...Text) Text {
	var en, ko []string
	for _, text := range texts {
		if !text.IsZero() {
			en, ko = append(en, text.en), append(ko, text.ko)
		}
	}
	return Text{strings.Join(en, sep), strings.Join(ko, sep)}
}

// Number writes n with thousands separators. It is for prose, never answers.
func Number[N int | int64](n N) string {
	s := strconv.FormatInt(int64(n), 10)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// Count is "1 row" or "3 rows" in English. In Korean it is the bare number,
// because the noun and its counter belong to the sentence around it.
func Count[N int | int64](n N, noun string) Text {
	if n != 1 {
		noun += "s"
	}
	return Text{Number(n) + " " + noun, Number(n)}
}

// Error is an error that can be told in either language.
type Error struct{ Text Text }

func (e *Error) Error() string { return e.Text.en }

// Errorf makes an Error the way T makes a Text.
func Errorf(en, ko string, args ...any) error { return &Error{T(en, ko, args...)} }

// Explain returns err in both languages if it has them, and as it is if not.
func Explain(err error) Text {
	if known, ok := errors.AsType[*Error](err); ok {
		return known.Text
	}
	return Same(err.Error())
}
