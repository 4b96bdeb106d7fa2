// A random window within the judge's limits, for the shell loop. The seed is the argument.
#include <cstdio>
#include <cstdlib>
int main(int, char** argv) {
  srand(atoi(argv[1]));
  int r = rand() % 121 - 60, c = rand() % 121 - 60, rows = rand() % 50, cols = rand() % 5;
  printf("%d %d %d %d\n", r, c, r + rows, c + cols);
}
