// The block game by trying every piece until nothing changes: the shell loop's reference.
#include <algorithm>
#include <cstdio>
int n, board[50][50];
bool take(int k) {
  int top = n, left = n, bottom = -1, right = -1;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (board[r][c] == k) top = std::min(top, r), left = std::min(left, c), bottom = r, right = std::max(right, c);
  for (int r = top; r <= bottom; r++)
    for (int c = left; c <= right; c++)
      for (int above = 0; above <= r && board[r][c] != k; above++)
        if (board[above][c]) return false;
  for (int r = top; r <= bottom; r++) std::fill(board[r] + left, board[r] + right + 1, 0);
  return true;
}
int main() {
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n * n; i++)
    if (scanf("%d", &board[i / n][i % n]) != 1) return 1;
  int removed = 0;
  for (int i = 0; i < n * n; i++)
    if (board[i / n][i % n] && take(board[i / n][i % n])) removed++, i = -1;
  printf("%d\n", removed);
}
