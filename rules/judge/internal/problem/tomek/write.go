package tomek

import (
	"strconv"

	"sanqi/rules/tomek"
)

// Input writes boards as the problem's input: their number, then four
// rows and a blank line for each.
func Input(boards ...tomek.Board) string {
	text := []byte(strconv.Itoa(len(boards)) + "\n")
	for _, board := range boards {
		text = append(appendBoard(text, board), '\n')
	}
	return string(text)
}

func appendBoard(text []byte, board tomek.Board) []byte {
	for i, cell := range board {
		text = append(text, cell.String()...)
		if i%tomek.Size == tomek.Size-1 {
			text = append(text, '\n')
		}
	}
	return text
}
