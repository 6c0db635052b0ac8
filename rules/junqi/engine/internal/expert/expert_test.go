package expert

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/rules/junqi"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func allRules() (all []junqi.Rules) {
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		for _, mode := range board.Modes {
			all = append(all, junqi.Rules{Board: board, Mode: mode}, junqi.Rules{Board: board, Mode: mode, MinesFall: true})
		}
	}
	return all
}

func (p *Position) name(m Move) string {
	return junqi.Move{From: p.board.Point(m.From), To: p.board.Point(m.To)}.String()
}

// playBoth has the policy play one game, on a State and on a Position. It visits both before each move, and at the end.
func playBoth(t *testing.T, rules junqi.Rules, seed uint64, visit func(junqi.State, *Position)) {
	t.Helper()
	var thinker Thinker
	random := seeded(seed)
	s := junqi.RandomStart(rules, random)
	if rules.Mode == junqi.Flip { // the first flip may exchange the colours
		next, _ := s.Play(s.Moves()[0])
		s = next.(junqi.State)
	}
	p := For(rules).Start(s)
	for visit(s, p); !p.IsOver(); visit(s, p) {
		d := thinker.Decide(p)
		move := d.Options[d.Sample(random)].Move
		next, err := s.Play(p.name(move))
		if err != nil {
			t.Fatalf("%s in %s: %v", p.name(move), s, err)
		}
		s = next.(junqi.State)
		p.Play(move)
	}
}

func redsResult(s junqi.State) float32 {
	switch result := s.Result(); {
	case result.Drawn:
		return 0
	case result.Winner == s.Side(junqi.Red):
		return 1
	}
	return -1
}

func TestAPositionPlaysAsAStateDoes(t *testing.T) {
	var thinker Thinker
	for _, rules := range allRules() {
		for seed := range uint64(2) {
			playBoth(t, rules, seed, func(s junqi.State, p *Position) {
				if result := s.Result(); result.Over || p.IsOver() {
					if got := thinker.Judge(p, junqi.Red).Value; result.Over != p.IsOver() || got != redsResult(s) {
						t.Fatalf("%s has the result %+v, but the value %g", s, result, got)
					}
					return
				}
				var moves []string
				for _, o := range thinker.Decide(p).Options {
					moves = append(moves, p.name(o.Move))
				}
				if !slices.Equal(slices.Sorted(slices.Values(moves)), slices.Sorted(slices.Values(s.Moves()))) {
					t.Fatalf("%s has the moves %s, not %s", s, s.Moves(), moves)
				}
				if p.conduct != p.model.Start(s).conduct {
					t.Fatalf("%s has other deeds", s)
				}
			})
		}
	}
}

// eachView visits the view of the army to move at every tenth move of a game under each of the rules.
func eachView(t *testing.T, visit func(junqi.State, *Root)) {
	t.Helper()
	for _, rules := range allRules() {
		ply := 0
		playBoth(t, rules, 4, func(s junqi.State, p *Position) {
			ply++
			if ply%10 == 0 && !p.IsOver() {
				visit(s, p.model.Read(new(s.View(s.ToMove()))))
			}
		})
	}
}

// The search plays on with every kind in the position, so an army that read them there would seem to know what it cannot.
func TestThePolicyReadsNoSecret(t *testing.T) {
	random := seeded(1)
	eachView(t, func(s junqi.State, r *Root) {
		var positions [2]Position
		var thinkers [2]Thinker
		r.Draw(&positions[0], random)
		r.Draw(&positions[1], random)
		alike := func(a, b Option) bool { return a.Move == b.Move && math.Abs(float64(a.Share-b.Share)) < 1e-4 }
		if !slices.EqualFunc(thinkers[0].Decide(&positions[0]).Options, thinkers[1].Decide(&positions[1]).Options, alike) {
			t.Fatalf("in %s, the policy depends on the layout that is drawn", s)
		}
	})
}

func TestTheOddsAndTheLayoutsFitTheEvidence(t *testing.T) {
	random := seeded(1)
	eachView(t, func(s junqi.State, r *Root) {
		var drawn Position
		r.Draw(&drawn, random)
		for i, odds := range r.Odds() {
			piece, sum := r.view.Pieces[i], 0.0
			if !piece.Stands {
				continue
			}
			for k := range piece.Kinds.All() {
				sum += odds[k]
			}
			truth := s.At(piece.At).Kind()
			if math.Abs(sum-1) > 1e-4 || odds[truth] <= 0 || !piece.Kinds.Has(drawn.kinds[r.numbers[i]]) {
				t.Fatalf("in %s, %s has the odds %v, and is drawn as %s", s, piece.At, odds, drawn.kinds[r.numbers[i]])
			}
		}
	})
}

func TestWhatOneSideGainsTheOtherLoses(t *testing.T) {
	var thinker Thinker
	eachView(t, func(s junqi.State, r *Root) {
		p := r.model.Start(s)
		enemy := slices.IndexFunc(p.board.Colours, func(c junqi.Colour) bool { return !p.Friends(c, junqi.Red) })
		ours := thinker.Judge(p, junqi.Red).Value
		theirs := thinker.Judge(p, p.board.Colours[enemy]).Value
		if !(math.Abs(float64(ours+theirs)) < 1e-4) {
			t.Fatalf("%s is worth %g and %g", s, ours, theirs)
		}
	})
}
