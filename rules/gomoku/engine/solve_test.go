package engine_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/engine/internal/sample"
	"sanqi/rules/internal/outside"
)

// four plays p by the plain rules. It returns the forced reply, or reports
// that there is none because p wins; ok is false if p is no sound four.
func four(pos *engine.Position, p game.Point) (reply game.Point, wins, ok bool) {
	us := pos.Turn
	if !legal(pos, p) {
		return reply, false, false
	}
	if sample.Wins(&pos.Board, p, gomoku.StoneOf(us), pos.Rule) {
		return reply, true, true
	}
	*pos = pos.After(p)
	fives := sample.Fives(&pos.Board, us, pos.Rule)
	if fives == nil || sample.Fives(&pos.Board, pos.Turn, pos.Rule) != nil {
		return reply, false, false
	}
	return fives[0], len(fives) > 1 || !legal(pos, fives[0]), true
}

func sound(pos engine.Position, line []game.Point) bool {
	reply, wins, ok := four(&pos, line[0])
	if !ok || wins || len(line) < 3 {
		return wins && len(line) == 1
	}
	pos = pos.After(reply)
	return reply == line[1] && sound(pos, line[2:])
}

// plainWin reports whether at most so many fours win, by trying every point.
func plainWin(pos engine.Position, fours int) bool {
	for p := range pos.Board.All() {
		next := pos
		reply, wins, ok := four(&next, p)
		if wins {
			return true
		}
		if ok && fours > 1 {
			next = next.After(reply)
			if plainWin(next, fours-1) {
				return true
			}
		}
	}
	return false
}

func TestSolverAgreesWithPlainSearch(t *testing.T) {
	random, e, long := rand.New(rand.NewPCG(1, 1)), engine.New(0), 0
	for i := range 600 {
		pos := engine.Position{Turn: game.Side(i & 1), Rule: sample.Rules[i%3]}
		pos.Board = sample.Board(random, 9, pos.Rule, 0.17, 0.17)
		s := e.SolveVCF(pos, engine.Limits{Nodes: 100_000})
		tooFew := 3
		if s.Line != nil {
			tooFew = min(len(s.Line)/2, tooFew)
		}
		if s.Unknown || s.Line != nil && !sound(pos, s.Line) || tooFew > 0 && plainWin(pos, tooFew) {
			t.Fatalf("%+v in %s %v under %v", s, pos.Board.String(), pos.Turn, pos.Rule)
		}
		if len(s.Line) >= 5 {
			long++
		}
	}
	if long < 10 {
		t.Errorf("only %d wins of three fours or more were met", long)
	}
}

func TestSolverAdmitsItsLimit(t *testing.T) {
	pos := setUp(gomoku.Freestyle, game.First, "a1 b1 c1 a15 b15 c15 m1 n1 o1", "h8")
	e := engine.New(0)
	if s := e.SolveVCF(pos, engine.Limits{Nodes: 10}); !s.Unknown || s.Line != nil {
		t.Errorf("with 10 nodes: %+v", s)
	}
	if s := e.SolveVCF(pos, engine.Limits{}); s.Unknown || s.Line != nil {
		t.Errorf("with enough: %+v", s)
	}
}

func TestABlockCanFreeAForbiddenFour(t *testing.T) {
	// Each corner of the square makes two fours, until White has to fill one.
	pos := setUp(gomoku.Renju, game.First, "f5 g5 h5 e6 e7 e8 i6 i7 i8 f9 g9 h9 j10 k11 l12 j4 k3", "d5 j5 e4 e10 i4 i10 d9 j9 h8 n14")
	if line := engine.New(0).SolveVCF(pos, engine.Limits{}).Line; fmt.Sprint(line) != "[m13 i9 i5 e5 h6]" {
		t.Errorf("got %v", line)
	}
}

func TestSolverOnOutsidePuzzles(t *testing.T) {
	e := engine.New(0)
	for _, name := range []string{"gomoku/vcf-published.tsv", "gomoku/vcf-games.tsv"} {
		for i, row := range outside.Table(t, name) {
			board, turn, err := gomoku.ParsePosition(row[0])
			rule, ok := gomoku.ParseRule(row[1])
			if err != nil || !ok {
				t.Fatal(name, i+1, err)
			}
			pos, known := engine.Position{Board: board, Turn: turn, Rule: rule}, strings.Fields(row[2])[1:]
			s := e.SolveVCF(pos, engine.Limits{})
			if s.Unknown || (s.Line == nil) != (len(known) == 0) || len(s.Line) > len(known) || s.Line != nil && !sound(pos, s.Line) {
				t.Errorf("%s:%d: got %+v, want %s", name, i+1, s, row[2])
			}
		}
	}
}
