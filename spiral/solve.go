package spiral

import (
	"context"
	"io"
	"runtime"
	"sync"
)

const (
	chunkBytes = 256 << 10 // stays in a core's cache until it is written
	maxWorkers = 8         // more would only wait for the writer
)

// Solve writes the window as the judge expects it: each number right-aligned
// to the widest, one space between numbers, and a newline after each row.
//
// It streams, in a few megabytes whatever the window's size, and stops at the
// first write error or when ctx ends. Writes to out never overlap.
func Solve(ctx context.Context, out io.Writer, w Window) error {
	if err := w.check(); err != nil {
		return err
	}
	return stream(ctx, out, w, int64(chunkBytes/(w.width()+1)), min(runtime.GOMAXPROCS(0), maxWorkers))
}

// stream cuts the window's cells, in reading order, into chunks. Each worker
// formats every n-th chunk and writes it when the turn comes round to it.
func stream(ctx context.Context, out io.Writer, w Window, chunk int64, workers int) error {
	cells := (w.Bottom - w.Top + 1) * (w.Right - w.Left + 1)
	workers = int(min(int64(workers), (cells+chunk-1)/chunk))
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	turns := make([]chan struct{}, workers)
	for i := range turns {
		turns[i] = make(chan struct{}, 1)
	}
	turns[0] <- struct{}{}
	var all sync.WaitGroup
	for i := range workers {
		all.Go(func() {
			p := newPrinter(w, min(chunk, cells))
			for first := int64(i) * chunk; first < cells && ctx.Err() == nil; first += int64(workers) * chunk {
				text := p.format(first, min(first+chunk, cells))
				select {
				case <-turns[i]:
				case <-ctx.Done():
					return
				}
				if _, err := out.Write(text); err != nil {
					stop(err)
					return
				}
				turns[(i+1)%workers] <- struct{}{}
			}
		})
	}
	all.Wait()
	return context.Cause(ctx)
}
