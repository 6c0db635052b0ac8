package suite

import (
	"slices"
	"strings"
	"sync"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge"
)

var gomokuProblem = Problem{
	Game:     judge.Gomoku,
	Groups:   gomokuGroups,
	Sample:   gomokuSample,
	Input:    concatenate,
	Memory:   128_000 << 10, // the problem states no limit, so it gets the larger of the other two
	Layouts:  []Layout{{"test.layout.last-newline", withoutLastNewline}},
	Simplest: judge.GomokuCase(gomoku.NewBoard(size)),
	Simpler:  simplerGomoku,
	Draw:     drawGomoku,
	Query:    func(c judge.Case) string { return "p=" + c.Gomoku.String() },
	quiz:     sync.OnceValue(gomokuQuiz),
	causes:   gomokuCauses,
}

// keepsToStatement reports whether a board keeps the statement's promises: no five, and
// at most one four with an empty end. So the order of a search cannot matter.
func keepsToStatement(board *gomoku.Board) bool {
	danger := board.Danger()
	return danger.Five == nil && len(danger.Fours) <= 1
}

// liveFour returns the four that is a board's answer, or one whose Stone is Empty.
func liveFour(board *gomoku.Board) gomoku.LiveFour {
	return append(board.Danger().Fours, gomoku.LiveFour{})[0]
}

// bystanders returns the stones that are not of the live four.
func bystanders(board *gomoku.Board) (points []game.Point) {
	four := liveFour(board)
	for p, stone := range board.All() {
		if stone != gomoku.Empty && (stone != four.Stone || !slices.Contains(four.Points[:], p)) {
			points = append(points, p)
		}
	}
	return points
}

// simplerGomoku takes away all the bystanders, each half of them, each quarter
// and so on. Last it takes the live four, or one stone of it.
func simplerGomoku(c judge.Case) (simpler []judge.Case) {
	remove := func(points []game.Point) {
		board := c.Gomoku
		for _, p := range points {
			board.Set(p, gomoku.Empty)
		}
		if keepsToStatement(&board) {
			simpler = append(simpler, judge.GomokuCase(board))
		}
	}
	others := bystanders(&c.Gomoku)
	for n := len(others); n > 0; n /= 2 {
		for part := range slices.Chunk(others, n) {
			remove(part)
		}
	}
	if four := liveFour(&c.Gomoku); four.Stone != gomoku.Empty {
		remove(four.Points[:])
		for i := range four.Points {
			remove(four.Points[i : i+1])
		}
	}
	return simpler
}

// drawGomoku marks the live four and its empty ends, or else the fours that have none.
func drawGomoku(c judge.Case) Picture {
	four := liveFour(&c.Gomoku)
	var cells []Cell
	for i, digit := range strings.Fields(c.String()) {
		at := spot{i / size, i % size}
		decides := slices.Contains(four.Points[:], at.point()) || slices.Contains(four.Ends, at.point())
		if four.Stone == gomoku.Empty {
			decides = inFour(&c.Gomoku, at)
		}
		cells = append(cells, Cell{Text: strings.Trim(digit, "0"), IsDark: digit == "2", Decides: decides})
	}
	return Picture{Stones, slices.Collect(slices.Chunk(cells, size))}
}
