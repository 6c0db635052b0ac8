package junqi_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/junqi"
)

const plainLayout = "CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG"

var allRules = []junqi.Rules{
	{Mode: junqi.Hidden}, {Mode: junqi.Open}, {Mode: junqi.Flip},
	{Mode: junqi.Hidden, MinesFall: true}, {Mode: junqi.Flip, MinesFall: true},
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func square(t testing.TB, name string) junqi.Square {
	t.Helper()
	s, ok := junqi.ParseSquare(name)
	if !ok {
		t.Fatalf("no square %q", name)
	}
	return s
}

// position places pieces written as "Aa6 zb12", with Red to move.
func position(t testing.TB, pieces string) junqi.Position {
	t.Helper()
	var p junqi.Position
	for word := range strings.FieldsSeq(pieces) {
		p.Board[square(t, word[1:])] = junqi.Token(strings.IndexByte(".ABCDEFGHIMXZabcdefghimxz", word[0]))
	}
	return p
}

func start(t testing.TB, rules, pieces string) junqi.State {
	t.Helper()
	s, err := junqi.ParseStart(rules, position(t, pieces).String())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func play(t testing.TB, s junqi.State, moves string) junqi.State {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		next, err := s.Play(move)
		if err != nil {
			t.Fatalf("%s in %s: %v", move, s, err)
		}
		s = next.(junqi.State)
	}
	return s
}

// randomGame returns every state of a game of random moves, and the moves.
func randomGame(t testing.TB, rules junqi.Rules, seed int) (states []junqi.State, moves []string) {
	t.Helper()
	random := seeded(seed)
	for s := junqi.RandomStart(rules, random); ; {
		states = append(states, s)
		legal := s.Moves()
		if len(legal) == 0 {
			return states, moves
		}
		moves = append(moves, legal[random.IntN(len(legal))])
		s = play(t, s, moves[len(moves)-1])
	}
}

func sorted(moves []junqi.Move) string {
	var names []string
	for _, m := range moves {
		names = append(names, m.String())
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// code returns the code of a diagnostic, or "" for no error.
func code(err error) string {
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return d.Code
	}
	if err != nil {
		return "not a diagnostic: " + err.Error()
	}
	return ""
}
