package junqi_test

import (
	"reflect"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func TestOnlyAMarshalsFallShowsTheFlag(t *testing.T) {
	s := start(t, "hidden", "Zb1 Id11 Xa6 zb12 hd12 aa7 gc10")
	for moves, want := range map[string]bool{"d11-d12": false, "a6-a7": true} {
		view := play(t, s, moves).View(junqi.Red)
		if flag, _ := view.At(point("b12")); flag.Shown != want {
			t.Errorf("after %s: %+v", moves, flag)
		}
	}
}

func TestNobodySeesOnlyAFlagThatHasBeenShown(t *testing.T) {
	for _, p := range play(t, start(t, "hidden", "Zb1 Aa6 Hc3 zb12 xa7 ac10"), "a6-a7").View(junqi.Nobody).Pieces {
		if p.Shown != (p.Origin == point("b1")) {
			t.Errorf("%+v", p)
		}
	}
}

func TestWhoSeesWhichFaces(t *testing.T) {
	for mode, want := range map[junqi.Mode][junqi.Colours]int{
		junqi.Hidden: {junqi.Green: 25}, junqi.Partners: {junqi.Green: 25, junqi.Blue: 25}, junqi.Open: {25, 25, 25, 25},
	} {
		var shown [junqi.Colours]int
		for _, p := range junqi.RandomStart(four(mode), seeded(1)).View(junqi.Green).Pieces {
			if p.Shown {
				shown[p.Colour]++
			}
		}
		if shown != want {
			t.Errorf("%s: %v", mode, shown)
		}
	}
}

func TestAMarshalsFallShowsTheFlagToAll(t *testing.T) {
	s := play(t, startFour(t, junqi.Hidden, "red Xl7 Hn9 green Ak6 Hg4 purple Hd7"), "l7-k6")
	for viewer := range junqi.Nobody + 1 {
		view := s.View(viewer)
		if flag, _ := view.At(point("h1")); !flag.Shown || flag.Kinds.String() != "F" {
			t.Errorf("%s sees %+v", viewer, flag)
		}
	}
	if s.Last().ShowsFlag != [junqi.Colours]bool{junqi.Green: true} {
		t.Errorf("%+v", s.Last())
	}
}

func TestViewsAreSoundAndSurviveTheirText(t *testing.T) {
	for _, rules := range allRules {
		states, _ := randomGame(t, rules, 2)
		for i, s := range states {
			viewers := append(s.Seats(), junqi.Nobody)
			view, truth := s.View(viewers[i%len(viewers)]), s.Revealed(junqi.Nobody)
			for i, p := range view.Pieces {
				if p.Kinds&truth.Pieces[i].Kinds == 0 {
					t.Fatalf("%s rules out the truth about %s", view, p.Origin)
				}
			}
			if read, err := rules.Board.ParseView(view.String()); err != nil || !reflect.DeepEqual(read, view) {
				t.Fatalf("%s reads back as %s, %v", view, read, err)
			}
			if got := len(view.Moves()); view.Viewer == s.ToMove() && !s.Result().Over && got != len(s.Moves()) {
				t.Fatalf("%s has %d moves, its state %d", view, got, len(s.Moves()))
			}
		}
	}
}

// twin replays a game with two of Blue's or face-down pieces exchanged, for as
// long as the first player sees the same things happen.
func twin(t *testing.T, states []junqi.State, moves []string, a, b junqi.Square) (twins []junqi.State) {
	t.Helper()
	p := states[0].Position()
	p.Tokens[a], p.Tokens[b] = p.Tokens[b], p.Tokens[a]
	s, err := junqi.Start(states[0].Rules(), p)
	for i := 0; err == nil && i < len(moves); i++ {
		twins = append(twins, s)
		var next game.State
		next, err = s.Play(moves[i])
		if err != nil || moves[i] == p.Board.Point(a).String() || moves[i] == p.Board.Point(b).String() {
			break
		}
		s = next.(junqi.State)
		got, want := s.Last(), states[i+1].Last()
		flagMoved := p.Tokens[a].Kind() == junqi.Flag || p.Tokens[b].Kind() == junqi.Flag
		if got.Call != want.Call || got.ShowsFlag[junqi.Blue] && flagMoved {
			break
		}
	}
	return twins
}

func TestViewTellsNothingThatWasNotSeen(t *testing.T) {
	compared := 0
	for seed, rules := range allRules {
		if rules.Mode == junqi.Open || rules.Board != junqi.Two {
			continue
		}
		states, moves := randomGame(t, rules, seed)
		for random, tries := seeded(seed), 0; tries < 40; tries++ {
			a, b := junqi.Square(30+random.IntN(30)), junqi.Square(30+random.IntN(30))
			if junqi.Two.Ground(a) == junqi.Camp || junqi.Two.Ground(b) == junqi.Camp {
				continue
			}
			for i, s := range twin(t, states, moves, a, b) {
				if got, want := s.View(junqi.Red), states[i].View(junqi.Red); !reflect.DeepEqual(got, want) {
					t.Fatalf("with %d and %d exchanged, move %d shows\n%s, not\n%s", a, b, i, &got, &want)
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
	view := start(t, "hidden", "Zb1 Ac3 zb12 ac10").View(junqi.Red)
	for _, test := range []struct{ old, with, want string }{
		{"hidden", "blind", "junqi.bad-view"},
		{" 0 ", " -1 ", "junqi.bad-view"},
		{"c3=r1", "c3=r1x", "junqi.bad-view"},
		{"c3=r1 ", "", "junqi.bad-view"},
		{"c3=r1", "c3=r1 c4=r1", "junqi.bad-view"},
		{"hidden red", "hidden green", "junqi.impossible-view"},
		{"nobody nobody - 000", "nobody nobody c2,c3 000", "junqi.impossible-view"},
		{"nobody nobody - 000", "red nobody c2,c3 001", "junqi.impossible-view"},
		{"nobody nobody - 000", "red blue - 001", "junqi.impossible-view"},
		{"c3=r1", "c3=r2", "junqi.impossible-view"},
		{"c3=r1", "c3=g1", "junqi.impossible-view"},
		{"c3=r1", "c3>b1=r1", "junqi.impossible-view"},
		{"c3=r1", "c3~r12", "junqi.impossible-view"},
		{"c3=r1", "c3~?", "junqi.impossible-view"},
	} {
		if _, err := junqi.Two.ParseView(strings.Replace(view.String(), test.old, test.with, 1)); code(err) != test.want {
			t.Errorf("%q for %q: got %v, want %s", test.with, test.old, err, test.want)
		}
	}
}

func FuzzParseView(f *testing.F) {
	for _, rules := range allRules {
		states, _ := randomGame(f, rules, 3)
		f.Add(states[len(states)/4].View(junqi.Red).String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
			view, err := board.ParseView(text)
			if err != nil {
				continue
			}
			if view.String() != text {
				t.Errorf("reads back as %s", view)
			}
			for _, m := range view.Moves() {
				if err := view.Check(m); err != nil {
					t.Errorf("%s is listed, and refused: %v", m, err)
				}
			}
		}
	})
}
