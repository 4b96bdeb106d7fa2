#include "textflag.h"

// Both kernels are spreadPortable on many cells at once. They divide by
// multiplying: x/5 is x*52429 >> 18 for every 16-bit x.
//
// DI row, SI below, R8 above, R9 here, AX the cell, CX the row's length.
#define ARGUMENTS \
	MOVQ row_base+0(FP), DI;    \
	MOVQ row_len+8(FP), CX;     \
	MOVQ below_base+24(FP), SI; \
	MOVQ above_base+48(FP), R8; \
	MOVQ here_base+72(FP), R9;  \
	MOVL $52429, AX

// func spreadAVX512(row, below, above, here []uint16)
TEXT ·spreadAVX512(SB), NOSPLIT, $0-96
	ARGUMENTS
	VPBROADCASTW AX, Z16
	XORL         AX, AX
	MOVQ         CX, DX
	ANDQ         $-32, DX
	JZ           tail

	PCALIGN $32

whole:
	VPMULHUW  (SI)(AX*2), Z16, Z17
	VPSRLW    $2, Z17, Z17          // the share from below
	VPSLLW    $2, 2(R9)(AX*2), Z18  // four shares given
	VMOVDQU16 (DI)(AX*2), Z19
	VPADDW    (R8)(AX*2), Z19, Z19  // from above
	VPADDW    (R9)(AX*2), Z19, Z19  // from the left
	VPADDW    4(R9)(AX*2), Z19, Z19 // from the right
	VPSUBW    Z18, Z17, Z18
	VPADDW    Z18, Z19, Z19
	VMOVDQU16 Z17, (R8)(AX*2)
	VMOVDQU16 Z19, (DI)(AX*2)
	ADDQ      $32, AX
	CMPQ      AX, DX
	JB        whole

tail:
	// The same for the last few cells. A mask keeps every access inside the
	// row, because another core may be working on the next.
	ANDL        $31, CX
	JZ          done
	MOVL        $1, DX
	SHLL        CX, DX
	DECL        DX
	KMOVD       DX, K1
	VPMULHUW.Z  (SI)(AX*2), Z16, K1, Z17
	VPSRLW      $2, Z17, Z17
	VMOVDQU16.Z 2(R9)(AX*2), K1, Z18
	VPSLLW      $2, Z18, Z18
	VMOVDQU16.Z (DI)(AX*2), K1, Z19
	VPADDW.Z    (R8)(AX*2), Z19, K1, Z19
	VPADDW.Z    (R9)(AX*2), Z19, K1, Z19
	VPADDW.Z    4(R9)(AX*2), Z19, K1, Z19
	VPSUBW      Z18, Z17, Z18
	VPADDW      Z18, Z19, Z19
	VMOVDQU16   Z17, K1, (R8)(AX*2)
	VMOVDQU16   Z19, K1, (DI)(AX*2)

done:
	// Registers 16 and up do not slow SSE code, so no VZEROUPPER is needed.
	RET

// func spreadAVX2(row, below, above, here []uint16)
// The row's length must be a positive multiple of 16.
TEXT ·spreadAVX2(SB), NOSPLIT, $0-96
	ARGUMENTS
	VMOVD        AX, X0
	VPBROADCASTW X0, Y0
	XORL         AX, AX

	PCALIGN $32

whole:
	VPMULHUW (SI)(AX*2), Y0, Y1
	VPSRLW   $2, Y1, Y1
	VMOVDQU  2(R9)(AX*2), Y2
	VPSLLW   $2, Y2, Y2
	VMOVDQU  (DI)(AX*2), Y3
	VPADDW   (R8)(AX*2), Y3, Y3
	VPADDW   (R9)(AX*2), Y3, Y3
	VPADDW   4(R9)(AX*2), Y3, Y3
	VPSUBW   Y2, Y1, Y2
	VPADDW   Y2, Y3, Y3
	VMOVDQU  Y1, (R8)(AX*2)
	VMOVDQU  Y3, (DI)(AX*2)
	ADDQ     $16, AX
	CMPQ     AX, CX
	JB       whole
	VZEROUPPER
	RET
