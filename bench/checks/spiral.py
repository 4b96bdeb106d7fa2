"""The spiral by its closed form."""


def at(row: int, col: int) -> int:
    n = max(abs(row), abs(col))
    back = n - col if row == n else 3 * n - row if col == -n else 5 * n + col if row == -n else 7 * n + row
    return (2 * n + 1) * (2 * n + 1) - back


r1, c1, r2, c2 = map(int, input().split())
width = len(str(max(at(r1, c1), at(r1, c2), at(r2, c1), at(r2, c2))))
for r in range(r1, r2 + 1):
    print(" ".join(str(at(r, c)).rjust(width) for c in range(c1, c2 + 1)))
