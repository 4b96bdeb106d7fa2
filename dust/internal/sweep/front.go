package sweep

import (
	"runtime"
	"sync/atomic"
	"time"
)

// front is the number of rows that a pass has finished with.
type front struct {
	rows atomic.Int64
	_    [56]byte // a cache line to itself, so that cores do not fight over it
}

func (f *front) advance(rows int) { f.rows.Store(int64(rows)) }

// await returns once the given rows are finished. The wait is nearly always a
// few microseconds, less than it takes to wake a thread, so it spins first.
func (f *front) await(rows int) {
	for tries := 0; f.rows.Load() < int64(rows); tries++ {
		if tries < 2000 {
			runtime.Gosched()
		} else {
			time.Sleep(50 * time.Microsecond)
		}
	}
}
