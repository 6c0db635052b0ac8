package game

import "strings"

// Choice begins each move that leaves the board alone and only decides how the game
// goes on, such as the exchange of colours under an opening rule. A State takes and
// lists such a move like any other, but people give it no number.
const Choice = "choose-"

// IsChoice reports whether a move is a Choice.
func IsChoice(move string) bool { return strings.HasPrefix(move, Choice) }
