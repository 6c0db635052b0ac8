package nav

import (
	"strings"
	"testing"
)

func TestAFollowerHearsTheUserAndNotItself(t *testing.T) {
	history := UseMemory("#/play")
	f := Follow(Current())
	f.Replace(Parse("#/play?id=a"))
	f.Go(Parse("#/play?id=b"))
	if got := strings.Join(history.Fragments, " "); f.Changed() || got != "#/play?id=a #/play?id=b" {
		t.Errorf("after its own changes the history is %s", got)
	}
	history.Back()
	if !f.Changed() || f.Route().Get("id") != "a" || f.Changed() {
		t.Errorf("Back should be reported once, and led to %s", f.Route())
	}
}

func TestAFollowerLeavesAnotherScreensAddressAlone(t *testing.T) {
	history := UseMemory("#/play")
	f := Follow(Current())
	Go(To("/games"))
	f.Replace(Parse("#/play?id=a"))
	if f.Changed() || history.Fragment() != "#/games" {
		t.Errorf("the address is %s", history.Fragment())
	}
}

func TestAStrayPercentSignIsEscaped(t *testing.T) {
	if history := UseMemory("#/play?name=100%"); history.Fragment() != "#/play?name=100%25" || Current().Get("name") != "100%" {
		t.Errorf("the address is %s", history.Fragment())
	}
}

func TestALateWriteDoesNotUndoTheUsersStepOnTheSameScreen(t *testing.T) {
	UseMemory("#/play?id=a")
	f := Follow(Current())
	Go(Parse("#/play?id=b"))
	f.Replace(Parse("#/play?id=a"))
	if !f.Changed() || f.Route().Get("id") != "b" {
		t.Errorf("the address is %s, and the screen shows %s", Current(), f.Route())
	}
}

func TestAWriteDoesNotUndoAStepThatTheBrowserHasYetToReport(t *testing.T) {
	for name, write := range map[string]func(*Follower, Route){"Replace": (*Follower).Replace, "Go": (*Follower).Go} {
		history := UseMemory("#/play")
		f := Follow(Current())
		history.Push(Entry{Fragment: "#/play?id=b"})
		write(&f, Parse("#/play?id=a"))
		if history.Fragment() != "#/play?id=b" || !f.Changed() || f.Route().Get("id") != "b" {
			t.Errorf("after %s the address is %s, and the screen shows %s", name, history.Fragment(), f.Route())
		}
	}
}

func TestARedirectLeavesNoAddressInTheHistoryTwice(t *testing.T) {
	for from, want := range map[string]string{"#/": "#/ #/new", "#/new": "#/new"} {
		history := UseMemory(from)
		Go(To("/play"))
		f := Follow(Current())
		f.Redirect(To("/new"))
		if got := strings.Join(history.Fragments, " "); got != want || Current() != To("/new") {
			t.Errorf("from %s the history is %s, at %s", from, got, Current())
		}
	}
}
