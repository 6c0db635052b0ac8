package junqi

import (
	"slices"
	"testing"

	"sanqi/app/internal/games/army/layouts"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

var onlyBlue, bothSeats = []game.Seat{1}, []game.Seat{0, 1}

// draftWithEditor returns a new options on a device whose editor holds the layout that it returns too.
func draftWithEditor(position string) (*options, junqi.Layout) {
	store.Use(store.Memory{})
	layout := layouts.Random()
	layouts.Remember(layout)
	d, _ := newSheetPart(nil, position)
	return d.Options.(*options), layout
}

func TestOnePersonStartsAtOnceUnlessTheyChooseToArrange(t *testing.T) {
	stock := layouts.Stock()
	for recalled, want := range map[string]junqi.Layout{"": stock[0].Layout, "open hook": stock[1].Layout, "hidden saved:gone": stock[0].Layout} {
		d, _ := draftWithEditor("")
		d.Recall(recalled)
		if d.Prepare(onlyBlue) != nil || d.Layouts[junqi.Blue] != want || d.Layouts[junqi.Red] == want {
			t.Errorf("%q gives %s", recalled, d.Text())
		}
	}
	d, _ := draftWithEditor("")
	d.Recall("hidden arrange")
	if !slices.Equal(d.Prepare(onlyBlue), onlyBlue) || d.Choices() != "hidden arrange" {
		t.Errorf("nobody arranges in %s", d.Text())
	}
}

func TestPlayWithThisLayoutUsesItWhateverWasChosenLast(t *testing.T) {
	d, layout := draftWithEditor(layouts.AsItIs)
	d.Recall("flip hook")
	if d.Prepare(onlyBlue) != nil || d.Layouts[junqi.Blue] != layout || d.rules.Mode != junqi.Hidden {
		t.Errorf("alone: %s", d.Text())
	}
	for _, bringer := range bothSeats {
		for _, mode := range []junqi.Mode{junqi.Hidden, junqi.Open} {
			d, layout := draftWithEditor(layouts.AsItIs)
			d.Bringer, d.rules.Mode = bringer, mode
			if !slices.Equal(d.Prepare(bothSeats), bothSeats) || d.Layouts[bringer] != layout || d.Layouts[1-bringer] == layout {
				t.Errorf("two people: %s", d.Text())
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
		d, layout := draftWithEditor("")
		d.Recall("hidden " + army)
		d.Prepare(bothSeats)
		if slices.Contains(d.Layouts, layout) || slices.Contains(d.Layouts, layouts.Stock()[1].Layout) {
			t.Errorf("after %s, the set-up begins with a known army", army)
		}
	}
}

func TestARematchKeepsTheUsersArmy(t *testing.T) {
	store.Use(store.Memory{})
	own := layouts.Random()
	start, _ := junqi.Start(junqi.Rules{}, junqi.Setup(layouts.Random(), own))
	next, _ := newSheetPart(junqi.Definition().View(start, 1), "")
	if d := next.Options.(*options); d.Prepare([]game.Seat{0}) != nil || d.Layouts[junqi.Red] != own {
		t.Errorf("got %s, want %s for Red", d.Text(), own)
	}
}

func FuzzResumeDraft(f *testing.F) {
	f.Add("hidden-mines-fall CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG AFIGC/D.H.X/CI.BE/F.X.G/IEDMH/GHMZM")
	f.Add("open CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG blue hook")
	f.Add("flip CGIFA/X.H.D")
	f.Fuzz(func(t *testing.T, text string) {
		d, _ := draftWithEditor("")
		again, _ := draftWithEditor("")
		d.Recall(text)
		if d.Resume(text) != nil {
			return
		}
		if _, err := d.Start(); err != nil || again.Resume(d.Text()) != nil || again.Text() != d.Text() {
			t.Errorf("%s reads back as %s, and starts with %v", d.Text(), again.Text(), err)
		}
	})
}
