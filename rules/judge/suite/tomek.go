package suite

import (
	"slices"
	"strings"
	"sync"

	"sanqi/rules/judge"
	"sanqi/rules/tomek"
)

// The most cases in a file of Code Jam's.
const mostTomekCases = 1000

var tomekProblem = Problem{
	Game:   judge.Tomek,
	Groups: tomekGroups,
	Sample: tomekSample,
	Input: func(t Test) string {
		boards := make([]tomek.Board, len(t))
		for i := range t {
			boards[i] = t[i].Tomek
		}
		return judge.TomekInput(boards...)
	},
	Memory: 128_000 << 10,
	Files:  tomekFiles,
	Layouts: []Layout{
		{"test.layout.last-blank-line", withoutLastNewline},
		{"test.layout.blank-lines", func(input string) string { return strings.ReplaceAll(input, "\n\n", "\n") }},
	},
	Simplest: judge.TomekCase(tomek.Board{}),
	Simpler:  simplerTomek,
	Draw:     drawTomek,
	Query:    func(c judge.Case) string { return "p=" + c.Tomek.String() },
	quiz:     sync.OnceValue(tomekQuiz),
	causes:   tomekCauses,
}

// tomekFiles is how 小x的游戏 sets the problem.
var tomekFiles = Files{In: "game.in", Out: "game.out", MostCases: 110}

// playable returns a board's verdict, and whether play can reach the board.
func playable(board tomek.Board) (tomek.Verdict, bool) {
	verdict, err := board.Judge()
	return verdict, err == nil && board.Warning(verdict) == nil
}

// simplerTomek clears two squares or one, since the counts must stay level.
func simplerTomek(c judge.Case) []judge.Case {
	var twos, ones []judge.Case
	for i := range c.Tomek {
		for j := i; j < len(c.Tomek); j++ {
			board := c.Tomek
			board[i], board[j] = tomek.Empty, tomek.Empty
			switch _, ok := playable(board); {
			case !ok || c.Tomek[i] == tomek.Empty || c.Tomek[j] == tomek.Empty:
			case i == j:
				ones = append(ones, judge.TomekCase(board))
			default:
				twos = append(twos, judge.TomekCase(board))
			}
		}
	}
	return append(ones, twos...)
}

func drawTomek(c judge.Case) Picture {
	verdict, _ := c.Tomek.Judge()
	var cells []Cell
	for i, content := range c.Tomek {
		wins := slices.ContainsFunc(verdict.Lines, func(line tomek.Line) bool { return slices.Contains(line[:], tomek.PointOf(i)) })
		cells = append(cells, Cell{Text: strings.Trim(content.String(), "."), Decides: wins})
	}
	return Picture{Squares, slices.Collect(slices.Chunk(cells, tomek.Size))}
}
