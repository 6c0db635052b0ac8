package junqi_test

import (
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// proved returns the codes of all that Red knows the piece from a square may be.
func proved(t *testing.T, s junqi.State, origin string) (codes string) {
	t.Helper()
	for _, p := range s.View(game.First).Pieces {
		for k := range junqi.Kinds {
			if p.Origin == square(t, origin) && p.Kinds.Has(k) {
				codes += k.String()
			}
		}
	}
	return codes
}

func TestWhatSetUpProves(t *testing.T) {
	s := junqi.RandomStart(junqi.Rules{}, seeded(1))
	for origin, want := range map[string]string{"a7": "123456789", "a10": "123456789B", "a11": "123456789MB", "b12": "123456789MBF"} {
		if got := proved(t, s, origin); got != want {
			t.Errorf("%s: got %s, want %s", origin, got, want)
		}
	}
}

func TestWhatPlayProves(t *testing.T) {
	const base = "Zb1 Gc3 zb12 hd12 gc10 "
	for _, test := range []struct{ name, rules, pieces, moves, origin, want string }{
		{"what moves is no mine", "hidden", "ae11", "c3-c4 e11-e10", "e11", "123456789B"},
		{"only an engineer turns", "hidden", "ie11 ac11", "c3-c4 e11-d7", "e11", "9"},
		{"a straight run proves no more", "hidden", "ie11 ac11", "c3-c4 e11-e2", "e11", "123456789B"},
		{"it beat a colonel", "hidden", "Ea6 ca7 ac11", "a6-a7", "a7", "1234"},
		{"it beat a marshal", "hidden", "Aa6 ma11 ac11", "a6-a11", "a11", "M"},
		{"it fell to a colonel", "hidden", "Ea6 ha7 ac11", "a6-a7", "a7", "6789"},
		{"it fell with a colonel", "hidden", "Ea6 xa7 ac11", "a6-a7", "a7", "5B"},
		{"so may a mine, by the house rule", "hidden-mines-fall", "Ea6 xa11 ac11", "a6-a11", "a11", "5MB"},
		{"it fell with a marshal, and no flag was shown", "hidden", "Aa6 xa7 ac11", "a6-a7", "a7", "B"},
		{"it was bombed, and the flag was shown", "hidden", "Xa6 aa7", "a6-a7", "a7", "1"},
		{"the flag is shown", "hidden", "Xa6 aa7", "a6-a7", "b12", "F"},
		{"there is one marshal, so the other is the general", "hidden", "Ba6 Ce6 aa7 be7", "a6-a7 c10-c9 e6-e7", "e7", "2"},
		{"one headquarters was wrong", "hidden", "Id11 ac11", "d11-d12", "b12", "F"},
	} {
		if got := proved(t, play(t, start(t, test.rules, base+test.pieces), test.moves), test.origin); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestOnlyAMarshalsFallShowsTheFlag(t *testing.T) {
	s := start(t, "hidden", "Zb1 Id11 Xa6 zb12 hd12 aa7 gc10")
	for moves, want := range map[string]bool{"d11-d12": false, "a6-a7": true} {
		view := play(t, s, moves).View(game.First)
		if flag, _ := view.At(square(t, "b12")); flag.Shown != want {
			t.Errorf("after %s: %+v", moves, flag)
		}
	}
}

func TestCoveredViewShowsOnlyAFlagThatHasBeenShown(t *testing.T) {
	for _, p := range play(t, start(t, "hidden", "Zb1 Aa6 Hc3 zb12 xa7 ac10"), "a6-a7").Covered().Pieces {
		if flag := p.Origin == square(t, "b1"); p.Shown != flag || (p.Kinds == junqi.AnyKind) == flag {
			t.Errorf("%+v", p)
		}
	}
}

func TestViewsAreSoundAndSurviveTheirText(t *testing.T) {
	for _, rules := range allRules {
		states, _ := randomGame(t, rules, 2)
		for _, s := range states {
			view, truth := s.View(s.Turn()), s.Revealed(s.Turn())
			for i, p := range view.Pieces {
				if p.Kinds&truth.Pieces[i].Kinds == 0 {
					t.Fatalf("%s rules out the truth about %s", &view, p.Origin)
				}
			}
			if read, err := junqi.ParseView(view.String()); err != nil || read != view {
				t.Fatalf("%s reads back as %s, %v", &view, &read, err)
			}
			if got := len(view.Moves()); !s.Result().Over && got != len(s.Moves()) {
				t.Fatalf("%s has %d moves, its state %d", &view, got, len(s.Moves()))
			}
		}
	}
}

// twin replays a game with two of Blue's or face-down pieces exchanged, for as
// long as the first player sees the same things happen.
func twin(t *testing.T, states []junqi.State, moves []string, a, b junqi.Square) (twins []junqi.State) {
	t.Helper()
	p, _ := junqi.ParsePosition(states[0].String())
	p.Board[a], p.Board[b] = p.Board[b], p.Board[a]
	s, err := junqi.Start(states[0].Rules(), p)
	for i := 0; err == nil && i < len(moves); i++ {
		twins = append(twins, s)
		var next game.State
		next, err = s.Play(moves[i])
		if err != nil || moves[i] == a.String() || moves[i] == b.String() {
			break
		}
		s = next.(junqi.State)
		got, _ := s.Last()
		want, _ := states[i+1].Last()
		flagMoved := p.Board[a].Kind() == junqi.Flag || p.Board[b].Kind() == junqi.Flag
		if got.Call != want.Call || got.ShowsFlag[junqi.Blue] && flagMoved {
			break
		}
	}
	return twins
}

func TestViewTellsNothingThatWasNotSeen(t *testing.T) {
	compared := 0
	for seed, rules := range allRules {
		if rules.Mode == junqi.Open {
			continue
		}
		states, moves := randomGame(t, rules, seed)
		for random, tries := seeded(seed), 0; tries < 40; tries++ {
			a, b := junqi.Square(30+random.IntN(30)), junqi.Square(30+random.IntN(30))
			if a.IsCamp() || b.IsCamp() {
				continue
			}
			for i, s := range twin(t, states, moves, a, b) {
				if got, want := s.View(game.First), states[i].View(game.First); got != want {
					t.Fatalf("with %s and %s exchanged, move %d shows\n%s, not\n%s", a, b, i, &got, &want)
				}
				compared++
			}
		}
	}
	if compared < 2000 {
		t.Errorf("only %d views were compared", compared)
	}
}

func TestBadViews(t *testing.T) {
	view := start(t, "hidden", "Zb1 Ac3 zb12 ac10").View(game.First)
	for _, test := range []struct{ old, with, want string }{
		{"hidden", "blind", "junqi.bad-rules"},
		{" 0 ", " 71 ", "junqi.bad-view"},
		{"c3=A", "c3=Ab", "junqi.bad-view"},
		{"c3=A ", "", "junqi.bad-view"},
		{"c3=A", "c3=A c4=A", "junqi.bad-view"},
		{"c3=A", "c3=B", "junqi.impossible-view"},
		{"c3=A", "c3>b1=A", "junqi.impossible-view"},
		{"c3=A", "c3~AB", "junqi.impossible-view"},
		{"c3=A", "c3~?", "junqi.impossible-view"},
	} {
		if _, err := junqi.ParseView(strings.Replace(view.String(), test.old, test.with, 1)); code(err) != test.want {
			t.Errorf("%q for %q: got %v, want %s", test.with, test.old, err, test.want)
		}
	}
}

func FuzzParseView(f *testing.F) {
	for _, rules := range allRules {
		states, _ := randomGame(f, rules, 3)
		view := states[len(states)/4].View(game.First)
		f.Add(view.String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		view, err := junqi.ParseView(text)
		if err != nil {
			return
		}
		if view.String() != text {
			t.Errorf("reads back as %s", &view)
		}
		for _, m := range view.Moves() {
			if !m.IsFlip() && view.Route(m) == nil {
				t.Errorf("%s has no route", m)
			}
		}
	})
}
