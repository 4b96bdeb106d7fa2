#include "textflag.h"

// func spreadNEON(row, below, above, here []uint16)
// It is spreadCells for a positive multiple of 8 cells, and divides by
// multiplying: x/5 is x*52429 >> 18 for every 16-bit x.
TEXT ·spreadNEON(SB), NOSPLIT, $0-96
	MOVD row_base+0(FP), R0
	MOVD row_len+8(FP), R6
	MOVD below_base+24(FP), R1
	MOVD above_base+48(FP), R2
	MOVD here_base+72(FP), R3  // the shares on the left,
	ADD  $2, R3, R4            // the cells' own,
	ADD  $4, R3, R5            // and those on the right
	MOVD $52429, R7
	VDUP R7, V0.H8

eight:
	VLD1.P 16(R1), [V1.H8]
	WORD   $0x2e60c022         // umull  v2.4s, v1.4h, v0.4h (the assembler has no name for it)
	WORD   $0x6e60c023         // umull2 v3.4s, v1.8h, v0.8h
	VUZP2  V3.H8, V2.H8, V1.H8 // the high halves
	VUSHR  $2, V1.H8, V1.H8    // the share from below
	VLD1   (R0), [V4.H8]
	VLD1   (R2), [V5.H8]
	VLD1.P 16(R3), [V6.H8]
	VLD1.P 16(R4), [V7.H8]
	VLD1.P 16(R5), [V8.H8]
	VSHL   $2, V7.H8, V7.H8    // four shares given
	VADD   V5.H8, V4.H8, V4.H8
	VADD   V8.H8, V6.H8, V6.H8
	VSUB   V7.H8, V1.H8, V7.H8
	VADD   V6.H8, V4.H8, V4.H8
	VADD   V7.H8, V4.H8, V4.H8
	VST1.P [V1.H8], 16(R2)
	VST1.P [V4.H8], 16(R0)
	SUBS   $8, R6
	BGT    eight
	RET
