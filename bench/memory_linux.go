package main

import (
	"os"
	"syscall"
)

// peakMemory is an upper bound: Linux starts a child's peak at its parent's.
func peakMemory(state *os.ProcessState) int64 {
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss) << 10
}
