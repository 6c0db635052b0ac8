package gomoku

import "sanqi/rules/gomoku"

// Input writes boards as the problem's input: rows of 0, 1 (white) and
// 2 (black), with a blank line between boards. Only a board of
// gomoku.JudgeSize can be read back.
func Input(boards ...gomoku.Board) string {
	var text []byte
	for i := range boards {
		if i > 0 {
			text = append(text, '\n')
		}
		text = appendBoard(text, &boards[i])
	}
	return string(text)
}

func appendBoard(text []byte, board *gomoku.Board) []byte {
	for p, stone := range board.All() {
		after := byte(' ')
		if p.Col == board.Size()-1 {
			after = '\n'
		}
		text = append(text, digits[stone], after)
	}
	return text
}
