package referee

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/junqi"
)

// twoTabs opens the referee twice. Neither follows the other until it is told to.
func twoTabs() (a, b *desk) {
	store.Use(store.Memory{})
	return openDesk(TwoArmies), openDesk(TwoArmies)
}

// prepare enters a collision such as "Ab", up to its last tap.
func (d *desk) prepare(word string) *desk {
	r, _ := d.table.board.ParseReferee("hidden " + word)
	c := r.Log()[0]
	d.begin(c.Attacker)
	d.choose(c.Attacks)
	d.confirm()
	d.uncover(c.Defender)
	d.choose(c.Defends)
	return d
}

func (d *desk) collide(words string) {
	for word := range strings.FieldsSeq(words) {
		d.prepare(word).confirm()
	}
}

func wantStored(t *testing.T, log string) {
	t.Helper()
	if g, _, err := TwoArmies.load(); g.referee.String() != log || err != nil {
		t.Errorf("stored %q, %v; want %q", g.referee, err, log)
	}
}

func TestTwoTabsKeepBothRulingsAndEachShowsItsOwn(t *testing.T) {
	a, b := twoTabs()
	a.prepare("Ab")
	b.prepare("cD")
	a.confirm()
	b.confirm()
	a.follow()
	wantStored(t, "hidden Ab cD")
	if a.card != ownRuling || a.told.String() != "hidden Ab" || !a.judgedElsewhere() || b.told.String() != "hidden Ab cD" || b.judgedElsewhere() {
		t.Errorf("the tabs tell of %q and %q", a.told, b.told)
	}
}

func TestTakingBackRemovesOnlyTheRulingOnTheCard(t *testing.T) {
	a, b := twoTabs()
	a.collide("Ab")
	b.collide("cD")
	a.takeBack()
	wantStored(t, "hidden cD")
	b.takeBack()
	if !errors.Is(b.problem, errChanged) || b.card != lastRuling {
		t.Errorf("a ruling that has moved is taken back with %v", b.problem)
	}
	b.bringBack()
	wantStored(t, "hidden Ab cD")
}

func TestNothingThatATabHasNotSeenIsWiped(t *testing.T) {
	for name, test := range map[string]struct {
		before, stale func(*desk)
		want          string
	}{
		"undoing a take-back": {(*desk).takeBack, (*desk).bringBack, "hidden cD"},
		"undoing a new game":  {(*desk).newGame, (*desk).bringBack, "hidden cD"},
		"a new game":          {func(*desk) {}, (*desk).newGame, "hidden Ab cD"},
		"the house rule":      {(*desk).takeBack, func(d *desk) { d.setMinesFall(true) }, "hidden cD"},
		"the end":             {func(*desk) {}, (*desk).end, "hidden Ab cD"},
	} {
		a, b := twoTabs()
		a.collide("Ab")
		test.before(a)
		b.collide("cD")
		test.stale(a)
		if !errors.Is(a.problem, errChanged) || a.game.referee.String() != test.want || a.game.ended {
			t.Errorf("%s: %q, %v", name, a.game.referee, a.problem)
		}
		wantStored(t, test.want)
	}
}

func TestRandomTabsLoseNoRulingThatNobodyTookBack(t *testing.T) {
	words := strings.Fields("Bc Bd Be Bf Bg Bh Bi bC bD bE bF bG bH bI") // no game ends by these
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		a, b := twoTabs()
		tabs, want := []*desk{a, b}, []string{"hidden"}
		for _, word := range words {
			i := random.IntN(2)
			switch d := tabs[i]; random.IntN(6) {
			case 0:
				d.follow()
			case 1:
				tabs[i] = openDesk(TwoArmies)
			case 2:
				told := strings.Fields(d.told.String())
				d.takeBack()
				if d.problem == nil {
					want = slices.DeleteFunc(want, func(w string) bool { return w == told[len(told)-1] })
				}
			default:
				d.collide(word)
				want = append(want, word)
			}
			wantStored(t, strings.Join(want, " "))
		}
	}
}

func TestACollisionThatIsBrokenOffShowsNoRuling(t *testing.T) {
	for name, breakOff := range map[string]func(a, b *desk) *desk{
		"Cancel":            func(a, _ *desk) *desk { a.cancel(); return a },
		"a reload":          func(_, _ *desk) *desk { return openDesk(TwoArmies) },
		"Cancel and reload": func(a, _ *desk) *desk { a.cancel(); return openDesk(TwoArmies) },
		"another tab's ruling": func(a, b *desk) *desk {
			b.collide("Ef")
			a.follow()
			a.cancel()
			return a
		},
		"another tab's end": func(a, b *desk) *desk {
			b.follow()
			b.end()
			a.confirm()
			if !errors.Is(a.problem, diag.New("game.over")) {
				t.Errorf("a collision after the end gives %v", a.problem)
			}
			return a
		},
	} {
		a, b := twoTabs()
		a.collide("Ab")
		if d := breakOff(a.prepare("cD"), b); d.card != noRuling || d.step != resting || strings.Contains(d.game.referee.String(), "cD") {
			t.Errorf("%s: the card is %q in %q", name, d.card, d.game.referee)
		}
	}
	a, _ := twoTabs()
	a.collide("Ab")
	if openDesk(TwoArmies).card != lastRuling {
		t.Error("a reload after the ruling does not show it")
	}
}

func TestEveryTakeBackAndNewGameCanBeUndoneAfterAReload(t *testing.T) {
	d, _ := twoTabs()
	d.collide("Ab cD Ef")
	d.takeBack()
	d.takeBack()
	d.end()
	d.openLog()
	d.newGame()
	d.setMinesFall(true)
	d.prepare("Gh").cancel()
	for _, want := range []string{"hidden Ab", "hidden Ab cD", "hidden Ab cD Ef"} {
		d = openDesk(TwoArmies)
		d.bringBack()
		if !d.game.opened {
			t.Errorf("%s does not say that its log was opened", want)
		}
		wantStored(t, want)
	}
	if _, more := d.game.undoable(); more || d.game.ended {
		t.Errorf("the game is %+v", d.game)
	}
}

func TestPlayingOnKeepsTheLastRulingAndClosesTheLog(t *testing.T) {
	a, b := twoTabs()
	a.collide("Ab")
	a.end()
	a.openLog()
	b.follow()
	b.takeBack()
	a.follow()
	if a.game.over() || a.game.count() != 1 || a.showsLog || !a.game.opened {
		t.Errorf("%+v", a)
	}
}

func TestADamagedGameIsKeptAndBothTabsPlayOnInOneCopy(t *testing.T) {
	store.Use(store.Memory{})
	damaged := &store.Doc[saved]{Data: saved{state: state{Log: "hidden Ab ?? Cd"}}}
	TwoArmies.documents.Save(damaged)
	a, b := openDesk(TwoArmies), openDesk(TwoArmies)
	if !errors.Is(a.problem, diag.New("referee.damaged")) {
		t.Errorf("the problem is %v", a.problem)
	}
	a.collide("Ef")
	b.collide("gH")
	wantStored(t, "hidden Ab Ef gH")
	if TwoArmies.documents.Stale(damaged) {
		t.Error("the damaged game was overwritten")
	}
}

func FuzzStoredGame(f *testing.F) {
	f.Add(`{"version":1,"data":{"log":"hidden Ab","earlier":[{"log":"hidden Ab ??","left":1}]}}`)
	f.Add(`{"version":9}`)
	f.Fuzz(func(t *testing.T, text string) {
		store.Use(store.Memory{"sanqi.doc.referee." + firstID: text})
		d := openDesk(TwoArmies)
		d.bringBack()
		d.newGame()
		d.collide("Ab")
		if d.problem != nil || openDesk(TwoArmies).game.count() != 1 {
			t.Errorf("a new game is %q, %v", d.game.referee, d.problem)
		}
	})
}

func TestAnImportedGameWaitsForTheOneUnderWay(t *testing.T) {
	a, _ := twoTabs()
	a.collide("Ab")
	const backup = `{"format":"sanqi-backup","version":1,"documents":{"referee.table":` +
		`"{\"version\":1,\"updated\":9000000000000,\"data\":{\"log\":\"hidden cD\",\"device\":\"another\"}}"}}`
	if added, err := store.Import([]byte(backup), nil); added != 1 || err != nil {
		t.Fatal(added, err)
	}
	wantStored(t, "hidden Ab")

	twoTabs()
	_, _ = store.Import([]byte(backup), nil)
	wantStored(t, "hidden cD")
}

func TestFourArmiesHaveAGameOfTheirOwnThatGoesOnWithoutOne(t *testing.T) {
	two, _ := twoTabs()
	two.collide("Ab")
	d := openDesk(FourArmies)
	d.collide("r8gF")
	if d.game.over() || !slices.Equal(d.defenders(junqi.Purple), []junqi.Colour{junqi.Blue}) {
		t.Errorf("after Green's flag, Purple may attack %v", d.defenders(junqi.Purple))
	}
	d.withdraw(junqi.Blue)
	if !openDesk(FourArmies).game.over() || d.told.String() != "hidden r8gF b" {
		t.Errorf("the game is %q", d.told)
	}
	d.takeBack()
	if openDesk(FourArmies).game.referee.String() != "hidden r8gF" {
		t.Errorf("after a take-back the game is %q", d.game.referee)
	}
	wantStored(t, "hidden Ab")
}
