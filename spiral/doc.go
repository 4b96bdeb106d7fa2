// Package spiral prints a window of the number spiral (Baekjoon 1022).
//
// 1 stands at (0, 0), 2 to its right and 3 above that, and the numbers go on
// counter-clockwise. Rows grow downward.
//
// [At] gives one cell. [Parse] reads a [Window], [Solve] writes it as the judge
// expects, and [Window.Walk] steps through its cells in number order.
package spiral
