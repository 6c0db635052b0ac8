package junqi_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func TestRefereesCalls(t *testing.T) {
	type armies = [junqi.Colours]bool
	red, blue, both := armies{junqi.Red: true}, armies{junqi.Blue: true}, armies{junqi.Red: true, junqi.Blue: true}
	for text, want := range map[string]junqi.Call{
		"hidden Ab": {Falls: blue},
		"hidden bA": {Falls: blue},
		"hidden Hm": {Falls: red},
		"hidden Am": {Falls: red, ShowsFlag: red},
		"hidden Xa": {Falls: both, ShowsFlag: blue},
		"hidden aA": {Falls: both, ShowsFlag: both},
		"hidden hZ": {Falls: red, Out: junqi.Fates{junqi.Red: junqi.LostFlag}},
		"hidden Xz": {Falls: both, Out: junqi.Fates{junqi.Blue: junqi.LostFlag}},

		"hidden-mines-fall Hm": {Falls: both},
		"hidden-mines-fall Im": {Falls: blue},
	} {
		r, err := junqi.Two.ParseReferee(text)
		if err != nil || r.Last() != want || r.Result().Over != (want.Out != junqi.Fates{}) || r.String() != text {
			t.Errorf("%s: got %s, %v", text, r, err)
		}
	}
}

func TestTheRefereeCallsAsTheGameDoes(t *testing.T) {
	for seed := range 12 {
		rules := junqi.Rules{Board: []*junqi.Board{junqi.Two, junqi.Four}[seed%2], MinesFall: seed < 6}
		r := rules.Board.NewReferee(rules.MinesFall)
		states, _ := randomGame(t, rules, seed)
		for i, s := range states[1:] {
			if last := s.Last(); last.Collided() {
				attacks, defends := states[i].At(last.Move().From).Kind(), states[i].At(last.Move().To).Kind()
				r, _ = r.Judge(junqi.Collision{Attacker: last.Mover, Defender: last.Defender, Attacks: attacks, Defends: defends})
				if r.Last().Falls != last.Falls || r.Last().ShowsFlag != last.ShowsFlag {
					t.Fatalf("%+v is called %+v", last, r.Last())
				}
			}
			for c, fate := range s.Last().Out {
				if fate == junqi.NoMove { // which a referee cannot always see
					r, _ = r.Judge(junqi.Withdrawal(junqi.Colour(c)))
				}
			}
			if !slices.Equal(s.Fates().Playing(), r.Fates().Playing()) && !s.Result().Over && rules.Board.Teams {
				t.Fatalf("the game has %v and the referee %v", s.Fates(), r.Fates())
			}
		}
		if read, err := rules.Board.ParseReferee(r.String()); err != nil || read.Fates() != r.Fates() || read.String() != r.String() {
			t.Errorf("%s reads back as %s, %v", r, read, err)
		}
	}
}

func TestRefereeOfTwoEndsTheGame(t *testing.T) {
	r, _ := junqi.Two.ParseReferee("hidden Ab hZ")
	if _, err := r.Judge(junqi.Collision{}); code(err) != "game.over" || r.Result().Winner != game.Second {
		t.Errorf("%v, %+v", err, r.Result())
	}
	allButOne := "hidden " + strings.Join(strings.Split("ABCCDDEEFFGGGHHH", ""), "m ") + "m Ia Ia Ia Xh"
	for text, want := range map[string]string{allButOne: "goes on", allButOne + " Xh": "1 four.result-out"} {
		if r, _ := junqi.Two.ParseReferee(text); describe(r.Result()) != want {
			t.Errorf("%s: %+v", text, r.Result())
		}
	}
}

func TestDamagedRefereeKeepsWhatCameBefore(t *testing.T) {
	for _, word := range []string{"AB", "A", "A.", "Ma", "Ab\n", "r", "r1b2", ""} {
		if r, err := junqi.Two.ParseReferee("hidden Ab " + word); r.String() != "hidden Ab" || err == nil || err.Error() != "referee.damaged 2" {
			t.Errorf("%q: %s, %v", word, r, err)
		}
	}
}

func TestTheRefereeSaysWhoIsOut(t *testing.T) {
	spent := "hidden"
	for kind := range junqi.Kinds {
		if kind.Movable() {
			spent += strings.Repeat(" r"+kind.String()+"gB", kind.Count())
		}
	}
	for _, test := range []struct {
		log   string
		fates junqi.Fates
		over  bool
	}{
		{"hidden r8gF", junqi.Fates{junqi.Green: junqi.LostFlag}, false},
		{"hidden r8gF b", junqi.Fates{junqi.Green: junqi.LostFlag, junqi.Blue: junqi.Left}, true},
		{spent, junqi.Fates{junqi.Red: junqi.NoMove}, false},
		{strings.Replace(spent, " rBgB", "", 1) + " p b rBgF", junqi.Fates{junqi.Green: junqi.LostFlag, junqi.Purple: junqi.Left, junqi.Blue: junqi.Left}, true},
	} {
		r, err := junqi.Four.ParseReferee(test.log)
		if result := r.Result(); err != nil || r.Fates() != test.fates || result.Over != test.over || result.Winner != game.First {
			t.Errorf("%s: %v, %+v, %v", test.log, r.Fates(), result, err)
		}
	}
}

func TestTheRefereeKnowsTheTeams(t *testing.T) {
	r, _ := junqi.Four.ParseReferee("hidden b")
	for c, code := range map[junqi.Collision]string{
		{Attacker: junqi.Red, Defender: junqi.Purple}:                     "four.partners",
		{Attacker: junqi.Red, Defender: junqi.Blue}:                       "four.is-out",
		junqi.Withdrawal(junqi.Blue):                                      "four.is-out",
		{Attacker: junqi.Red, Defender: junqi.Green, Attacks: junqi.Mine}: "junqi.immobile",
	} {
		if _, err := r.Judge(c); !errors.Is(err, diag.New(code)) {
			t.Errorf("%+v: %v, want %s", c, err, code)
		}
	}
}

func FuzzParseReferee(f *testing.F) {
	f.Add("hidden-mines-fall Ab xA Hz")
	f.Add("hidden-mines-fall r1gB p b9rM")
	f.Fuzz(func(t *testing.T, text string) {
		for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
			if r, err := board.ParseReferee(text); err == nil && r.String() != text {
				t.Errorf("reads back as %s", r)
			}
		}
	})
}
