// The block game, as a function.

/** @param {number[][]} board */
function solution(board) {
  /** @type {Map<number, number[][]>} */
  const pieces = new Map();
  board.forEach((row, r) => row.forEach((k, c) => k && pieces.set(k, [...(pieces.get(k) ?? []), [r, c]])));
  const before = pieces.size;
  for (let size = -1; size !== pieces.size; ) {
    size = pieces.size;
    for (const [k, cells] of pieces) {
      const cols = cells.map((cell) => cell[1]);
      let free = true;
      for (let r = cells[0][0]; r <= cells[3][0]; r++)
        for (let c = Math.min(...cols); c <= Math.max(...cols); c++)
          for (let above = 0; above <= r && board[r][c] !== k; above++) free &&= board[above][c] === 0;
      if (free && pieces.delete(k)) for (const [r, c] of cells) board[r][c] = 0;
    }
  }
  return before - pieces.size;
}

// The shell loop needs a driver. gridlab calls the function without it.
if (require.main === module) {
  const rows = require("fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
  console.log(String(solution(rows.map((row) => row.split(" ").map(Number)))));
}
