package program

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlab/gridlab/internal/i18n"
	"github.com/gridlab/gridlab/internal/program/classfile"
)

var jvm = &toolchain{"A Java JDK", "GRIDLAB_JAVA", []string{"java"}, []string{"-XshowSettings:properties", "-version"},
	"sudo apt install default-jdk", "brew install openjdk", "winget install Microsoft.OpenJDK.21", "https://adoptium.net"}

// findJDK returns java and the javac that belongs to it.
func findJDK(ctx context.Context) (java, javac, version string, err error) {
	found, err := jvm.find(ctx)
	if err != nil {
		return "", "", "", err
	}
	for _, home := range groups(`java\.home = (.*\S)`, found.version) {
		for _, bin := range []string{filepath.Join(home, "bin"), filepath.Join(home, "..", "bin")} { // Java 8 runs from jre/
			java, err1 := exec.LookPath(filepath.Join(bin, "java"))
			javac, err2 := exec.LookPath(filepath.Join(bin, "javac"))
			if err1 == nil && err2 == nil {
				return java, javac, strings.Join(groups(`java\.runtime\.version = (.*\S)`, found.version), ""), nil
			}
		}
	}
	return "", "", "", &MissingError{jvm}
}

func buildJava(ctx context.Context, p *Program) error {
	java, javac, version, err := findJDK(ctx)
	if err != nil {
		return err
	}
	s := p.source
	s.file = javaFileName(s.bare)
	p.env = []string{"LC_ALL=C.UTF-8"} // or a class with a Korean name cannot have its file
	// Names go by file or escaped, since Windows keeps only its code page on a command line.
	files := map[string]string{s.file: s.text, "sources": s.file + " GridlabCall.java GridlabWorker.java",
		"GridlabCall.java": wrapper("GridlabCall.java"), "GridlabWorker.java": wrapper("GridlabWorker.java")}
	// Inline concatenation spares every case the linking of its strings.
	compile := []string{javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Dfile.encoding=UTF-8",
		"-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-cp", ".", "-d", ".", "@sources"}
	if err := p.compile(ctx, p.built(""), recipe{version, files, p.env, [][]string{compile}}); err != nil {
		return err
	}
	classes, err := readClasses(p.built(""))
	if err != nil {
		return err
	}
	entry, err := p.javaEntry(classes)
	if err != nil {
		return err
	}
	// The heap is the limit that counts. The rest is for the stack and the JVM.
	heap := 2*p.spec.Memory + 16<<20
	p.memory = heap + p.stack() + 256<<20
	run := tool{argv: []string{java, fmt.Sprint("-Xmx", heap), fmt.Sprint("-Xss", p.stack()), "-XX:+UseSerialGC", "-XX:-UsePerfData",
		// With reserved pages, an overflow costs seconds and several times the stack. Java 8 has none.
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0",
		"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp", p.built("")}}
	style, escaped, callable := "script", url.QueryEscape(entry), p.Function || hasClassicMain(classes, entry)
	if p.Function {
		style = "function"
	}
	if p.argv = run.with(entry); p.Function || callable && escaped != entry {
		p.argv = run.with("gridlab.GridlabCall", style, escaped)
	}
	if callable && !slices.ContainsFunc(classes, touchesJVM) {
		p.warm = run.with("gridlab.GridlabWorker", style, escaped, p.built("warm"))
		return writeWarmClasses(classes, p.built("warm"))
	}
	return nil
}

// javaFileName is the name that javac insists on: that of the public class.
func javaFileName(bare string) string {
	const header = `\bpublic\s+(?:(?:final|abstract|strictfp|sealed)\s+)*(?:class|interface|enum|record)\s+([\pL\pM\d_$]+)`
	for _, span := range pattern(header).FindAllStringSubmatchIndex(bare, -1) {
		if before := bare[:span[0]]; strings.Count(before, "{") == strings.Count(before, "}") {
			return bare[span[2]:span[3]] + ".java"
		}
	}
	return copyName + ".java"
}

// readClasses returns the user's classes.
func readClasses(dir string) (classes []*classfile.Class, err error) {
	err = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".class" || strings.HasPrefix(entry.Name(), "Gridlab") {
			return err
		}
		raw, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		class, err := classfile.Parse(raw)
		classes = append(classes, class)
		return err
	})
	return classes, err
}

const classicMain = "static main([Ljava/lang/String;)V"

// javaEntry returns the class to start, and settles whether it is a function.
func (p *Program) javaEntry(classes []*classfile.Class) (string, error) {
	wanted := []string{`^static main\(\[Ljava/lang/String;\)V`, `^(static )?main\((\[Ljava/lang/String;)?\)V`}
	if p.spec.Function {
		wanted = slices.Insert(wanted, 0, `^(static )?solution\(\[\[I\)[^V]`)
	}
	// Of several, the judge's own names come first, and then the file's.
	own := strings.TrimSuffix(p.source.file, ".java")
	for i, method := range wanted {
		for _, names := range [][]string{{"Main", "Solution"}, {own}, nil} {
			for _, class := range classes {
				simple := class.Name[strings.LastIndexByte(class.Name, '.')+1:]
				if (names == nil || slices.Contains(names, simple)) && slices.ContainsFunc(class.Methods, pattern(method).MatchString) {
					p.Function = p.spec.Function && i == 0
					return class.Name, nil
				}
			}
		}
	}
	return "", &CompileError{Name: p.Name, Hint: i18n.T("No class has a main method.", "main 메서드가 있는 클래스가 없습니다.")}
}

func hasClassicMain(classes []*classfile.Class, entry string) bool {
	return slices.ContainsFunc(classes, func(c *classfile.Class) bool { return c.Name == entry && slices.Contains(c.Methods, classicMain) })
}

// touchesJVM reports whether a class uses anything whose state a new class
// loader would not reset, or that would reach past the worker's streams.
func touchesJVM(class *classfile.Class) bool {
	const (
		library = `^(javax?|sun|jdk|com/sun)/`
		plain   = `^java/(lang(/invoke|/runtime)?|util(/function|/stream|/regex|/concurrent/atomic)?|io|math|text|nio/charset)/[\w$]+\.|^java/awt/Point\.`
		shared  = `^java/lang/(Runtime|Process\w*|Class\w+|ThreadGroup|System|Thread|Class)\.|^java/util/(Timer|Locale|TimeZone|Properties)\.` +
			`|^java/io/(File\w*|RandomAccessFile|Console)\.|^java/io/PrintStream\.write$|^java/lang/invoke/MethodHandle|\.parallel\w*$`
		harmless = `^java/lang/(System\.(in|out|err|exit|arraycopy|currentTimeMillis|nanoTime|lineSeparator|getProperty|setIn)` +
			`|Thread\.(<init>|start|join|run|sleep)|Class\.desiredAssertionStatus|Class\w+Exception\.[\w<>]+)$`
	)
	return slices.ContainsFunc(class.Uses, func(member string) bool {
		return matches(library, member) && !matches(harmless, member) && (!matches(plain, member) || matches(shared, member))
	})
}

// writeWarmClasses makes System.exit end the case instead of the worker.
func writeWarmClasses(classes []*classfile.Class, dir string) error {
	errs := []error{os.MkdirAll(dir, 0o777)}
	for _, class := range classes {
		patched := class.Redirect("java/lang/System.exit", "gridlab/GridlabWorker")
		errs = append(errs, os.WriteFile(filepath.Join(dir, class.Name), patched, 0o666))
	}
	return errors.Join(errs...)
}
