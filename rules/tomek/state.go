package tomek

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// MarkOf returns the mark that a side plays.
func MarkOf(s game.Side) Cell { return X + Cell(s) }

// Lines returns the ten lines that win: the rows, the columns and the two
// long diagonals.
func Lines() []Line {
	everywhere := Board(slices.Repeat([]Cell{X}, Size*Size))
	return everywhere.linesOf(X)
}

// A State is a game of Tomek at one moment. It implements game.State; a move
// is the name of a point. The zero State is the start of a game without a T.
type State struct {
	board Board
	turn  game.Side
}

// NewState starts a game from any board that Judge accepts, with either side
// to move. A board that is won or full is a finished game.
func NewState(b Board, turn game.Side) (State, error) {
	if _, err := b.Judge(); err != nil {
		return State{}, err
	}
	return State{board: b, turn: turn}, nil
}

// Board returns the board.
func (s State) Board() Board { return s.board }

// Turn returns the side to move.
func (s State) Turn() game.Side { return s.turn }

// String returns the board as ParseBoard reads it. A position does not say who
// is to move, so keep Turn beside it for a set-up board.
func (s State) String() string { return s.board.String() }

// Result says how the game stands. The Points of a win are its winning lines.
func (s State) Result() game.Result {
	verdict, _ := s.board.Judge() // NewState and Play admit no board without a verdict
	switch verdict.Status {
	case Unfinished:
		return game.Result{}
	case Draw:
		return game.Result{Over: true, Drawn: true, Reason: "result.full"}
	}
	result := game.Result{Over: true, Reason: "result.line"}
	if verdict.Status == OWon {
		result.Winner = game.Second
	}
	for _, line := range verdict.Lines {
		for _, p := range line {
			if !slices.Contains(result.Points, p) {
				result.Points = append(result.Points, p)
			}
		}
	}
	return result
}

// Moves returns the empty squares in reading order, or none once the game is over.
func (s State) Moves() []string {
	if s.Result().Over {
		return nil
	}
	var moves []string
	for i, cell := range s.board {
		if cell == Empty {
			moves = append(moves, PointOf(i).String())
		}
	}
	return moves
}

// Play returns the State after a move.
func (s State) Play(move string) (game.State, error) {
	p, ok := game.ParsePoint(move)
	switch {
	case s.Result().Over:
		return nil, diag.New("game.over")
	case !ok || p.Col >= Size || p.Row >= Size:
		return nil, diag.New("game.no-such-point", move)
	case s.board.At(p) != Empty:
		return nil, diag.New("game.taken", move)
	}
	return State{board: s.board.With(p, MarkOf(s.turn)), turn: s.turn.Other()}, nil
}
