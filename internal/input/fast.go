package input

import (
	"encoding/binary"
	"math/bits"
)

// Plain reads numbers into dst for as long as they are spelled the usual way
// (up to five digits, then one space) and are at most limit. It returns how many
// it read and leaves anything else to Next, which gives the same numbers about
// five times slower.
func (s *Scanner) Plain(dst []uint16, limit uint16) int {
	const ones = 0x0101010101010101
	text, at, n := s.text, 0, 0
	for ; n < len(dst) && at+8 <= len(text); n++ {
		// Eight characters at once, with no branch on the number's length.
		word := binary.LittleEndian.Uint64(text[at:at+8]) ^ '0'*ones
		others := (word + (0x80-10)*ones | word) & (0x80 * ones)
		width := uint(bits.TrailingZeros64(others)) &^ 7
		if width-8 > 32 || byte(word>>(width&63)) != ' '^'0' {
			break
		}
		value := joinDigits(word << (-width & 63))
		if value > uint64(limit) {
			break
		}
		dst[n] = uint16(value)
		at += int(width/8) + 1
	}
	s.text = text[at:]
	s.place.Column += at
	return n
}

// joinDigits turns eight digits, one a byte, into their number: pairs first,
// then fours, then all.
func joinDigits(digits uint64) uint64 {
	digits = digits * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	digits = digits * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return digits * (10000<<32 + 1) >> 32
}
