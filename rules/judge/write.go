package judge

import (
	"strconv"

	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
	"sanqi/rules/tomek"
)

// gomokuDigits holds the problem's digit for each gomoku.Stone.
const gomokuDigits = "021"

// TomekInput writes boards as the problem's input: their number, then four
// rows and a blank line for each.
func TomekInput(boards ...tomek.Board) string {
	text := []byte(strconv.Itoa(len(boards)) + "\n")
	for _, board := range boards {
		text = append(appendTomek(text, board), '\n')
	}
	return string(text)
}

// GomokuInput writes boards as the problem's input: rows of 0, 1 (white) and
// 2 (black), with a blank line between boards. Only a board of
// gomoku.JudgeSize can be read back.
func GomokuInput(boards ...gomoku.Board) string {
	var text []byte
	for i := range boards {
		if i > 0 {
			text = append(text, '\n')
		}
		text = appendGomoku(text, &boards[i])
	}
	return string(text)
}

func appendTomek(text []byte, board tomek.Board) []byte {
	for i, cell := range board {
		text = append(text, cell.String()...)
		if i%tomek.Size == tomek.Size-1 {
			text = append(text, '\n')
		}
	}
	return text
}

func appendGomoku(text []byte, board *gomoku.Board) []byte {
	for p, stone := range board.All() {
		after := byte(' ')
		if p.Col == board.Size()-1 {
			after = '\n'
		}
		text = append(text, gomokuDigits[stone], after)
	}
	return text
}

func appendJunqi(text []byte, attacker, defender junqi.Kind) []byte {
	return append(text, attacker.String()[0], ' ', defender.String()[0], '\n')
}
