// The spiral by its closed form.
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <string>
using namespace std;

int at(int r, int c) {
  int n = max(abs(r), abs(c));
  return (2 * n + 1) * (2 * n + 1) - (r == n ? n - c : c == -n ? 3 * n - r : r == -n ? 5 * n + c : 7 * n + r);
}

int main() {
  int r1, c1, r2, c2;
  cin >> r1 >> c1 >> r2 >> c2;
  int width = to_string(max({at(r1, c1), at(r1, c2), at(r2, c1), at(r2, c2)})).size();
  for (int r = r1; r <= r2; r++)
    for (int c = c1; c <= c2; c++) cout << setw(width) << at(r, c) << (c < c2 ? ' ' : '\n');
}
