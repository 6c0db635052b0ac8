package game

import "strings"

// Event begins each move that no player makes on the board, but that befalls a seat in
// a game that may go on: it leaves the game, or misses its turn. A State does not list
// such a move among its Moves, and people give it no number.
const Event = "event-"

// IsEvent reports whether a move is an Event.
func IsEvent(move string) bool { return strings.HasPrefix(move, Event) }
