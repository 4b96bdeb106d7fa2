package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
)

// contest is one input for gridlab solve and a baseline.
type contest struct {
	name, problem, baseline string
	repeat                  int // short runs are noisy, so they get more
	input                   func(io.Writer)
}

var contests = []contest{
	{"dust 50×50, T=1000", "dust", "dust_tuned", 20, room(50, 1000)},
	{"dust 50×50, T=1000, against plain C++", "dust", "dust_plain", 4, room(50, 1000)},
	{"dust 512×512, T=2000", "dust", "dust_tuned", 3, room(512, 2000)},
	{"dust 4096×4096, T=200", "dust", "dust_tuned", 1, room(4096, 200)},
	{"spiral -5000 -5000 5000 5000", "spiral", "spiral_tuned", 1, func(w io.Writer) { fmt.Fprintln(w, "-5000 -5000 5000 5000") }},
}

func (b *bench) solvers() error {
	fmt.Println("| Work | C++ | gridlab | Times as fast | gridlab's memory |\n|---|---|---|---|---|")
	for _, c := range contests {
		if b.wants(c.name) {
			if err := b.contest(c); err != nil {
				return err
			}
		}
	}
	if b.wants("blocks, dense") {
		return b.blocksScaling()
	}
	return nil
}

func (b *bench) contest(c contest) error {
	baseline, err := b.baseline(c.baseline)
	if err != nil {
		return err
	}
	input, err := b.write("input.txt", c.input)
	if err != nil {
		return err
	}
	theirs, ours := job{[]string{baseline}, input}, job{[]string{b.gridlab, "solve", c.problem}, input}
	if err := agree(theirs, ours); err != nil {
		return err
	}
	costs, err := race(b.runs*c.repeat, theirs, ours)
	if err != nil {
		return err
	}
	fmt.Printf("| %s | %v | %v | %.2f× | %s |\n", c.name, costs[0], costs[1], float64(costs[0].time)/float64(costs[1].time), costs[1].mebibytes())
	return nil
}

func (b *bench) blocksScaling() error {
	sizes := []int{400, 4000}
	var jobs []job
	for _, size := range sizes {
		input, err := b.write(fmt.Sprint("board", size), denseBoard(size))
		if err != nil {
			return err
		}
		j := job{[]string{b.gridlab, "solve", "blocks"}, input}
		var answer strings.Builder
		if _, err := j.run(&answer); err != nil {
			return err
		}
		// One piece can go from each tile of the top row, and no other.
		if want := fmt.Sprintln(size / 4); answer.String() != want {
			return fmt.Errorf("blocks, N=%d: got %q, want %q", size, answer.String(), want)
		}
		jobs = append(jobs, j)
	}
	costs, err := race(b.runs, jobs...)
	if err != nil {
		return err
	}
	perCell := func(i int) float64 { return float64(costs[i].time) / float64(sizes[i]*sizes[i]) }
	fmt.Printf("\nblocks, dense: N=400 takes %v, N=4000 takes %v in %s: %.2f× the time per cell\n",
		costs[0], costs[1], costs[1].mebibytes(), perCell(1)/perCell(0))
	return nil
}

func (b *bench) write(name string, content func(io.Writer)) (string, error) {
	file, err := os.Create(b.path(name))
	if err != nil {
		return "", err
	}
	buffered := bufio.NewWriter(file)
	content(buffered)
	return file.Name(), errors.Join(buffered.Flush(), file.Close())
}

// room is a square room of random amounts, with the purifier in the middle.
func room(side, seconds int) func(io.Writer) {
	return func(w io.Writer) {
		random := rand.New(rand.NewPCG(1, 1))
		fmt.Fprintln(w, side, side, seconds)
		writeGrid(w, side, func(row, col int) int64 {
			if col == 0 && (row == side/2-1 || row == side/2) {
				return -1
			}
			return random.Int64N(1001)
		})
	}
}

// denseBoard is 2×4 tiles of two interlocked pieces, with scattered 31-bit
// numbers. The top tiles lack their second piece, so that the first can go.
func denseBoard(size int) func(io.Writer) {
	tile := [2]string{"abbb", "aaab"}
	return func(w io.Writer) {
		writeGrid(w, size, func(row, col int) int64 {
			mark := tile[row%2][col%4]
			if mark == 'b' && row < 2 {
				return 0
			}
			piece := int64(2*(row/2*size+col/4)) + int64(mark-'a') + 1
			return piece * 48271 % (1<<31 - 1)
		})
	}
}

func writeGrid(w io.Writer, side int, at func(row, col int) int64) {
	var line []byte
	for row := range side {
		line = line[:0]
		for col := range side {
			line = append(strconv.AppendInt(line, at(row, col), 10), ' ')
		}
		line[len(line)-1] = '\n'
		_, _ = w.Write(line) // the buffer keeps the error for Flush
	}
}
