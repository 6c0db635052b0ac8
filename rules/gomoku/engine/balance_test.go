package engine_test

import (
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

func TestBalanceComesCloseToItsTarget(t *testing.T) {
	e := engine.New(1 << 20)
	for _, c := range []struct {
		pos    engine.Position
		stones int
		target int
	}{
		{setUp(gomoku.Freestyle, game.First, "", ""), 1, 0},
		{setUp(gomoku.Freestyle, game.First, "h8", "i9"), 1, 0},
		{setUp(gomoku.Renju, game.First, "h8", "h9"), 1, 0},
		{setUp(gomoku.Standard, game.Second, "h8 i7", "a1"), 2, -300},
		{setUp(gomoku.Standard, game.Second, "h8 i7", "i9"), 2, 0},
	} {
		r := e.Balance(c.pos, engine.BalanceQuery{Limits: engine.Limits{Nodes: 150_000}, Pair: c.stones == 2, Target: c.target})
		score := e.Search(c.pos.After(r.Line[:c.stones]...), engine.Limits{Nodes: 10_000}).Score
		if c.stones == 1 {
			score = -score
		}
		if score < c.target-100 || score > c.target+100 || r.Nodes > 150_100 {
			t.Errorf("for %d, %+v leaves a score of %d", c.target, r, score)
		}
	}
}

func TestBalanceBlocksAFour(t *testing.T) {
	pos := setUp(gomoku.Freestyle, game.Second, "a1 b1 c1 d1", "h8 o1 o15")
	r := engine.New(1<<20).Balance(pos, engine.BalanceQuery{Limits: engine.Limits{Depth: 2}})
	if r.Move.String() != "e1" {
		t.Errorf("%+v", r)
	}
}

func TestBalanceEndsByItselfWhenEveryMoveLoses(t *testing.T) {
	pos := setUp(gomoku.Freestyle, game.Second, "e8 f8 g8 h8", "a1 o1 o15")
	r := engine.New(1<<20).Balance(pos, engine.BalanceQuery{Limits: engine.Limits{Nodes: 1 << 50}})
	if r.WinIn != -2 {
		t.Errorf("%+v", r)
	}
}

func TestBalancePlacesNoStoneOnABlockedOrForbiddenPoint(t *testing.T) {
	pos, e := setUp(gomoku.Renju, game.First, "f8 g8 h9 h10", "a1 a15 o1 o15"), engine.New(1<<20)
	var blocked []game.Point
	for p := range pos.Board.All() {
		if name := p.String(); name != "h8" && name != "b2" {
			blocked = append(blocked, p)
		}
	}
	e.Control(engine.Controls{Blocked: blocked})
	r := e.Balance(pos, engine.BalanceQuery{Limits: engine.Limits{Nodes: 1000}, Pair: true})
	if len(r.Line) < 2 || r.Line[0].String() != "b2" || r.Line[1].String() != "h8" {
		t.Errorf("%+v", r)
	}
}
