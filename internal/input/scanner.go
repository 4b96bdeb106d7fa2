// Package input reads whole numbers from text as people really save it: in
// several encodings, with any spacing, with titles, comments and fences. It
// knows where each number stood, so that errors can name the place.
package input

import (
	"bytes"
	"errors"
	"io"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/gridlab/gridlab/internal/charset"
	"github.com/gridlab/gridlab/internal/i18n"
)

// Kind tells tokens apart.
type Kind int

// The kinds of token.
const (
	End     Kind = iota // no more input
	LineEnd             // a line break
	Number              // a whole number
	Open                // [ or {
	Close               // ] or }
)

// Token is one piece of the input.
type Token struct {
	Kind  Kind
	Value int64 // the number, or the bracket's character
	Place
}

// Scanner splits text into tokens, in constant memory.
type Scanner struct {
	source  chunks
	text    []byte // what is left of the current chunk
	place   Place
	started bool // the titles are behind us
}

// NewScanner returns a Scanner of r.
func NewScanner(r io.Reader) *Scanner {
	return &Scanner{source: chunks{source: charset.Narrow(r)}, place: Place{1, 1}}
}

// more reports whether any text is left, fetching a chunk if need be.
func (s *Scanner) more() bool {
	if len(s.text) == 0 {
		s.text, _ = s.source.next() // the source keeps its error for end
	}
	return len(s.text) > 0
}

func (s *Scanner) end() (Token, error) {
	if errors.Is(s.source.err, io.EOF) {
		return Token{Kind: End, Place: s.place}, nil
	}
	return Token{}, s.source.err
}

// skip passes over n bytes within one line.
func (s *Scanner) skip(n int) {
	s.place.Column += utf8.RuneCount(s.text[:n])
	s.text = s.text[n:]
}

// Next returns the next token.
func (s *Scanner) Next() (Token, error) {
	for s.more() {
		if s.started {
			if token, ok := s.usualNumber(); ok {
				return token, nil
			}
		} else if s.place.Column == 1 && s.skipTitle() {
			continue
		}
		char, size := utf8.DecodeRune(s.text)
		switch {
		case char == '\n' || char == '\r':
			return s.lineEnd(), nil
		case isSeparator(char):
			s.text = s.text[size:]
			s.place.Column++
		case startsComment(s.text):
			s.skipLine()
		case char == '[' || char == '{':
			return s.bracket(Open), nil
		case char == ']' || char == '}':
			return s.bracket(Close), nil
		default:
			s.started = true
			return s.number()
		}
	}
	return s.end()
}

// NextFilled returns the next token that is not a line break.
func (s *Scanner) NextFilled() (Token, error) {
	for {
		if token, err := s.Next(); err != nil || token.Kind != LineEnd {
			return token, err
		}
	}
}

func (s *Scanner) lineEnd() Token {
	token := Token{Kind: LineEnd, Place: s.place}
	if bytes.HasPrefix(s.text, []byte("\r\n")) {
		s.text = s.text[1:]
	}
	s.text = s.text[1:]
	s.place = Place{s.place.Line + 1, 1}
	return token
}

func (s *Scanner) skipLine() {
	for s.more() {
		if n := bytes.IndexAny(s.text, "\r\n"); n >= 0 {
			s.skip(n)
			return
		}
		s.skip(len(s.text))
	}
}

func (s *Scanner) bracket(kind Kind) Token {
	token := Token{kind, int64(s.text[0]), s.place}
	s.started = true
	s.skip(1)
	return token
}

// longestWord bounds what is read, and quoted, of one word.
const longestWord = 40

func (s *Scanner) number() (Token, error) {
	length, chars := 0, 0
	for ; length < len(s.text) && chars < longestWord; chars++ {
		char, size := utf8.DecodeRune(s.text[length:])
		if endsWord(char) || startsComment(s.text[length:]) {
			break
		}
		length += size
	}
	word := s.text[:length]
	value, isNumber, fits := parseNumber(word)
	switch {
	case !isNumber:
		return Token{}, s.place.Errorf("%q is not a whole number", "정수가 아닙니다: %q", word)
	case !fits || chars == longestWord:
		return Token{}, s.place.Errorf("the number %s is too large", "수가 너무 큽니다: %s", word)
	}
	token := Token{Number, value, s.place}
	s.text = s.text[length:]
	s.place.Column += chars
	return token, nil
}

func parseNumber(word []byte) (value int64, isNumber, fits bool) {
	sign := int64(1)
	if first, size := utf8.DecodeRune(word); isMinus(first) {
		sign, word = -1, word[size:]
	} else if first == '+' {
		word = word[size:]
	}
	isNumber, fits = len(word) > 0, true
	for len(word) > 0 {
		char, size := utf8.DecodeRune(word)
		digit, ok := digitValue(char)
		if !ok {
			return 0, false, false
		}
		fits = fits && value <= (math.MaxInt64-digit)/10
		value, word = value*10+digit, word[size:]
	}
	return sign * value, isNumber, fits
}

// Finish checks that nothing but blank lines and comments is left. what names
// the last thing that was read.
func (s *Scanner) Finish(what i18n.Text) error {
	token, err := s.NextFilled()
	if err != nil || token.Kind == End {
		return err
	}
	return token.Errorf("there is more after %s", "%s 뒤에 내용이 더 있습니다", what)
}

// Line reads the next line that is not blank, which must hold one number for
// each name.
func (s *Scanner) Line(names ...string) ([]Token, error) {
	layout := strings.Join(names, " ")
	var numbers []Token
	token, err := s.NextFilled()
	for ; err == nil && token.Kind == Number; token, err = s.Next() {
		if len(numbers) == len(names) {
			return nil, token.Errorf("this line should be %q, but has more numbers", "이 줄은 %q 꼴이어야 하는데 숫자가 더 있습니다", layout)
		}
		numbers = append(numbers, token)
	}
	switch {
	case err != nil:
		return nil, err
	case len(numbers) < len(names):
		return nil, token.Unexpected(i18n.T("%s of %q", "%[2]q의 %[1]s", names[len(numbers)], layout))
	case token.Kind == Open || token.Kind == Close:
		return nil, token.Unexpected(i18n.T("the end of the line", "줄이 끝날"))
	}
	return numbers, nil
}
