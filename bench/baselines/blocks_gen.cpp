// A random board within the judge's limits, for the shell loop. The seed is the argument.
#include <cstdio>
#include <cstdlib>
int board[12][12];
int main(int, char** argv) {
  srand(atoi(argv[1]));
  int n = 4 + rand() % 9, count = 0;
  for (int tries = n * n; tries--;) {
    // Three cells in a line, and a fourth beside any of them: an L, a J or a T.
    int r = rand() % n, c = rand() % n, down = rand() % 2, at = rand() % 3, side = rand() % 2 * 2 - 1;
    int y[] = {r, r + down, r + 2 * down, down ? r + at : r + side};
    int x[] = {c, c + !down, c + 2 * !down, down ? c + side : c + at};
    bool fits = true;
    for (int i = 0; i < 4; i++) fits = fits && y[i] >= 0 && y[i] < n && x[i] >= 0 && x[i] < n && !board[y[i]][x[i]];
    count += fits;
    for (int i = 0; fits && i < 4; i++) board[y[i]][x[i]] = count;
  }
  printf("%d\n", n);
  for (int i = 0; i < n * n; i++) printf("%d%c", board[i / n][i % n], (i + 1) % n ? ' ' : '\n');
}
