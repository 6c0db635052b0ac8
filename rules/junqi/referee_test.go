package junqi_test

import (
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func TestRefereesCalls(t *testing.T) {
	red, blue, both := [2]bool{true, false}, [2]bool{false, true}, [2]bool{true, true}
	for text, want := range map[string]junqi.Call{
		"hidden Ab": {Falls: blue},
		"hidden bA": {Falls: blue},
		"hidden Hm": {Falls: red},
		"hidden Am": {Falls: red, ShowsFlag: red},
		"hidden Xa": {Falls: both, ShowsFlag: blue},
		"hidden aA": {Falls: both, ShowsFlag: both},
		"hidden hZ": {Falls: red, FlagTaken: true},
		"hidden Xz": {Falls: both, FlagTaken: true},

		"hidden-mines-fall Hm": {Falls: both},
		"hidden-mines-fall Im": {Falls: blue},
	} {
		r, err := junqi.ParseReferee(text)
		if err != nil || r.Call(r.Log()[0]) != want || r.Result().Over != want.FlagTaken || r.String() != text {
			t.Errorf("%s: got %s, %v", text, r, err)
		}
	}
}

func TestRefereeAgreesWithTheGame(t *testing.T) {
	for seed := range 10 {
		rules := junqi.Rules{MinesFall: seed%2 == 0}
		r := junqi.Referee{MinesFall: rules.MinesFall}
		states, _ := randomGame(t, rules, seed)
		for i, s := range states[1:] {
			if last, _ := s.Last(); last.Collided() {
				before, _ := junqi.ParsePosition(states[i].String())
				c := junqi.Collision{Colour: last.Colour, Attacker: before.Board[last.Move.From].Kind(), Defender: before.Board[last.Move.To].Kind()}
				if r.Call(c) != last.Call {
					t.Fatalf("%s: %+v", r, c)
				}
				r, _ = r.Judge(c)
			}
		}
	}
}

func TestRefereeEndsAndTakesBack(t *testing.T) {
	r, _ := junqi.ParseReferee("hidden Ab hZ")
	if _, err := r.Judge(junqi.Collision{}); code(err) != "game.over" || r.Result().Winner != game.Second {
		t.Errorf("%v, %+v", err, r.Result())
	}
	back := r.TakeBack()
	if _, err := back.Judge(junqi.Collision{Attacker: junqi.Mine}); code(err) != "junqi.immobile" {
		t.Error(err)
	}
	if _, err := back.Judge(junqi.Collision{}); err != nil || r.String() != "hidden Ab hZ" || back.String() != "hidden Ab" {
		t.Errorf("%s after %v", r, err)
	}
	allButOne := "hidden " + strings.Join(strings.Split("ABCCDDEEFFGGGHHH", ""), "m ") + "m Ia Ia Ia Xh"
	for text, want := range map[string]string{allButOne: "goes on", allButOne + " Xh": "1 result.no-move"} {
		if r, _ := junqi.ParseReferee(text); describe(r.Result()) != want {
			t.Errorf("%s: %+v", text, r.Result())
		}
	}
}

func TestDamagedRefereeKeepsWhatCameBefore(t *testing.T) {
	for _, word := range []string{"AB", "A", "A.", "Ma", "Ab\n"} {
		if r, err := junqi.ParseReferee("hidden Ab " + word); r.String() != "hidden Ab" || err == nil || err.Error() != "referee.damaged 2" {
			t.Errorf("%q: %s, %v", word, r, err)
		}
	}
}

func FuzzParseReferee(f *testing.F) {
	f.Add("hidden-mines-fall Ab xA Hz")
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := junqi.ParseReferee(text); err == nil && r.String() != text {
			t.Errorf("reads back as %s", r)
		}
	})
}
