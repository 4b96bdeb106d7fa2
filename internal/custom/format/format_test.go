package format

import (
	"strings"
	"testing"
)

// With a judge that takes anything holding an X, only the format limits the shrinker.
func TestShrinkingKeepsTheFormat(t *testing.T) {
	for want, examples := range map[string][]string{
		"1 1\nX\n":      {"2 3\n1 2 3\n4 X 6\n", "3 2\n1 2\n3 4\n5 6\n"},
		"1\nX\n":        {"3\n...\n..X\n#..\n", "2\n.#\n..\n"},
		"1 0\nX\n":      {"4 9\n5 X 7 8\n", "2 7\n1 2\n"},
		"1\n1 X\n":      {"2\n3 1 X 2\n1 5\n", "3\n1 4\n2 4 4\n4 1 2 3 4\n"},
		"1\n1 1\nX\n":   {"2\n1 2\n1 1\n2 2\n1 1\n1 X\n", "1\n2 3\n1 1 1\n1 1 1\n", "3\n1 1\n1\n1 1\n1\n3 1\n1\n1\n1\n"},
		"1 1\nX\n0 0\n": {"2 1\n1 1\n2 2\n1 1\n1 X\n0 0\n", "3 2\n1 1 1\n1 1 1\n0 0\n", "1 1\n1\n1 1\n1\n1 3\n1\n1\n1\n0 0\n"},
		"0\nX\n":        {"2\n1 1 1 1\n1 1 1 1\n1 1 X 1\n1 1 1 1\n", "1\n1 1\n1 1\n", "3\n" + strings.Repeat("1 1 1 1 1 1 1 1\n", 8)},
		"some X\n":      {"one\nsome X\nmore words here\n", "a b\nc\n", "d e f\n"},
	} {
		got := Learn(examples)[0].Shrink(t.Context(), examples[0], func(text string) bool {
			return strings.Count(text, "X") == 1 && strings.Contains(text, "some") == strings.Contains(want, "some")
		})
		if got != want {
			t.Errorf("%q shrinks to %q, want %q", examples[0], got, want)
		}
	}
}

func FuzzShrink(f *testing.F) {
	f.Add("2 2\n1 2\n3 4\n1\n2 1\n", "3 1\n1\n2\n3\n2\n1 1\n3 1\n")
	f.Add("2\nab\n3 1 2 3\n\n", "1\nc\n0\n\n")
	f.Fuzz(func(t *testing.T, a, b string) {
		if len(a)+len(b) > 200 {
			return
		}
		for _, format := range Learn([]string{a, b}) {
			format.Grids(a)
			taken := 0
			if got := format.Shrink(t.Context(), a, func(string) bool { taken++; return taken%3 == 0 }); len(strings.Fields(got)) > len(strings.Fields(a)) {
				t.Errorf("%q grew to %q", a, got)
			}
		}
	})
}
