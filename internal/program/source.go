package program

import (
	"io"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/gridlab/gridlab/internal/charset"
	"github.com/gridlab/gridlab/internal/i18n"
)

// copyName is what our copy of a source is called. The user's own name may hold
// anything, so it never reaches a compiler; it is put back into what they read.
const copyName = "gridlab_source"

const largestSource = 8 << 20

// source is our copy of the user's file, which itself is never changed.
type source struct {
	saved string // as they wrote it, in UTF-8
	text  string // as it is built, line for line the same
	code  string // text with its comments blanked
	bare  string // and with its strings blanked too
	file  string // the copy's name

	inputs, outputs []string // files that it names, relative to its working folder
}

func readSource(name string, l *language, findFiles bool) (*source, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, largestSource+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > largestSource {
		return nil, i18n.Errorf("%s is too large to be a source file", "%s: 소스 파일이라기에는 너무 큽니다", name)
	}
	s := &source{saved: charset.Decode(raw), file: copyName + l.extensions[0]}
	s.setText(s.saved, l)
	if findFiles {
		s.redirectFiles(l)
	}
	return s, nil
}

// setText keeps code and bare byte for byte in step with text.
func (s *source) setText(text string, l *language) {
	code, bare := []byte(text), []byte(text)
	for _, span := range pattern(l.lexemes).FindAllStringIndex(text, -1) {
		if first := text[span[0]]; first == '#' || first == '/' {
			blank(code[span[0]:span[1]])
			blank(bare[span[0]:span[1]])
		} else {
			blank(bare[span[0]+1 : span[1]-1])
		}
	}
	s.text, s.code, s.bare = text, string(code), string(bare)
}

func blank(text []byte) {
	for i, b := range text {
		if b != '\n' {
			text[i] = ' '
		}
	}
}

// replace changes the first group of each match outside comments and strings.
func (s *source) replace(expression, with string, l *language) {
	text := s.text
	for _, span := range slices.Backward(pattern(expression).FindAllStringSubmatchIndex(s.bare, -1)) {
		text = text[:span[2]] + with + text[span[3]:]
	}
	s.setText(text, l)
}

// hasFunction looks for a solution that can be called with one argument.
func (s *source) hasFunction(header string) bool {
	if header == "" {
		return false
	}
	for _, span := range pattern(header).FindAllStringIndex(s.bare, -1) {
		open := strings.IndexByte(s.bare[span[0]:span[1]], '(')
		if open < 0 || takesOne(s.bare[span[0]+open+1:]) {
			return true
		}
	}
	return false
}

// takesOne reads a parameter list, from just inside its bracket.
func takesOne(list string) bool {
	var flat []byte // the list without what is nested in it
	for i, depth := 0, 0; i < len(list) && depth >= 0; i++ {
		switch {
		case strings.IndexByte("([{<", list[i]) >= 0:
			depth++
		case strings.IndexByte(")]}>", list[i]) >= 0:
			depth--
		case depth == 0:
			flat = append(flat, list[i])
		}
	}
	first, rest, _ := strings.Cut(string(flat), ",")
	if matches(`^\s*(const\s+)?(int|long|short|unsigned|char|bool|double|void|(std::)?string)\b`, first) {
		return false // in C++, that is no board
	}
	return strings.TrimSpace(first) != "" && (strings.TrimSpace(rest) == "" || strings.Contains(strings.Split(rest, ",")[0], "="))
}

const (
	opensFile  = `(?i)(open|FileReader|File(In|Out)putStream|FileWriter|File|readFile(Sync)?|createReadStream|[io]?fstream\s+\w+|read_to_string)\s*\(\s*[rf]?$`
	writesFile = `(?i)(FileOutputStream|FileWriter|PrintWriter|PrintStream|ofstream\s+\w+|writeFileSync|Create)\s*\(\s*(new File\()?$`
	dataFile   = `(?i)^[^\n]*[^/\\\n]\.(txt|in|inp|input|dat|out)$`
)

// redirectFiles finds the files that the program would open, so that the case
// can be put there. A path that leads out of the scratch folder is cut down to
// its last part, in our copy.
func (s *source) redirectFiles(l *language) {
	text := s.text
	for _, span := range slices.Backward(pattern(l.lexemes).FindAllStringIndex(s.text, -1)) {
		if s.code[span[0]] == ' ' || span[1]-span[0] > 250 {
			continue
		}
		name := s.text[span[0]+1 : span[1]-1]
		before, after := s.code[max(span[0]-60, 0):span[0]], s.code[span[1]:]
		if !namesFile(name, before) {
			continue
		}
		local, usable := localName(name)
		if !usable {
			text = text[:span[0]+1] + local + text[span[1]-1:]
		}
		if matches(writesFile, before) || matches(`^\s*,\s*["'][wax]`, after) || matches(`(?i)^output|\.out$`, path.Base(local)) {
			s.outputs = append(s.outputs, local)
		} else if !slices.Contains(s.inputs, local) {
			s.inputs = append(s.inputs, local)
		}
	}
	s.setText(text, l)
}

func namesFile(name, before string) bool {
	if strings.HasPrefix(name, "/dev/") {
		return name == "/dev/stdin" && runtime.GOOS == "windows"
	}
	return matches(dataFile, name) || isStdinName(name) || matches(opensFile, before) && matches(`^[^\n"']*[\pL\d]$`, name)
}

// isStdinName knows "dev/stdin" too, which works on a judge that runs in /.
func isStdinName(name string) bool { return path.Base(name) == "stdin" }

// localName says where in the scratch folder a named file goes, and whether the
// name leads there as it is written.
func localName(name string) (local string, usable bool) {
	base := strings.Map(func(char rune) rune {
		if strings.ContainsRune("<>:|?*\x00", char) {
			return '_'
		}
		return char
	}, name[strings.LastIndexAny(name, `/\`)+1:])
	clean := path.Clean(name)
	switch {
	case name == "/"+base || strings.Contains(name, "{"): // the end of a path that is put together
		return base, true
	case path.IsAbs(clean) || strings.HasPrefix(clean, "../..") || strings.ContainsAny(name, "\\:~<>|?*\x00") || clean == "../work":
		return base, false
	}
	return clean, true
}

// Reads lists the input files that the source names and a judge would not have.
func (p *Program) Reads() []string {
	if matches(`\b(process|sys)\.platform\b`, p.source.bare) {
		return nil // it picks the file here, and stdin on the judge
	}
	return slices.DeleteFunc(slices.Clone(p.source.inputs), isStdinName)
}

// ForgetFiles stops putting cases into those files. No run may be under way.
func (p *Program) ForgetFiles() {
	p.source.inputs = slices.DeleteFunc(p.source.inputs, func(name string) bool { return !isStdinName(name) })
}

// MentionsStdin reports whether the source has code that reads standard input.
func (p *Program) MentionsStdin() bool {
	return matches(`(?i)\b(stdin|input\s*\(|open\(0|cin|f?scan[fl]?n?|System\.in|readFileSync)`, p.source.code)
}

// SourceLine returns a line of the file as the user saved it, counting from 1.
func (p *Program) SourceLine(number int) string {
	if lines := strings.Split(p.source.saved, "\n"); number >= 1 && number <= len(lines) {
		return lines[number-1]
	}
	return ""
}
