// Package sweep runs a dust room fast. It gives exactly what the plain rules
// in package dust give, and is tested against them.
//
// A row's next second depends only on the two rows on either side of it. So one
// second can sweep down the room in place, and the next can follow two rows
// behind while those rows are still in the cache. A pass is several seconds
// that travel together, and passes follow each other on different cores.
package sweep

import (
	"runtime"
	"sync"
)

// room is the grid that the seconds work on. The purifier's cells hold 0.
type room struct {
	cells                []uint16
	rows, cols, purifier int
}

func (r *room) row(i int) []uint16 { return r.cells[i*r.cols : (i+1)*r.cols] }

// plan is how the work is cut up. Every plan gives the same result.
type plan struct {
	kernel  kernel
	depth   int // seconds in a pass
	batch   int // rows that a second does before the next takes its turn
	workers int
}

const (
	batchCells     = 16 << 10  // a batch of rows fits the first-level cache
	passCells      = 512 << 10 // the rows under a pass fit the second level
	parallelCells  = 32 << 10  // below this, a second core costs more than it gives
	stretchVectors = 1 << 27   // about a quarter of a second of work
)

func planFor(rows, cols int) plan {
	// The cache holds a batch, and for each second two rows of the room and two
	// of shares. Even wide rows come in long batches, to reuse those shares.
	cached := passCells / cols
	p := plan{kernel: kernels()[0], batch: max(batchCells/cols, min(cached/4, 32), 1), depth: min(max(cached/5, 1), 25), workers: 1}
	if rows*cols >= parallelCells {
		// Passes must be short enough for all of them to be in the room at once.
		span := max(rows/(2*runtime.GOMAXPROCS(0)), 3)
		p.depth = min(p.depth, max(span/4, 1))
		p.batch = min(p.batch, max(span/2, 1))
		p.workers = min(runtime.GOMAXPROCS(0), max(rows/(2*p.depth+p.batch), 1))
	}
	return p
}

// Engine advances one room.
type Engine struct {
	room
	plan
	crews [][]second // each worker's seconds, reused from pass to pass
}

// New returns an engine that works in place on cells, which hold a room row by
// row. purifier is the row of the purifier's upper cell.
func New(cells []uint16, cols, purifier int) *Engine {
	rows := len(cells) / cols
	return newEngine(room{cells, rows, cols, purifier}, planFor(rows, cols))
}

func newEngine(r room, p plan) *Engine {
	return &Engine{room: r, plan: p, crews: make([][]second, p.workers)}
}

// Stretch returns a number of seconds that keeps every worker busy, and yet
// ends soon enough for the caller to stay responsive.
func (e *Engine) Stretch() int {
	round := e.depth * e.workers
	return round * min(max(stretchVectors/(len(e.cells)/e.kernel.lanes+1)/round, 1), 8)
}

// Run advances the room by the given seconds.
func (e *Engine) Run(seconds int) {
	// Even shares, so that no core idles while another finishes a long pass.
	round := e.depth * e.workers
	passes := min((seconds+round-1)/round*e.workers, seconds)
	fronts := make([]front, passes+1)
	fronts[0].advance(e.rows)
	work := func(worker int) {
		for i := worker; i < passes; i += e.workers {
			depth := (seconds*(i+1))/passes - (seconds*i)/passes
			e.pass(e.crew(worker, depth), &fronts[i], &fronts[i+1])
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < e.workers; worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
}

func (e *Engine) crew(worker, depth int) []second {
	for len(e.crews[worker]) < depth {
		e.crews[worker] = append(e.crews[worker], newSecond(&e.room, e.kernel))
	}
	return e.crews[worker][:depth]
}

// pass takes its seconds from the top of the room to the bottom, staying behind
// the pass ahead and telling the one behind how far it may come.
func (e *Engine) pass(seconds []second, ahead, own *front) {
	for i := range seconds {
		seconds[i].next = 0
	}
	for reach, done := 0, 0; done < e.rows; {
		reach = min(reach+e.batch, e.rows)
		ahead.await(reach)
		done = reach
		for i := range seconds {
			done = seconds[i].advance(done)
		}
		own.advance(done)
	}
}
