package computer

import (
	"slices"
	"strings"
	"testing"

	"sanqi/rules/coach"
	"sanqi/rules/gomoku"
)

// Following the advice from the empty board meets every kind of step.
func TestAtEveryStepOfEveryRuleTheAdviceIsLegal(t *testing.T) {
	for _, rule := range []gomoku.Rule{gomoku.Standard, gomoku.Renju} {
		for _, opening := range rule.Openings() {
			name, moves := rule.String()+"."+opening.String(), ""
			for s, r := opened(t, name, moves); !s.IsFree(); s, r = opened(t, name, moves) {
				found := analysed(t, 1, r)
				if len(found.Values) == 0 {
					t.Fatalf("%s: no advice after %q", name, moves)
				}
				for _, v := range found.Values {
					playLine(t, s, v.Line)
				}
				moves += " " + found.Values[0].Move()
			}
		}
	}
}

func TestTheAdviceIsForThePlayerWhoActs(t *testing.T) {
	for _, c := range []struct{ why, rule, moves, best string }{
		{"Black is far ahead", "standard.swap", "h8 a1 h9", gomoku.SwapColours},
		{"White is", "standard.swap2", "a1 h8 o15", gomoku.Stay},
		{"Black chooses after two more stones", "standard.swap2", "a1 h8 o15 choose-add h9 a15", gomoku.SwapColours},
		{"one offer is in the corner", "renju.rif", "h8 h9 i9 choose-stay g7 choose-i8 choose-a1", "a1"},
	} {
		_, r := opened(t, c.rule, c.moves)
		values := analysed(t, 2, r).Values
		if values[0].Move() != c.best || values[0].Chance < 600 || values[len(values)-1].Chance > 480 {
			t.Errorf("%s: got %+v", c.why, values)
		}
	}
}

func TestAStoneBeforeASwapLeavesTheGameEven(t *testing.T) {
	_, r := opened(t, "standard.swap", "c3 d4")
	best := analysed(t, 3, r).Values[0]
	if best.Chance > coach.Certain/2 || best.Chance < 430 || !strings.HasPrefix(best.Line[1], "choose-") {
		t.Errorf("got %+v", best)
	}
}

func TestNoTwoOffersThatAreAdvisedHaveOneShape(t *testing.T) {
	s, r := opened(t, "renju.yamaguchi", "h8 h9 i8 choose-8 choose-stay i9")
	r.Level = 8
	var offers []string
	for _, v := range analysed(t, 1, r).Values {
		offers = append(offers, v.Move())
	}
	if all := playLine(t, s, offers).(gomoku.State); len(all.Offers()) != 8 {
		t.Errorf("got %v", offers)
	}
}

func TestAnOptionCanBeLeftOut(t *testing.T) {
	_, r := opened(t, "freestyle.pro", "h8 h9")
	best := analysed(t, 1, r).Values[0].Move()
	r.Position += best
	if values := analysed(t, 1, r).Values; slices.ContainsFunc(values, func(v coach.Value) bool { return v.Move() == best }) {
		t.Errorf("%s is among %+v", best, values)
	}
}

func TestAChoiceIsWorthAboutWhatItsBestSequelIs(t *testing.T) {
	for _, c := range []struct{ rule, before, choice, sequel string }{
		{"standard.swap2", "h8 h9 i8", gomoku.AddTwo, " g7"},
		{"renju.rif", "h8 i9 j6", gomoku.Stay, ""},
	} {
		_, before := opened(t, c.rule, c.before)
		_, after := opened(t, c.rule, c.before+" "+c.choice+c.sequel)
		choices, next := analysed(t, 5, before).Values, analysed(t, 5, after).Values[0]
		i := slices.IndexFunc(choices, func(v coach.Value) bool { return v.Move() == c.choice })
		if gap := choices[i].Chance - next.Chance; gap < -120 || gap > 120 {
			t.Errorf("%s: %+v, but then %+v", c.rule, choices[i], next)
		}
	}
}
