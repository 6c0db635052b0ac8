package engine_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

func positionAfter(moves string) engine.Position {
	pos := engine.Position{Board: gomoku.NewBoard(15)}
	for name := range strings.FieldsSeq(moves) {
		p, _ := game.ParsePoint(name)
		pos.Board.Set(p, gomoku.StoneOf(pos.Turn))
		pos.Turn = pos.Turn.Other()
	}
	return pos
}

func TestAnalyseGivesDifferentMovesBestFirst(t *testing.T) {
	e, pos := engine.New(0), positionAfter("h8 i9 i7 g9")
	for _, nodes := range []int64{1, 50, 700, 20_000} {
		var rounds [][]engine.Result
		q := engine.Query{Limits: engine.Limits{Nodes: nodes}, Moves: 4, Progress: func(r []engine.Result) { rounds = append(rounds, r) }}
		last := e.Analyse(pos, q)
		if nodes > 1000 && len(rounds) < 2 {
			t.Errorf("%d nodes gave %d rounds", nodes, len(rounds))
		}
		for _, results := range append(rounds, last) {
			seen := map[game.Point]bool{}
			for i, r := range results {
				seen[r.Move] = true
				if r.Line[0] != r.Move || i > 0 && r.Score > results[i-1].Score {
					t.Errorf("%d nodes: %+v", nodes, results)
				}
			}
			if len(seen) != 4 {
				t.Errorf("%d nodes: %+v", nodes, results)
			}
		}
		if again := e.Analyse(pos, q); !reflect.DeepEqual(again, last) {
			t.Errorf("%d nodes: %+v, and then %+v", nodes, last, again)
		}
	}
}

func TestAnalyseFindsBothOpenFours(t *testing.T) {
	var wins []string
	for _, r := range engine.New(0).Analyse(positionAfter("h8 a1 i8 a15 j8 o1"), engine.Query{Limits: engine.Limits{Depth: 3}, Moves: 3}) {
		if r.WinIn == 3 && r.Chance() > 0.999 {
			wins = append(wins, r.Move.String())
		}
	}
	slices.Sort(wins)
	if !slices.Equal(wins, []string{"g8", "k8"}) {
		t.Errorf("wins in 3: %v", wins)
	}
}

func TestAnalyseLeavesAMoveOut(t *testing.T) {
	e := engine.New(0)
	q := engine.Query{Limits: engine.Limits{Depth: 3}, Without: []game.Point{{Col: 6, Row: 7}}}
	if r := e.Analyse(positionAfter("h8 a1 i8 a15 j8 o1"), q); len(r) != 1 || r[0].Move.String() != "k8" {
		t.Errorf("without g8: %+v", r)
	}
	if r := e.Analyse(positionAfter("h8 l8 i8 a15 j8 o1 k8"), q); r != nil {
		t.Errorf("without the only block: %+v", r)
	}
}

func TestAWinIsNotCalledQuickerThanItIs(t *testing.T) {
	pos := positionAfter("a1 c5 o1 d5 a15 e5 o15 f3 b5 h4 h15 i4 o8")
	if r := engine.New(0).Analyse(pos, engine.Query{Limits: engine.Limits{Nodes: 50_000}}); r[0].WinIn != 7 {
		t.Errorf("%+v", r[0])
	}
}
