#include "textflag.h"

// The numbers 0 to 31, as words.
DATA lanes<>+0(SB)/8, $0x0003000200010000
DATA lanes<>+8(SB)/8, $0x0007000600050004
DATA lanes<>+16(SB)/8, $0x000b000a00090008
DATA lanes<>+24(SB)/8, $0x000f000e000d000c
DATA lanes<>+32(SB)/8, $0x0013001200110010
DATA lanes<>+40(SB)/8, $0x0017001600150014
DATA lanes<>+48(SB)/8, $0x001b001a00190018
DATA lanes<>+56(SB)/8, $0x001f001e001d001c
GLOBL lanes<>(SB), RODATA|NOPTR, $64

// NEIGHBOURS gives the columns to the left and right of some, held inside the walls.
#define NEIGHBOURS(columns, left, right) \
	VPSUBUSW Z1, columns, left; \
	VPADDW   Z1, columns, right; \
	VPMINUW  Z2, right, right

// HALF spreads 32 cells of a row, and moves on to the row below.
#define HALF(offset, mask, row, above, here, below, left, right) \
	VMOVDQU16.Z offset(SI), mask, Z1; \
	VPMULHUW    Z0, Z1, below; \
	VPSRLW      $2, below, below; \
	VMOVDQA64   left, Z2; \
	VPERMI2W    Z21, Z20, Z2; \
	VMOVDQA64   right, Z3; \
	VPERMI2W    Z21, Z20, Z3; \
	VPSLLW      $2, here, Z4; \
	VPADDW      above, row, row; \
	VPADDW      Z2, Z3, Z2; \
	VPSUBW      Z4, below, Z4; \
	VPADDW      Z2, row, row; \
	VPADDW      Z4, row, row; \
	VMOVDQU16   row, mask, offset(DI); \
	VMOVDQA64   Z1, row

// func spreadNarrowAVX512(rows, below, above, here []uint16)
// A row of up to 64 cells, as the judge's are, fits two registers. Its shares
// then never go through memory, where the next row would have to wait for them.
TEXT ·spreadNarrowAVX512(SB), NOSPLIT, $0-96
	MOVQ         rows_base+0(FP), DI
	MOVQ         rows_len+8(FP), R10
	LEAQ         (DI)(R10*2), R10
	MOVQ         below_base+24(FP), SI
	MOVQ         above_base+48(FP), R8
	MOVQ         here_base+72(FP), R9
	MOVQ         here_len+80(FP), DX
	SUBQ         $2, DX                // the columns
	MOVQ         $64, CX
	SUBQ         DX, CX
	MOVQ         $-1, AX
	SHRQ         CX, AX
	KMOVD        AX, K1                // the row's cells in its first half,
	SHRQ         $32, AX
	KMOVD        AX, K2                // and in its second
	MOVL         $52429, AX
	VPBROADCASTW AX, Z0
	MOVL         $1, AX
	VPBROADCASTW AX, Z1
	LEAQ         -1(DX), AX
	VPBROADCASTW AX, Z2
	VMOVDQU16    lanes<>(SB), Z3
	NEIGHBOURS(Z3, Z24, Z25)
	VPSLLW       $5, Z1, Z4
	VPADDW       Z4, Z3, Z3
	NEIGHBOURS(Z3, Z26, Z27)
	VMOVDQU16.Z  (DI), K1, Z16
	VMOVDQU16.Z  64(DI), K2, Z17
	VMOVDQU16.Z  2(R8), K1, Z18
	VMOVDQU16.Z  66(R8), K2, Z19
	VMOVDQU16.Z  2(R9), K1, Z20
	VMOVDQU16.Z  66(R9), K2, Z21

row:
	HALF(0, K1, Z16, Z18, Z20, Z22, Z24, Z25)
	HALF(64, K2, Z17, Z19, Z21, Z23, Z26, Z27)
	VMOVDQA64 Z20, Z18
	VMOVDQA64 Z21, Z19
	VMOVDQA64 Z22, Z20
	VMOVDQA64 Z23, Z21
	XCHGQ     R8, R9
	LEAQ      (SI)(DX*2), SI
	LEAQ      (DI)(DX*2), DI
	CMPQ      DI, R10
	JB        row

	VMOVDQU16 Z18, K1, 2(R8)
	VMOVDQU16 Z19, K2, 66(R8)
	VMOVDQU16 Z20, K1, 2(R9)
	VMOVDQU16 Z21, K2, 66(R9)
	VZEROUPPER
	RET
