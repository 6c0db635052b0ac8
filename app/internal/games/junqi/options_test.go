package junqi

import (
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/games/junqi/layouts"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

var onlyBlue, bothSeats = []game.Seat{1}, []game.Seat{0, 1}

// optionsWithEditor returns new options on a device whose editor holds the layout that it returns too.
func optionsWithEditor(position string) (*options, junqi.Layout) {
	store.Use(store.Memory{})
	layout := layouts.Random()
	layouts.Remember(layout)
	return newOptions(junqi.Two, nil, position), layout
}

func TestOnePersonStartsAtOnceUnlessTheyChooseToArrange(t *testing.T) {
	stock := layouts.Stock()
	for recalled, want := range map[string]junqi.Layout{"": stock[0].Layout, "open hook": stock[1].Layout, "hidden saved:gone": stock[0].Layout} {
		o, _ := optionsWithEditor("")
		o.Recall(recalled)
		if o.Prepare(onlyBlue) != nil || o.Layouts[junqi.Blue] != want || o.Layouts[junqi.Red] == want {
			t.Errorf("%q gives %s", recalled, o.Text())
		}
	}
	o, _ := optionsWithEditor("")
	o.Recall("hidden arrange")
	if !slices.Equal(o.Prepare(onlyBlue), onlyBlue) || o.Choices() != "hidden arrange" {
		t.Errorf("nobody arranges in %s", o.Text())
	}
}

func TestPlayWithThisLayoutUsesItWhateverWasChosenLast(t *testing.T) {
	o, layout := optionsWithEditor(layouts.AsItIs)
	o.Recall("flip hook")
	if o.Prepare(onlyBlue) != nil || o.Layouts[junqi.Blue] != layout || o.rules.Mode != junqi.Hidden {
		t.Errorf("alone: %s", o.Text())
	}
	for _, bringer := range bothSeats {
		for _, mode := range []junqi.Mode{junqi.Hidden, junqi.Open} {
			o, layout := optionsWithEditor(layouts.AsItIs)
			o.Bringer, o.rules.Mode = bringer, mode
			if !slices.Equal(o.Prepare(bothSeats), bothSeats) || o.Layouts[bringer] != layout || o.Layouts[1-bringer] == layout {
				t.Errorf("two people: %s", o.Text())
			}
			public := slices.ContainsFunc(layouts.Offers(), func(o layouts.Offer) bool { return o.Layout == layout })
			if public != (mode == junqi.Open) {
				t.Errorf("in %s play, that anybody can see the layout is %t", mode, public)
			}
		}
	}
}

func TestTwoPeopleBeginWithArmiesThatNeitherHasSeen(t *testing.T) {
	for _, army := range []string{"hook", layouts.InEditor} {
		o, layout := optionsWithEditor("")
		o.Recall("hidden " + army)
		o.Prepare(bothSeats)
		if slices.Contains(o.Layouts, layout) || slices.Contains(o.Layouts, layouts.Stock()[1].Layout) {
			t.Errorf("after %s, the set-up begins with a known army", army)
		}
	}
}

func TestARematchKeepsTheUsersArmy(t *testing.T) {
	store.Use(store.Memory{})
	own := layouts.Random()
	start, _ := junqi.Start(junqi.Rules{Board: junqi.Two}, junqi.Two.SetUp(layouts.Random(), own))
	if o := newOptions(junqi.Two, start.View(junqi.Blue), ""); o.Prepare([]game.Seat{0}) != nil || o.Layouts[junqi.Red] != own {
		t.Errorf("got %s, want %s for Red", o.Text(), own)
	}
}

func FuzzResumeOptions(f *testing.F) {
	f.Add("hidden-mines-fall CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG AFIGC/D.H.X/CI.BE/F.X.G/IEDMH/GHMZM")
	f.Add("open CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG blue hook")
	f.Add("partners" + strings.Repeat(" CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG", 4) + " purple hook")
	f.Add("flip CGIFA/X.H.D")
	f.Fuzz(func(t *testing.T, text string) {
		store.Use(store.Memory{})
		for _, board := range []*junqi.Board{junqi.Two, junqi.Four} {
			o, again := newOptions(board, nil, ""), newOptions(board, nil, "")
			o.Recall(text)
			if o.Resume(text) != nil {
				continue
			}
			if _, err := o.Start(); err != nil || again.Resume(o.Text()) != nil || again.Text() != o.Text() {
				t.Errorf("%s reads back as %s, and starts with %v", o.Text(), again.Text(), err)
			}
		}
	})
}
