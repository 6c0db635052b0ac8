package pbrain

import (
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// open answers SWAP2BOARD: with stones, or with SWAP to take the colour that moved last.
// The stones then stay on the board, so that TURN can follow.
func (b *brain) open(stones []game.Point) (string, error) {
	if b.unknownRule != nil {
		return "", b.unknownRule
	}
	began, size, rules := time.Now(), b.board.Size(), gomoku.Definition()
	s, err := swap2After(stones, size, b.rule)
	if err != nil {
		return "", err
	}
	b.prepare()
	const mostSteps = 3
	seat, budget := rules.Seating(s).ToAct, b.allowance()/mostSteps
	if b.nodes > 0 {
		budget = min(budget, time.Duration(min(b.nodes, math.MaxInt32))*time.Microsecond)
	}
	var placed []string
	for len(s.Steps()) > 0 && rules.Seating(s).ToAct == seat {
		move := b.engine.Move(s, engine.Levels, rand.Uint64(), max(budget, 1))
		s, err = play(s, move)
		if err != nil {
			return "", err
		}
		if p, ok := game.ParsePoint(move); ok {
			placed = append(placed, formatPoint(p, size))
		}
	}
	b.board, b.left = s.Board(), b.left-time.Since(began)
	if rules.Seating(s).Sides[seat] == game.Second {
		b.board = exchanged(b.board)
	}
	if placed == nil {
		return "SWAP", nil
	}
	return strings.Join(placed, " "), nil
}

// swap2After returns the game after none, three or five stones.
func swap2After(stones []game.Point, size int, rule gomoku.Rule) (gomoku.State, error) {
	if n := len(stones); n != 0 && n != 3 && n != 5 {
		return gomoku.State{}, diag.New("engine.swap2-stones", n)
	}
	var err error
	s := gomoku.NewGame(size, rule, gomoku.Swap2)
	for i := 0; i < len(stones) && err == nil; i++ {
		if i == 3 {
			s, _ = play(s, gomoku.AddTwo) // which is legal after three stones
		}
		s, err = play(s, stones[i].String())
	}
	return s, err
}

func play(s gomoku.State, move string) (gomoku.State, error) {
	after, err := s.Play(move)
	if err != nil {
		return s, err
	}
	return after.(gomoku.State), nil
}
