package setup

import (
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/screen/verdict"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge"
	"sanqi/rules/tomek"
)

// The brushes that every game has. The others are pieces.
const (
	inTurn = "auto"
	eraser = "."
)

// A position is a board that is being set up, for either game.
type position interface {
	// String returns the position as the address holds it.
	String() string
	// next returns the piece of the side to move.
	next() string
	// paint returns the position with piece, or the eraser's ".", at p.
	paint(p game.Point, piece string) position
	// move returns the position after the side to move has played at p.
	move(p game.Point) position
	// cleared returns an empty board of the same size.
	cleared() position
	verdict(i18n.Lang) verdict.Verdict
	// input returns the board in the problem's format, or "" if it has none.
	input() string
}

// A kit is what the screen needs to know about one game.
type kit struct {
	pieces   []string
	empty    position
	parse    func(string) (position, error)
	examples func() []position
	aimed    bool // its points are smaller than a finger
}

var kits = map[string]kit{
	"tomek": {
		pieces: []string{"X", "O", "T"},
		empty:  tomekPosition{},
		parse: func(s string) (position, error) {
			b, err := tomek.ParseBoard(s)
			return tomekPosition{b}, err
		},
		examples: func() (all []position) {
			for _, b := range judge.TomekExamples() {
				all = append(all, tomekPosition{b})
			}
			return all
		},
	},
	"gomoku": {
		pieces: []string{"x", "o"},
		empty:  gomokuPosition{board: gomoku.NewBoard(gomoku.JudgeSize)},
		parse: func(s string) (position, error) {
			b, turn, err := gomoku.ParsePosition(s)
			return gomokuPosition{b, turn}, err
		},
		examples: func() (all []position) {
			for _, b := range judge.GomokuExamples() {
				all = append(all, gomokuPosition{b, b.Turn()})
			}
			return all
		},
		aimed: true,
	},
}

type tomekPosition struct{ board tomek.Board }

func (t tomekPosition) String() string { return t.board.String() }
func (t tomekPosition) next() string   { return tomek.MarkOf(t.board.Turn()).String() }

func (t tomekPosition) paint(p game.Point, piece string) position {
	cell := tomek.Cell(strings.Index(".XOT", piece))
	for i, old := range t.board {
		if cell == tomek.T && old == tomek.T { // there is one T, so painting it moves it
			t.board[i] = tomek.Empty
		}
	}
	return tomekPosition{t.board.With(p, cell)}
}

func (t tomekPosition) move(p game.Point) position {
	if t.board.At(p) != tomek.Empty {
		return t
	}
	return t.paint(p, t.next())
}

func (t tomekPosition) cleared() position                   { return tomekPosition{} }
func (t tomekPosition) verdict(l i18n.Lang) verdict.Verdict { return verdict.Tomek(l, t.board) }
func (t tomekPosition) input() string                       { return judge.TomekInput(t.board) }

type gomokuPosition struct {
	board gomoku.Board
	turn  game.Side
}

// String names the side to move only where the counts would give the other.
func (g gomokuPosition) String() string {
	if g.turn == g.board.Turn() {
		return g.board.String()
	}
	return g.board.String() + " " + g.next()
}

func (g gomokuPosition) next() string { return gomoku.StoneOf(g.turn).String() }

func (g gomokuPosition) paint(p game.Point, piece string) position {
	g.board.Set(p, gomoku.Stone(strings.Index(".xo", piece)))
	g.turn = g.board.Turn()
	return g
}

func (g gomokuPosition) move(p game.Point) position {
	if g.board.At(p) == gomoku.Empty {
		g.board.Set(p, gomoku.StoneOf(g.turn))
		g.turn = g.turn.Other()
	}
	return g
}

func (g gomokuPosition) cleared() position {
	return gomokuPosition{board: gomoku.NewBoard(g.board.Size())}
}

func (g gomokuPosition) verdict(l i18n.Lang) verdict.Verdict { return verdict.Gomoku(l, &g.board) }

func (g gomokuPosition) input() string {
	if g.board.Size() != gomoku.JudgeSize {
		return ""
	}
	return judge.GomokuInput(g.board)
}
