package junqi_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

const plainLayout = "CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG"

var (
	hiddenTwo, openTwo, flipTwo = two(junqi.Hidden), two(junqi.Open), two(junqi.Flip)

	allRules = []junqi.Rules{
		hiddenTwo, openTwo, flipTwo, minesFall(hiddenTwo), minesFall(flipTwo),
		four(junqi.Hidden), four(junqi.Partners), four(junqi.Open), minesFall(four(junqi.Hidden)),
	}
)

func two(mode junqi.Mode) junqi.Rules  { return junqi.Rules{Board: junqi.Two, Mode: mode} }
func four(mode junqi.Mode) junqi.Rules { return junqi.Rules{Board: junqi.Four, Mode: mode} }

func minesFall(rules junqi.Rules) junqi.Rules {
	rules.MinesFall = true
	return rules
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func point(name string) game.Point {
	p, _ := game.ParsePoint(name)
	return p
}

// position places pieces on the board for two, written as "Aa6 zb12", with Red to move.
func position(pieces string) junqi.Position {
	p := junqi.Position{Board: junqi.Two}
	for word := range strings.FieldsSeq(pieces) {
		p.Tokens[junqi.Two.Square(point(word[1:]))] = junqi.Token(strings.IndexByte(".ABCDEFGHIMXZabcdefghimxz", word[0]))
	}
	return p
}

// startFour sets out pieces written as "red Al9 green Hi6", with Red to move. An army that is not named has
// resigned. Each has its flag in its left headquarters, and in the right one its marshal unless that is named.
func startFour(t testing.TB, mode junqi.Mode, pieces string) junqi.State {
	t.Helper()
	p, marshal := junqi.Position{Board: junqi.Four}, junqi.PlaceAt(point("d1"))
	for c := range junqi.Colours {
		p.Put(junqi.Four.Home(c, junqi.PlaceAt(point("b1"))), c, junqi.Flag)
		p.Put(junqi.Four.Home(c, marshal), c, junqi.Marshal)
	}
	var army junqi.Colour
	for word := range strings.FieldsSeq(pieces) {
		if i := slices.IndexFunc(junqi.Four.Colours, func(c junqi.Colour) bool { return c.String() == word }); i >= 0 {
			army = junqi.Four.Colours[i]
			continue
		}
		if word[0] == 'A' {
			p.Tokens[junqi.Four.Square(junqi.Four.Home(army, marshal))] = 0
		}
		p.Put(point(word[1:]), army, junqi.Kind(strings.IndexByte("ABCDEFGHIMXZ", word[0])))
	}
	s, err := junqi.Start(four(mode), p)
	if err != nil {
		t.Fatal(err)
	}
	for c := range junqi.Colours {
		if !strings.Contains(pieces, c.String()) {
			s = play(t, s, junqi.Leave(c, junqi.Resigned))
		}
	}
	return s
}

func start(t testing.TB, rules, pieces string) junqi.State {
	t.Helper()
	s, err := junqi.Two.ParseStart(rules, position(pieces).String())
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

// randomGame returns every state of a game of random moves, and the moves. Four armies attack
// when they can, since they would else hardly meet.
func randomGame(t testing.TB, rules junqi.Rules, seed int) (states []junqi.State, moves []string) {
	t.Helper()
	random := seeded(seed)
	for s := junqi.RandomStart(rules, random); ; {
		states = append(states, s)
		legal := s.Moves()
		if len(legal) == 0 {
			return states, moves
		}
		random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
		attack := slices.IndexFunc(legal, func(move string) bool {
			m, _ := junqi.ParseMove(move)
			return rules.Board == junqi.Four && s.At(m.To) != 0
		})
		moves = append(moves, legal[max(attack, 0)])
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
