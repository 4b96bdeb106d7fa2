// Package dust solves the room of drifting dust (Baekjoon 17144, and
// Codetree's 시공의 돌풍).
//
// A room is a grid of amounts of dust, with a two-cell purifier on its left
// wall. Each second the dust spreads, and then the purifier's wind moves it
// round two loops. The answer is the dust left after a number of seconds.
//
// [Parse] or [NewRoom] makes a room, and [Solve] answers for it. To watch it
// happen, call [Room.Spread] and [Room.Blow] in turn. They are in rules.go,
// written to be read as the model answer. Rows and columns count from 0.
package dust
