package four

import (
	"errors"
	"strings"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func TestTheRefereeCallsAsTheGameDoes(t *testing.T) {
	for seed := range uint64(6) {
		states := brawl(t, Rules{MinesFall: seed%2 == 0}, seed)
		r := Referee{MinesFall: seed%2 == 0}
		for i, s := range states[1:] {
			if last, before := s.Last(), states[i].ViewAs(Nobody, Open); last.Collided() {
				attacker, _ := before.At(last.Route[0])
				defender, _ := before.At(last.Route[len(last.Route)-1])
				c := Collision{Attacker: last.Army, Defender: last.Defender}
				c.Attacks, _ = attacker.Kinds.Single()
				c.Defends, _ = defender.Kinds.Single()
				var err error
				r, err = r.Judge(c)
				if err != nil || r.Last().Falls != last.Falls || r.Last().ShowsFlag != last.ShowsFlag {
					t.Fatalf("%+v is called %+v, %v", last, r.Last(), err)
				}
			}
			for a, fate := range s.Fates() {
				if fate == NoMove { // which a referee cannot always see
					r, _ = r.Judge(Withdrawal(Army(a)))
				}
				if (fate == Playing) != (r.Fates()[a] == Playing) && !s.Result().Over {
					t.Fatalf("the game has %v and the referee %v", s.Fates(), r.Fates())
				}
			}
		}
		if read, err := ParseReferee(r.String()); err != nil || read.Fates() != r.Fates() || read.String() != r.String() {
			t.Errorf("%s reads back as %s, %v", r, read, err)
		}
	}
}

func TestTheRefereeSaysWhoIsOut(t *testing.T) {
	spent := "hidden"
	for kind := range junqi.Kinds {
		for range kind.Count() * index(kind.Movable()) {
			spent += " r" + kind.String() + "gB"
		}
	}
	for _, test := range []struct {
		log   string
		fates Fates
		over  bool
	}{
		{"hidden r8gF", Fates{Green: FlagTaken}, false},
		{"hidden r8gF b", Fates{Green: FlagTaken, Blue: Left}, true},
		{spent, Fates{Red: NoMove}, false},
		{strings.Replace(spent, " rBgB", "", 1) + " p b rBgF", Fates{Green: FlagTaken, Purple: Left, Blue: Left}, true},
	} {
		r, err := ParseReferee(test.log)
		if result := r.Result(); err != nil || r.Fates() != test.fates || result.Over != test.over || result.Winner != game.First {
			t.Errorf("%s: %v, %+v, %v", test.log, r.Fates(), result, err)
		}
	}
}

func TestTheRefereeKnowsTheTeams(t *testing.T) {
	r, _ := ParseReferee("hidden b")
	for c, code := range map[Collision]string{
		{Attacker: Red, Defender: Purple}:                     "four.partners",
		{Attacker: Red, Defender: Blue}:                       "four.is-out",
		Withdrawal(Blue):                                      "four.is-out",
		{Attacker: Red, Defender: Green, Attacks: junqi.Mine}: "junqi.immobile",
	} {
		if _, err := r.Judge(c); !errors.Is(err, diag.New(code)) {
			t.Errorf("%+v: %v, want %s", c, err, code)
		}
	}
}

func FuzzParseReferee(f *testing.F) {
	f.Add("hidden-mines-fall r1gB p b9rM")
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := ParseReferee(text); err == nil && r.String() != text {
			t.Fatalf("is written as %s", r)
		}
	})
}
