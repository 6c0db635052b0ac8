package model

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/sample"
)

func evaluator(b *gomoku.Board, turn game.Side, rule gomoku.Rule) *Evaluator {
	f, e := new(field.Field), new(Evaluator)
	f.Load(b, turn, rule)
	e.Attach(Shipped(), f)
	return e
}

func TestValueFollowsTheMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rule := range sample.Rules {
		b := gomoku.NewBoard(15)
		e := evaluator(&b, game.First, rule)
		for _, n := range random.Perm(225)[:80] {
			b.Set(e.field.Point(field.Cell(n)), gomoku.StoneOf(e.field.Turn))
			e.field.Play(field.Cell(n))
			if n%3 != 0 { // most sums are then made late
				continue
			}
			if got, want := e.Value(), evaluator(&b, e.field.Turn, rule).Value(); got != want {
				t.Fatalf("%v: value %d, want %d in %s", rule, got, want, b.String())
			}
		}
	}
}

// The blocks are counted from one corner, so of all the symmetries only that about its diagonal is exact.
func TestFreestyleValueIgnoresSizeAndColour(t *testing.T) {
	cluster := sample.Board(rand.New(rand.NewPCG(2, 2)), 9, gomoku.Freestyle, 0.08, 0.08)
	small, large := gomoku.NewBoard(19), gomoku.NewBoard(20)
	for p, stone := range cluster.All() {
		if stone != gomoku.Empty {
			small.Set(p, stone)
			large.Set(game.Point{Col: p.Row, Row: p.Col}, gomoku.StoneOf(stone.Side().Other()))
		}
	}
	if a, b := evaluator(&small, game.First, gomoku.Freestyle).Value(), evaluator(&large, game.Second, gomoku.Freestyle).Value(); a != b || a == 0 {
		t.Errorf("values %d and %d", a, b)
	}
}

func TestEveryRoleHasWeightsOfItsOwn(t *testing.T) {
	w, err := Decode(shipped)
	if err != nil || !bytes.Equal(w.Encode(), shipped) {
		t.Fatal("the shipped weights are not written as they were read:", err)
	}
	for a := range Roles {
		for b := range a {
			if x, y := &w.Roles[a], &w.Roles[b]; x.Board == y.Board || x.Heads == y.Heads || x.Attack == y.Attack {
				t.Errorf("roles %d and %d share their weights", a, b)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(shipped)
	f.Add(shipped[:101])
	f.Fuzz(func(t *testing.T, data []byte) {
		w, err := Decode(data)
		if err != nil {
			return
		}
		New(w).roles[Freestyle]()
		if again, err := Decode(w.Encode()); err != nil || *again != *w {
			t.Errorf("%d bytes do not survive writing: %v", len(data), err)
		}
	})
}
