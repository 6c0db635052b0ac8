package junqi_test

import (
	"errors"
	"fmt"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/junqi"
)

func ExampleStart_fourArmies() {
	layout, _ := junqi.ParseLayout("CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	start, _ := junqi.Start(junqi.Rules{Board: junqi.Four}, junqi.Four.SetUp(layout, layout, layout, layout))
	next, _ := start.Play("l7-k6") // two major generals meet on the curve
	last := next.(junqi.State).Last()
	fmt.Println(last.Falls[junqi.Red], last.Falls[junqi.Green], next.(junqi.State).ToMove())
	// Output: true true blue
}

const everyArmy = "red Al9 Hn7 green Hi6 Hg4 purple Hf9 Hd7 blue Hi12 Hg14"

func TestTheTurnGoesAnticlockwiseAndSkipsWhoIsOut(t *testing.T) {
	s := startFour(t, junqi.Open, everyArmy)
	for _, step := range []struct {
		move string
		next junqi.Colour
	}{
		{"l9-k9", junqi.Blue}, {"i12-i11", junqi.Purple}, {"f9-g9", junqi.Green}, {"i6-i7", junqi.Red},
		{junqi.Leave(junqi.Blue, junqi.Resigned), junqi.Red}, {"k9-l9", junqi.Purple}, {junqi.Leave(junqi.Purple, junqi.OutOfTime), junqi.Green}, {"i7-i6", junqi.Red},
	} {
		s = play(t, s, step.move)
		if s.ToMove() != step.next || s.Result().Over {
			t.Fatalf("after %s it is %s's turn: %+v", step.move, s.ToMove(), s.Result())
		}
	}
	if s.At(point("i11")) != 0 || s.At(point("g9")) != 0 {
		t.Errorf("pieces of armies that are out stand in %s", s)
	}
}

func TestHowAnArmyGoesOut(t *testing.T) {
	for _, test := range []struct {
		name, pieces, moves string
		fates               string // of Red, Green, Purple and Blue
		result              string
	}{
		{"its flag is taken", "red Hh2 green Hk6 blue Hi12", "h2-h1", "no-move flag resigned playing", "green"},
		{"its flag is bombed", "red Xh2 Hl9 green Hk6 blue Hi12", "h2-h1", "playing flag resigned playing", ""},
		{"its last mobile piece falls", "red Al7 green Hk6 Mg2 blue Hi12", "l7-k6", "playing no-move resigned playing", ""},
		{"it is blocked, but not yet to move", "red Al9 green Hg1 Mg2 blue Hi12", "l9-k9", "playing playing resigned playing", ""},
		{"it is blocked when its turn comes", "red Al9 green Hg1 Mg2 blue Hi12", "l9-k9 i12-i11", "playing no-move resigned playing", ""},
		{"its partner makes room in time", "red Al9 green Hg1 blue Hg2", "l9-k9 g2-g3", "playing playing resigned playing", ""},
		{"the last flag falls as the last piece is held", "red Hh2 green Hk6", "h2-h1", "playing flag resigned resigned", "red"},
		{"the last two pieces fall together", "red Hl7 green Hk6", "l7-k6", "no-move no-move resigned resigned", "draw"},
	} {
		s, got := play(t, startFour(t, junqi.Open, test.pieces), test.moves), ""
		if r := s.Result(); r.Drawn {
			got = "draw"
		} else if r.Over {
			got = s.Fates().Team(r.Winner)[0].String()
		}
		f := s.Fates()
		if fmt.Sprint(f[junqi.Red], f[junqi.Green], f[junqi.Purple], f[junqi.Blue]) != test.fates || got != test.result {
			t.Errorf("%s: %v, %q", test.name, s.Fates(), got)
		}
	}
}

func TestQuietMovesDrawTheGame(t *testing.T) {
	moves := []string{"l9-k9", "i12-i11", "f9-g9", "i6-i7", "k9-l9", "i11-i12", "g9-f9", "i7-i6"}
	for mode, drawn := range map[junqi.Mode]bool{junqi.Hidden: true, junqi.Recorded: false} {
		s := startFour(t, mode, everyArmy)
		for i := range 71 {
			s = play(t, s, moves[i%len(moves)])
		}
		if s.Result().Drawn != drawn {
			t.Errorf("%s: %+v", mode, s.Result())
		}
	}
}

func TestWhyAMoveIsRefused(t *testing.T) {
	s := startFour(t, junqi.Hidden, "red Al9 Hl8 Mp7 Hq10 green Hm10 purple Hk9")
	for move, code := range map[string]string{
		"l9-k9": "four.partners-piece", "l9-l8": "junqi.own-piece", "l9-m10": "junqi.in-camp", "l9-i9": "junqi.no-way",
		"p7-o7": "junqi.immobile", "q10-p10": "junqi.held", "k9-i9": "junqi.not-yours", "l9-j9": "junqi.no-point", "z99-l9": "junqi.no-point",
		"l9-": "four.bad-move", junqi.MissedTurn: "four.bad-move", junqi.Leave(junqi.Green, junqi.NoMove): "four.bad-move", junqi.Leave(junqi.Blue, junqi.Resigned): "four.bad-move",
	} {
		if _, err := s.Play(move); !errors.Is(err, diag.New(code)) {
			t.Errorf("%s: %v, want %s", move, err, code)
		}
	}
}
