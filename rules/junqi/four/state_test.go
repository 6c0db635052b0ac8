package four

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/conformance"
	"sanqi/rules/junqi"
)

func ExampleStart() {
	layout, _ := junqi.ParseLayout("CGDGC/A.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	start, _ := Start(Rules{}, Layouts{layout, layout, layout, layout})
	next, _ := start.Play("l7-k6") // two major generals meet on the curve
	fmt.Println(next.(State).Last().Falls, next.(State).ToMove())
	// Output: [true true false false] blue
}

func TestConformance(t *testing.T) {
	conformance.Run(t, Definition(), 12, func(random *rand.Rand) game.State {
		layouts := RandomStart(Rules{}, random).Layouts()
		if absent := Army(random.IntN(6)); absent < Purple {
			layouts[absent], layouts[absent.Opposite()] = junqi.Layout{}, junqi.Layout{}
		}
		start, _ := Start(Rules{Mode(random.IntN(int(Recorded))), random.IntN(2) == 0}, layouts)
		return start
	})
}

func TestSecrets(t *testing.T) {
	for _, mode := range []Mode{Hidden, Partners} {
		conformance.RunSecrets(t, Definition(), 4, func(random *rand.Rand, seat game.Seat) (game.State, game.State) {
			a, other := RandomStart(Rules{Mode: mode}, random), Army(seat).Next()
			if mode == Hidden && random.IntN(2) == 0 {
				other = other.Next()
			}
			layouts := a.Layouts()
			for layouts == a.Layouts() { // one exchange, so that the games stay alike for long
				if swapped, err := layouts[other].Swap(junqi.Square(random.IntN(30)), junqi.Square(random.IntN(30))); err == nil {
					layouts[other] = swapped
				}
			}
			b, _ := Start(a.rules, layouts)
			return a, b
		})
	}
}

const everyArmy = "red Al9 Hn7 green Hi6 Hg4 purple Hf9 Hd7 blue Hi12 Hg14"

func TestTheTurnGoesAnticlockwiseAndSkipsWhoIsOut(t *testing.T) {
	s := place(t, Open, everyArmy)
	for _, step := range []struct {
		move string
		next Army
	}{
		{"l9-k9", Blue}, {"i12-i11", Purple}, {"f9-g9", Green}, {"i6-i7", Red},
		{Leave(Blue, Resigned), Red}, {"k9-l9", Purple}, {Leave(Purple, OutOfTime), Green}, {"i7-i6", Red},
	} {
		s = after(t, s, step.move)
		if s.ToMove() != step.next || s.Result().Over {
			t.Fatalf("after %s it is %s's turn: %+v", step.move, s.ToMove(), s.Result())
		}
	}
	if s.ArmyAt(point("i11")) != Nobody || s.ArmyAt(point("g9")) != Nobody {
		t.Errorf("pieces of armies that are out stand in %s", s)
	}
}

func TestHowAnArmyGoesOut(t *testing.T) {
	for _, test := range []struct {
		name, pieces, moves string
		fates               Fates
		result              string
	}{
		{"its flag is taken", "red Hh2 green Zh1 Hk6 blue Hi12", "h2-h1", Fates{NoMove, FlagTaken, Resigned, Playing}, "green"},
		{"its flag is bombed", "red Xh2 Hl9 green Zh1 Hk6 blue Hi12", "h2-h1", Fates{Playing, FlagTaken, Resigned, Playing}, ""},
		{"its last mobile piece falls", "red Al7 green Hk6 Mg2 blue Hi12", "l7-k6", Fates{Playing, NoMove, Resigned, Playing}, ""},
		{"it is blocked, but not yet to move", "red Al9 green Hg1 Mg2 Zh1 blue Hi12", "l9-k9", Fates{Playing, Playing, Resigned, Playing}, ""},
		{"it is blocked when its turn comes", "red Al9 green Hg1 Mg2 Zh1 blue Hi12", "l9-k9 i12-i11", Fates{Playing, NoMove, Resigned, Playing}, ""},
		{"its partner makes room in time", "red Al9 green Hg1 Zh1 blue Hg2", "l9-k9 g2-g3", Fates{Playing, Playing, Resigned, Playing}, ""},
		{"the last flag falls as the last piece is held", "red Hh2 green Zh1 Hk6", "h2-h1", Fates{Playing, FlagTaken, Resigned, Resigned}, "red"},
		{"the last two pieces fall together", "red Hl7 green Hk6", "l7-k6", Fates{NoMove, NoMove, Resigned, Resigned}, "draw"},
	} {
		s, got := after(t, place(t, Open, test.pieces), test.moves), ""
		if r := s.Result(); r.Drawn {
			got = "draw"
		} else if r.Over {
			got = Army(r.Winner).String()
		}
		if s.Fates() != test.fates || got != test.result {
			t.Errorf("%s: %v, %q", test.name, s.Fates(), got)
		}
	}
}

func TestQuietMovesDrawTheGame(t *testing.T) {
	moves := []string{"l9-k9", "i12-i11", "f9-g9", "i6-i7", "k9-l9", "i11-i12", "g9-f9", "i7-i6"}
	for mode, drawn := range map[Mode]bool{Hidden: true, Recorded: false} {
		s := place(t, mode, everyArmy)
		for i := range 71 {
			s = after(t, s, moves[i%len(moves)])
		}
		if s.Result().Drawn != drawn {
			t.Errorf("%s: %+v", mode, s.Result())
		}
	}
}

func TestWhyAMoveIsRefused(t *testing.T) {
	s := place(t, Hidden, "red Al9 Hl8 Mp7 Hq8 Zq10 green Hm10 purple Hk9")
	for move, code := range map[string]string{
		"l9-k9": "four.partners-piece", "l9-l8": "junqi.own-piece", "l9-m10": "junqi.in-camp", "l9-i9": "junqi.no-way",
		"p7-o7": "junqi.immobile", "q8-p8": "junqi.held", "k9-i9": "junqi.not-yours", "l9-j9": "four.no-point", "z99-l9": "four.no-point",
		"l9": "four.bad-move", MissedTurn: "four.bad-move", Leave(Green, NoMove): "four.bad-move", Leave(Blue, Resigned): "four.bad-move",
	} {
		if _, err := s.Play(move); !errors.Is(err, diag.New(code)) {
			t.Errorf("%s: %v, want %s", move, err, code)
		}
	}
}

func FuzzReadStart(f *testing.F) {
	f.Add("partners-mines-fall", RandomStart(Rules{}, seeded(1)).Layouts().String(), Leave(Red, Resigned))
	f.Fuzz(func(t *testing.T, rules, layouts, move string) {
		start, err := readStart(rules, layouts)
		if err != nil {
			return
		}
		again, err := readStart(Definition().WriteStart(start))
		if err != nil || again.String() != start.String() {
			t.Fatalf("reads back as %v, %v", again, err)
		}
		if next, err := start.Play(move); err == nil {
			seatView(next, 0)
		}
	})
}
