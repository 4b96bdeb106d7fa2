"""Exits 0 if the input keeps every rule of the statement, and otherwise does not."""

import sys

header, *grid = (line.split() for line in sys.stdin)
rows, cols = map(int, header)
assert 2 <= rows <= 30 and 2 <= cols <= 30, "a side is outside 2..30"
assert [len(row) for row in grid] == [cols] * rows, "the grid is not R by C"
assert all(cell in ("0", "1") for row in grid for cell in row), "a cell is neither 0 nor 1"
