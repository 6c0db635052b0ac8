package layouts

import (
	"slices"
	"testing"

	"sanqi/app/internal/store"
	"sanqi/app/internal/store/storetest"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func openEditor() *Editor {
	e := &Editor{First: firstLayout, OnChange: Remember}
	e.OnInit()
	return e
}

// twoTabs returns the way to go to tab 0 or 1 of an empty browser.
func twoTabs() (show func(tab int)) {
	disk, local, sessions := store.Memory{}, store.Memory{}, []store.Memory{{}, {}}
	store.Use(disk)
	return func(tab int) {
		store.CloseTab()
		store.Flush()
		store.Start(store.Host{Backend: disk, Local: local, Session: sessions[tab], Queued: store.Flush, Kept: func() {}})
	}
}

// swapped returns a layout with two different pieces exchanged.
func swapped(layout junqi.Layout) junqi.Layout {
	for place := range junqi.Places {
		if other, err := layout.Swap(junqi.Places/2-1, place); err == nil && other != layout {
			return other
		}
	}
	panic("no piece can be swapped")
}

func TestTheEditorTakesUpADraftThatWasOutOfReach(t *testing.T) {
	var e *Editor
	mine := Random()
	storetest.Outage(func() { Remember(mine) }, func() {
		e = openEditor()
		e.followStorage(nil)
		if Latest() != e.layout() {
			t.Error("the sheet would not take the layout that is shown")
		}
	})
	e.followStorage(nil)
	if e.layout() != mine || Latest() != mine {
		t.Errorf("the editor shows %s and the draft is %s, want %s", e.layout(), Latest(), mine)
	}
}

func TestAnotherTabsEditorCannotReachABroughtLayout(t *testing.T) {
	secret, unrelated := Random(), Stock()[0].Layout
	for _, shown := range []junqi.Layout{secret, secret.Mirror(), swapped(secret), unrelated} {
		show := twoTabs()
		show(0)
		openLibrary("blue").saveAs("owned already", secret)
		Remember(secret)
		e := openEditor()
		e.set(shown, nil)
		e.followStorage(nil)
		if len(e.history) != 2 {
			t.Errorf("%d steps are left, although nothing was brought", len(e.history))
		}
		show(1)
		Remember(secret)
		bring(junqi.Two)
		show(0)
		e.followStorage(nil)
		if len(e.history) != 1 || (e.layout() == shown) != (shown == unrelated) {
			t.Errorf("the editor that showed %s has %v", shown, e.history)
		}
	}
}

func TestAnotherTabsSheetNoLongerGivesABroughtLayout(t *testing.T) {
	show, secret := twoTabs(), Random()
	show(0)
	Remember(secret)
	sheet := NewArmies(junqi.Two, AsItIs, junqi.Layout{})
	show(1)
	bring(junqi.Two)
	show(0)
	if waiting := sheet.Prepare([]game.Seat{0}, false); len(waiting) != 1 || slices.Contains(sheet.Layouts, secret) {
		t.Errorf("%v set up, with %v", waiting, sheet.Layouts)
	}
}

// go-app does that when a screen is left within the frame in which it was shown.
func TestAnEditorMayBeDismountedBeforeItIsMounted(t *testing.T) {
	defer func() {
		if fault := recover(); fault != nil {
			t.Error(fault)
		}
	}()
	new(Editor).OnDismount()
}
