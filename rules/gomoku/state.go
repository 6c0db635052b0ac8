package gomoku

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// Pass is the move that places no stone. It is legal once the opening rule
// is done with, and Black's only move when every empty point is forbidden. Two in a
// row draw the game.
const Pass = "pass"

// A State is a game of Gomoku at one moment. It implements game.State; a move
// is the name of a point, Pass, a set-up that SetUp gives, or what a Step takes.
type State struct {
	board  Board
	turn   game.Side
	rule   Rule
	empty  int          // the number of empty points
	passes int          // the number of passes that have just been played
	five   []game.Point // the winning rows, if any
	foul   []game.Point // the forbidden move that a record has forced, if any

	progress *progress // nil without an opening rule
}

// NewState starts a game from any board, with either side to move. A board on
// which one player already has a winning row is a finished game; one on which
// both have is an error.
func NewState(b Board, turn game.Side, rule Rule) (State, error) {
	s := State{board: b, turn: turn, rule: rule, empty: b.Count(Empty)}
	for line := range b.spans() {
		if !rule.Wins(line.stone, line.n) {
			continue
		}
		if s.five != nil && b.At(s.five[0]) != line.stone {
			return State{}, diag.New("game.two-fives")
		}
		s.five = addPoints(s.five, line.points())
	}
	return s, nil
}

// Board returns a copy of the board.
func (s State) Board() Board { return s.board }

// Rule returns the rule of the game.
func (s State) Rule() Rule { return s.rule }

// Turn returns the side to move.
func (s State) Turn() game.Side { return s.turn }

// String returns the position as ParsePosition reads it, with the side to move.
func (s State) String() string { return s.board.String() + " " + StoneOf(s.turn).String() }

// Result says how the game stands. The Points of a win are its winning rows.
func (s State) Result() game.Result {
	switch {
	case s.foul != nil:
		return game.Result{Over: true, Winner: game.Second, Reason: "result.foul", Points: slices.Clone(s.foul)}
	case s.five != nil:
		return game.Result{Over: true, Winner: s.board.At(s.five[0]).Side(), Reason: "result.five", Points: slices.Clone(s.five)}
	case s.empty == 0:
		return game.Result{Over: true, Drawn: true, Reason: "result.full"}
	case s.passes == 2:
		return game.Result{Over: true, Drawn: true, Reason: "result.passes"}
	}
	return game.Result{}
}

// Moves returns the points that may be played, in reading order, and then Pass.
func (s State) Moves() []string {
	if s.Result().Over {
		return nil
	}
	if len(s.Steps()) > 0 {
		return s.stepMoves()
	}
	moves := make([]string, 0, s.empty+1)
	for p, stone := range s.board.All() {
		if stone == Empty && s.board.allows(p, StoneOf(s.turn), s.rule) {
			moves = append(moves, p.String())
		}
	}
	return append(moves, Pass)
}

// Play returns the State after a move. For a forbidden point the error is the
// Diagnostic of its Foul.
func (s State) Play(move string) (game.State, error) {
	switch {
	case game.IsSetUp(move):
		return s.playSetUp(move)
	case s.Result().Over:
		return nil, diag.New("game.over")
	case len(s.Steps()) > 0:
		return s.playStep(move)
	case move == Pass:
		s.turn, s.passes = s.turn.Other(), s.passes+1
		return s, nil
	}
	after, err := s.place(move)
	if err != nil {
		return nil, err
	}
	return after, nil
}

// place puts a stone of the side to move on the point with a name.
func (s State) place(name string) (State, error) {
	p, err := s.emptyPoint(name)
	if err != nil {
		return s, err
	}
	stone := StoneOf(s.turn)
	if s.rule.restricts(stone) {
		if foul, forbidden := s.board.Forbidden(p); forbidden {
			return s, foul.Diagnostic()
		}
	}
	s.board.Set(p, stone)
	s.turn, s.empty, s.passes = s.turn.Other(), s.empty-1, 0
	s.five = s.board.winningRows(p, stone, s.rule)
	return s, nil
}

func (s State) emptyPoint(name string) (game.Point, error) {
	p, ok := game.ParsePoint(name)
	switch {
	case !ok || !s.board.Contains(p):
		return p, diag.New("game.no-such-point", name)
	case s.board.At(p) != Empty:
		return p, diag.New("game.taken", name)
	}
	return p, nil
}
