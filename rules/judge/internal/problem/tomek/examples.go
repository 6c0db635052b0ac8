package tomek

import (
	"strings"

	"sanqi/rules/tomek"
)

// Examples returns the six boards of the problem's sample.
func Examples() []tomek.Board {
	var boards []tomek.Board
	for position := range strings.FieldsSeq(`
		XXXT/..../OO../.... XOXT/XXOO/OXOX/XXOO XOX./OX../..../....
		OOXX/OXXX/OX.T/O..O XXXO/..O./.O../T... OXXX/XO../..O./...O`) {
		board, _ := tomek.ParseBoard(position) // a test holds them to their answers
		boards = append(boards, board)
	}
	return boards
}
