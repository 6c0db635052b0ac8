package layouts

import (
	"slices"
	"testing"

	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// bring starts a secret game among people, to which the second brings the layout in the editor.
func bring(board *junqi.Board) *Armies {
	a := NewArmies(board, AsItIs, junqi.Layout{})
	a.Bringer = 1
	a.Prepare([]game.Seat{0, 1, 2, 3}[:len(board.Colours)], true)
	return a
}

// finds reports whether any list of one owner, or of anybody, has a layout or its mirror image.
func finds(owner string, layout junqi.Layout) bool {
	b := openLibrary(owner)
	all := []junqi.Layout{Latest()}
	for _, e := range slices.Concat(b.own, b.shared) {
		all = append(all, e.layout)
	}
	for _, offer := range Offers() {
		all = append(all, offer.Layout)
	}
	return slices.Contains(all, layout) || slices.Contains(all, layout.Mirror())
}

func TestNoOtherPlayerFindsALayoutThatWasBrought(t *testing.T) {
	for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
		colours := board.Colours
		b, secret, bringer := emptyLibrary(), Random(), colours[1].String()
		b.saveAs("mine", secret)
		b.saveAs("again", secret)
		b.saveAs("mirrored", secret.Mirror())
		b.saveAs("other", Random())
		openLibrary(bringer).saveAs("mine", Random())
		Remember(secret)
		before, _ := storetest.Export()
		if bring(board).Layouts[1] != secret {
			t.Error("the bringer does not begin with it")
		}
		if _, err := store.Import([]byte(before[0]), nil); err != nil {
			t.Fatal(err)
		}
		for _, colour := range colours {
			if found := finds(colour.String(), secret); found != (colour == colours[1]) {
				t.Errorf("that %s finds it is %t", colour, found)
			}
		}
		if own := openLibrary(bringer); names(own.own) != "again, mine, mine 2, mirrored" || names(own.shared) != "other" {
			t.Errorf("the bringer has %s, and anybody %s", names(own.own), names(own.shared))
		}
	}
}

func TestALayoutThatWasBroughtCanBeSharedAgainUnderItsName(t *testing.T) {
	b, layout := emptyLibrary(), Random()
	b.saveAs("mine", layout)
	Remember(layout)
	bring(junqi.Two)
	b.saveAs("mine", layout)
	if blues := openLibrary("blue"); names(blues.own) != "mine" || names(blues.shared) != "mine" {
		t.Errorf("Blue has %s, and anybody %s", names(blues.own), names(blues.shared))
	}
}

func TestASavedLayoutThatIsNearlyTheBroughtOneMovesWithIt(t *testing.T) {
	b, mine := emptyLibrary(), Random()
	b.saveAs("mine", mine)
	b.saveAs("other", Random())
	Remember(swapped(mine).Mirror())
	bring(junqi.Two)
	if shared := names(openLibrary("red").shared); shared != "other" {
		t.Errorf("anybody has %s", shared)
	}
	if held, _ := openLibrary("blue").holds("mine", mine); !held {
		t.Error("the bringer does not have it as it was saved")
	}
}
