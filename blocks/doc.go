// Package blocks solves Kakao's block game (Programmers 42894).
//
// A square board holds L, J and T pieces, which never move. The player drops
// 1×1 black blocks down the columns, and a piece vanishes when they fill the two
// holes of its 2×3 or 3×2 box. The answer is how many pieces can be removed.
//
// [Parse] or [NewBoard] makes a board, and [Solve] answers for it.
// [Board.Fates] steps through the pieces: the order of removal, and why each of
// the others stays. Rows and columns count from 0.
package blocks
