package newgame

import (
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"sanqi/app/internal/client"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

func TestANewcomerMeetsTheGentlestComputerWithoutAClock(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "")
	v.Submit()
	if m := v.started(t); !slices.Equal(m.Players(), table.Against(1, 2, 0)) || !m.Snapshot().Clocks.Control.IsZero() {
		t.Errorf("the players are %v, with the clock %v", m.Players(), m.Snapshot().Clocks.Control)
	}
}

func TestTheGameTakesTheSheetsPlaceInTheHistory(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "")
	v.Submit()
	v.Submit() // a second click
	v.Close()
	if want := []string{"#/", "#/turns/play?id=" + v.started(t).Host.Game().ID()}; !slices.Equal(v.history.Fragments, want) {
		t.Errorf("the history is %v, want %v", v.history.Fragments, want)
	}
}

func TestTheNextSheetHoldsTheChoicesThatWereStarted(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "")
	want := Choices{Level: 3, Seat: 1, Clock: Clock{Kind: ownClock, Minutes: "7", Increment: "4"}}
	v.Form.Choices, v.options().size = want, "large"
	v.Submit()

	v = v.open("")
	v.Form.People, v.options().size = true, "small"
	v.Keep()
	v.Close()
	v = v.open("")
	if !reflect.DeepEqual(v.Form.Choices, want) || v.options().size != "large" {
		t.Errorf("the sheet holds %+v and %q", v.Form.Choices, v.options().size)
	}
}

func TestChoicesThatTheGameDoesNotOfferAreBroughtWithinIt(t *testing.T) {
	for stored, want := range map[string]table.Players{
		`{"level":9,"seat":9,"clock":{"kind":"soon"}}`: table.Against(3, 2, 1),
		`{"level":-1,"seat":-1}`:                       table.Against(1, 2, 0),
		`{"people":true,"level":"three"}`:              table.Against(1, 2, 0),
	} {
		v := newVisit(2, game.NothingHidden, "")
		memory(v.game).Set(stored)
		v = v.open("")
		v.Submit()
		if !slices.Equal(v.started(t).Players(), want) {
			t.Errorf("%s starts a game between %v", stored, v.started(t).Players())
		}
	}
}

func TestAClockOfOnesOwn(t *testing.T) {
	for typed, want := range map[[2]string]table.TimeControl{
		{"7", "4"}:     {Base: 7 * time.Minute, Increment: 4 * time.Second},
		{" １。５ ", "２"}: {Base: 90 * time.Second, Increment: 2 * time.Second},
		{"3", ""}:      {Base: 3 * time.Minute},
	} {
		v := newVisit(2, game.NothingHidden, "")
		v.Form.Clock = Clock{Kind: ownClock, Minutes: typed[0], Increment: typed[1]}
		v.Submit()
		if v.started(t).Snapshot().Clocks.Control != want {
			t.Errorf("%q gives %v", typed, v.started(t).Snapshot().Clocks.Control)
		}
	}
	for _, typed := range [][2]string{{"", "2"}, {"0", "0"}, {"181", "0"}, {"five", "0"}, {"5", "-1"}, {"NaN", "0"}} {
		v := newVisit(2, game.NothingHidden, "")
		v.Form.Clock = Clock{Kind: ownClock, Minutes: typed[0], Increment: typed[1]}
		v.Submit()
		if v.Form.Problem == nil || nav.Current().Path != "/turns/new" {
			t.Errorf("%q is taken, and leads to %s", typed, v.history.Fragment())
		}
	}
}

func TestAPositionThatIsRefusedLeavesAPlainSheetAndTheReason(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "bad")
	if v.Form.Problem == nil {
		t.Error("nothing says why")
	}
	v.Submit()
	if v.started(t).Current().Line()[0].State().String() != "" {
		t.Errorf("the game began from %v", v.started(t).Current().Line()[0].State())
	}
}

func TestTheSheetOutlastsAReloadButNotLeaving(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "")
	v.Form.ChooseLevel(2)
	v.Form.Seat, v.options().army = 1, "chosen"
	v = v.reload()
	if v.Form.Level != 2 || v.Form.Seat != 1 || v.options().army != "chosen" {
		t.Fatalf("the form is %+v", v.Form)
	}
	v.Stop()
	v = v.open("")
	if v.Form.Level != gentlest || v.options().army != "" {
		t.Errorf("the next visit finds %+v", v.Form)
	}
}

func TestTheSheetOutlastsAWayThatLeadsBackToIt(t *testing.T) {
	for address, want := range map[string]int{"#/turns/rules": 2, "#/turns/play": 2, "#/turns/play?moves=a": gentlest} {
		v := newVisit(2, game.NothingHidden, "")
		v.Form.ChooseLevel(2)
		v.Keep()
		nav.Go(nav.Parse(address))
		v.Stop()
		if got := v.open("").Form.Level; got != want {
			t.Errorf("after %s the level is %d", address, got)
		}
	}
}

func TestCloseReturnsToTheScreenBefore(t *testing.T) {
	v := newVisit(2, game.NothingHidden, "").reload()
	v.Close()
	v.Close()
	if !slices.Equal(v.history.Fragments, []string{"#/"}) {
		t.Errorf("the history is %v", v.history.Fragments)
	}
}

func TestOnlyAGameInWhichNothingHasHappenedIsReplaced(t *testing.T) {
	for secrecy, replaced := range map[game.Secrecy]bool{game.NothingHidden: true, game.HiddenBySeat: false} {
		v := newVisit(2, secrecy, "")
		v.Form.People = true
		v.Submit()
		first := v.started(t).Host.Game().ID()
		v = v.open("")
		v.Submit()
		if (v.started(t).Host.Game().ID() == first) != replaced {
			t.Errorf("secrecy %d: %s was followed by %s", secrecy, first, v.started(t).Host.Game().ID())
		}
	}
}

func TestAtALargerTableAnySeatIsAPersonOrAComputer(t *testing.T) {
	v := newVisit(4, game.NothingHidden, "")
	for _, seat := range []game.Seat{1, 0, 3} {
		v.Form.toggle(seat, 4)
	}
	v.Submit()
	first := v.started(t)
	v = v.open("")
	if !slices.Equal(first.Players(), table.Against(1, 4, 1, 3)) || v.Form.Seats != "cpcp" {
		t.Errorf("the players are %v, and the next sheet has %q", first.Players(), v.Form.Seats)
	}
	if next, _ := saved.FromRoute(v.game.Rules, Rematch(v.game, first.Client, nil)); !slices.Equal(next.Players(), table.Against(1, 4, 0, 2)) {
		t.Errorf("the rematch is between %v", next.Players())
	}
}

func TestThePartnersLevelIsRememberedAndStaysAsTheOpponentsClimb(t *testing.T) {
	v := newVisit(4, game.NothingHidden, "")
	v.game.SetUps.Computer = strconv.Itoa
	v.Form.Partner = 3
	v.Submit()
	first := v.started(t)
	if got := first.Players().Levels(); !slices.Equal(got, []int{0, 1, 3, 1}) || v.open("").Form.Partner != 3 {
		t.Errorf("the levels are %v, or the next sheet has another partner", got)
	}
	if got := first.Current().State().String(); got != "131" {
		t.Errorf("the computers have set up as the levels %s", got)
	}
	for _, c := range []struct {
		next func(*page.Game, *client.Client, []string) nav.Route
		want []int
	}{{Rematch, []int{1, 0, 1, 3}}, {NextLevel, []int{0, 2, 3, 2}}} {
		next, _ := saved.FromRoute(v.game.Rules, c.next(v.game, first.Client, nil))
		if got := next.Players().Levels(); !slices.Equal(got, c.want) {
			t.Errorf("the next game has the levels %v, want %v", got, c.want)
		}
	}
}
