package sweep

import "golang.org/x/sys/cpu"

// kernels lists what this processor can run, fastest first.
func kernels() []kernel {
	var found []kernel
	if cpu.X86.HasAVX512BW {
		found = append(found, kernel{"avx512", 32, spreadByWidth})
	}
	if cpu.X86.HasAVX2 {
		found = append(found, kernel{"avx2", 16, rowByRow(16, spreadAVX2)})
	}
	return append(found, portable)
}

func spreadByWidth(rows, below, above, here []uint16) {
	if cols := len(here) - 2; cols <= 64 {
		spreadNarrowAVX512(rows, below, above, here)
	} else {
		spreadAVX512(rows, below, above, here)
	}
}

//go:noescape
func spreadNarrowAVX512(rows, below, above, here []uint16)

//go:noescape
func spreadAVX512(rows, below, above, here []uint16)

//go:noescape
func spreadAVX2(row, below, above, here []uint16)
