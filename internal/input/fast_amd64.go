package input

import "golang.org/x/sys/cpu"

// lanes tells plainAVX512 where the four digits of each of 16 numbers go.
var lanes = func() (l struct{ index, number, previous, offset [64]int8 }) {
	for i := range int8(64) {
		l.index[i], l.number[i], l.previous[i], l.offset[i] = i, i/4, i/4-1, i%4-4
	}
	return l
}()

// plainVectors is plainWords for numbers of up to four digits, 16 at a time. It
// leaves the last few of dst and of text unread.
func plainVectors(dst []uint16, text []byte) (n, at int) {
	if !cpu.X86.HasAVX512BW || !cpu.X86.HasAVX512VBMI || !cpu.X86.HasAVX512VBMI2 || !cpu.X86.HasBMI2 {
		return 0, 0
	}
	return plainAVX512(dst, text, &lanes.index)
}

//go:noescape
func plainAVX512(dst []uint16, text []byte, lanes *[64]int8) (n, at int)
