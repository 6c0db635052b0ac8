package four

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four/internal/ground"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func point(name string) game.Point {
	p, _ := game.ParsePoint(name)
	return p
}

// place sets out pieces as State.String writes them, with Red to move. An army that is not named
// has resigned. One that is has its flag where it was set up, unless the text moves it.
func place(t testing.TB, mode Mode, pieces string) State {
	t.Helper()
	s := RandomStart(Rules{Mode: mode}, seeded(1))
	s.board, s.fates = ground.Board{}, Fates{Resigned, Resigned, Resigned, Resigned}
	for piece, kind := range s.kinds {
		s.public[piece] = junqi.AnyKind
		if kind != junqi.Flag {
			s.squares[piece] = ground.Off
		}
	}
	var army int
	for word := range strings.FieldsSeq(pieces) {
		if a := slices.Index(armyNames, word); a >= 0 {
			army, s.fates[a] = a, Playing
			continue
		}
		kind, piece := junqi.Kind(strings.IndexByte("ABCDEFGHIMXZ", word[0])), army*junqi.Army
		for s.kinds[piece] != kind || s.squares[piece] != ground.Off && kind != junqi.Flag {
			piece++
		}
		s.squares[piece] = ground.At(point(word[1:]))
	}
	for piece, square := range s.squares {
		if square != ground.Off && s.fates[armyOf(piece)] == Playing {
			s.board[square] = uint8(piece + 1)
		}
	}
	return s
}

func after(t testing.TB, s State, moves string) State {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		next, err := s.Play(move)
		if err != nil {
			t.Fatalf("%s in %s: %v", move, s, err)
		}
		s = next.(State)
	}
	return s
}

// brawl returns every state of a random game in which pieces attack when they can.
func brawl(t testing.TB, rules Rules, seed uint64) []State {
	t.Helper()
	random := seeded(seed)
	states := []State{RandomStart(rules, random)}
	for s := states[0]; !s.result.Over; states = append(states, s) {
		moves := s.moves(s.turn)
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		s = after(t, s, moves[max(slices.IndexFunc(moves, func(m Move) bool { return s.ArmyAt(m.To) != Nobody }), 0)].String())
	}
	return states
}
