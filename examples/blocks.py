"""The block game, with one mistake. Try: gridlab check blocks examples/blocks.py"""

from __future__ import annotations


def can_remove(board: list[list[int]], cells: list[tuple[int, int]]) -> bool:
    top, bottom = cells[0][0], cells[-1][0]
    left = min(cells[0][1], cells[1][1])
    right = max(col for _, col in cells)
    holes = [(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1) if (r, c) not in cells]
    return all(board[above][c] == 0 for r, c in holes for above in range(r + 1))


def solution(board: list[list[int]]) -> int:
    pieces: dict[int, list[tuple[int, int]]] = {}
    for r, row in enumerate(board):
        for c, number in enumerate(row):
            if number:
                pieces.setdefault(number, []).append((r, c))
    removed = 0
    while free := [number for number, cells in pieces.items() if can_remove(board, cells)]:
        for r, c in pieces.pop(free[0]):
            board[r][c] = 0
        removed += 1
    return removed
