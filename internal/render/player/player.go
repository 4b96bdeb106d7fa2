// Package player steps through frames on a terminal.
package player

import (
	"context"
	"os"
	"runtime"
	"slices"
	"strconv"
	"time"

	"golang.org/x/term"

	"github.com/gridlab/gridlab/internal/console"
	"github.com/gridlab/gridlab/internal/frame"
)

// player is all that the screen shows.
type player struct {
	*frame.Film
	out    *console.Console
	frames []frame.Frame

	index         int // the frame
	row, col      int // the cursor
	top, left     int // the first cell in view
	width, height int // of the terminal
	playing       bool
	pause         time.Duration // between frames
	typed         string        // the digits of a step to jump to
}

// Play shows the frames on out, which is a terminal, until the user quits.
func Play(ctx context.Context, out *console.Console, film *frame.Film, frames []frame.Frame) error {
	// Not stdin, which may have been the input.
	device := "/dev/tty"
	if runtime.GOOS == "windows" {
		device = "CONIN$"
	}
	keyboard, err := os.OpenFile(device, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	before, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return err
	}
	defer func() { _ = term.Restore(int(keyboard.Fd()), before) }()
	// The other screen, without a cursor, and with long lines cut instead of wrapped.
	_, _ = out.File.WriteString("\x1b[?1049h\x1b[?25l\x1b[?7l")
	defer func() { _, _ = out.File.WriteString("\x1b[?7h\x1b[?25h\x1b[?1049l") }()
	p := &player{Film: film, out: out, frames: frames, pause: 400 * time.Millisecond}
	return p.run(ctx, readKeys(keyboard))
}

func (p *player) run(ctx context.Context, keys <-chan string) error {
	// Polling the size works on every system, which a signal does not.
	ticker := time.NewTicker(25 * time.Millisecond)
	defer ticker.Stop()
	for stale, advanced := true, time.Now(); ; {
		if width, height, err := term.GetSize(int(p.out.File.Fd())); err == nil && (width != p.width || height != p.height) {
			p.width, p.height, stale = width, height, true
		}
		if stale {
			if _, err := p.out.File.WriteString(p.screen()); err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case key, open := <-keys:
			if !open || key == "q" || key == "\x03" || key == "\x1b" {
				return nil
			}
			p.press(key)
			stale = true
		case <-ticker.C:
			if stale = p.playing && time.Since(advanced) >= p.pause; stale {
				p.index, advanced = min(p.index+1, len(p.frames)-1), time.Now()
				p.playing = p.index < len(p.frames)-1
			}
		}
	}
}

func (p *player) press(key string) {
	typed := p.typed
	p.typed = ""
	switch key {
	case "0", "1", "2", "3", "4", "5", "6", "7", "8", "9":
		p.typed = typed + key
	case "\x7f", "\b":
		p.typed = typed[:max(len(typed)-1, 0)]
	case "\r", "\n":
		p.jump(typed)
	case " ":
		if p.playing = !p.playing; p.playing && p.index == len(p.frames)-1 {
			p.index = 0
		}
	case "+", "=":
		p.pause = max(p.pause/2, 25*time.Millisecond)
	case "-":
		p.pause = min(p.pause*2, 3200*time.Millisecond)
	default:
		p.move(key)
	}
}

func (p *player) jump(digits string) {
	if digits == "" {
		p.move("n")
		return
	}
	step, _ := strconv.ParseInt(digits, 10, 64) // too many digits give the largest
	if p.index = slices.IndexFunc(p.frames, func(f frame.Frame) bool { return f.Step >= step }); p.index < 0 {
		p.index = len(p.frames) - 1
	}
}

// Full stop and comma step too, because they are typed as they are while a
// Korean input method is on.
func (p *player) move(key string) {
	all := len(p.frames)
	frames := map[string]int{"n": 1, ".": 1, "p": -1, ",": -1, "pgdn": 10, "pgup": -10, "G": all, "end": all, "g": -all, "home": -all}[key]
	rows := map[string]int{"down": 1, "j": 1, "up": -1, "k": -1, "J": 10, "K": -10}[key]
	cols := map[string]int{"right": 1, "l": 1, "left": -1, "h": -1, "L": 10, "H": -10}[key]
	p.playing = p.playing && frames == 0
	p.index = min(max(p.index+frames, 0), all-1)
	p.row, p.col = min(max(p.row+rows, 0), p.Rows-1), min(max(p.col+cols, 0), p.Cols-1)
}
