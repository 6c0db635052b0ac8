package friends_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/junqi"
	"sanqi/app/internal/games/junqi/layouts"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/newgame"
	"sanqi/rules/game"
	rules "sanqi/rules/junqi"
)

func TestOneTapStartsEveryGameOfTwo(t *testing.T) {
	for _, g := range games[:3] {
		host := invite(t, g)
		host.want(host.Heading(english), "Invite a friend")
		host.do(func() { host.SetName("  Mei\n") })
		guest := host.guest()
		guest.want(guest.Heading(english), "Mei invites you to play")
		guest.do(guest.Join)
		if host.Play == nil || guest.Play == nil || !host.Play.CanMove() || guest.Play.CanMove() {
			t.Errorf("%s has not begun with the host's turn", g.Rules.Name)
		}
		if tables := screen.OpenTables(games, time.Now()); len(tables) != 1 {
			t.Errorf("%s: the open tables are %v", g.Rules.Name, tables)
		}
	}
}

func TestFourChooseTheirSeatsAndTheComputerTakesTheRest(t *testing.T) {
	host := invite(t, junqi.FourArmies)
	partner := host.guest()
	partner.do(func() { partner.Sit(2) })
	partner.do(func() { partner.SetName("Bo") })
	partner.want(partner.rows(), "A friend Red · Your partner, Free Green [sit], You Purple, Free Blue [sit]")
	host.want(host.rows(), "You Red [free], Free Green [sit] [computer], Bo Purple · Your partner [free], Free Blue [sit] [computer]")
	host.do(func() { host.AskToGiveUp(1) })
	host.do(func() { host.AskToGiveUp(3) })
	partner.want(partner.cards(), "Red connected To move, Easy, You, Easy")
}

func TestADeviceMayHoldATableWithoutASeat(t *testing.T) {
	referee := invite(t, junqi.TwoArmies)
	referee.do(func() { referee.Free(0) })
	red, blue := referee.joined(), referee.joined()
	if !red.Play.CanMove() || !blue.IsSeated() || referee.Play.Client.Snapshot().Seat != game.Nobody {
		t.Error("the guests do not play while the referee watches")
	}
	referee.move("a6-a7")
	referee.want(referee.reply(), "You have no seat at this table, so you can only watch.")
}

// armyOf returns the layout with which a person's game began.
func armyOf(p *person) string {
	view := p.Play.Client.Snapshot().History.Start().View().(rules.View)
	position := rules.Position{Board: view.Rules.Board}
	for _, piece := range view.Pieces {
		if kind, known := piece.Kinds.Single(); known && piece.Colour == view.Viewer {
			position.Put(piece.At, piece.Colour, kind)
		}
	}
	layout, _ := position.Layout(view.Viewer)
	return layout.String()
}

func isStock(army string) bool {
	return slices.ContainsFunc(layouts.Stock(), func(o layouts.Offer) bool { return o.Layout.String() == army })
}

func TestAGuestHasAStockArmyAndTheHostOneThatCannotBeGuessed(t *testing.T) {
	host := invite(t, junqi.TwoArmies)
	guest := host.joined()
	if isStock(armyOf(host)) || !isStock(armyOf(guest)) {
		t.Errorf("the host has %s, and the guest %s", armyOf(host), armyOf(guest))
	}
	chosen := layouts.Stock()[2]
	host = invite(t, junqi.TwoArmies, func(f *newgame.Form) { f.Part.Recall("hidden " + chosen.Key) })
	host.joined()
	host.want(armyOf(host), chosen.Layout.String())
}

func TestBothArrangeAtOnceAndTheWorkOutlastsAReload(t *testing.T) {
	host, army := invite(t, junqi.TwoArmies), layouts.Random().String()
	guest := host.guest()
	host.do(host.Arrange)
	guest.do(guest.Arrange)
	guest.do(func() { guest.Rearrange(army) })
	guest.do(guest.Stop)
	guest = guest.open(guest.device, guest.address)
	if !host.IsArranging() || !guest.IsArranging() {
		t.Fatal("an editor has closed")
	}
	guest.do(guest.Ready)
	guest.want(guest.rows(), "A friend Red · Getting ready, You Blue")
	host.do(host.CloseEditor)
	host.want(host.Heading(english), "The game starts when you are ready")
	host.do(host.Ready)
	guest.want(armyOf(guest), army)
}

func TestARematchNeedsBothAndExchangesTheSeats(t *testing.T) {
	host := invite(t, junqi.TwoArmies)
	guest := host.joined()
	shown := armyOf(guest)
	host.do(host.Play.Resign)
	for range 2 { // the first wish is withdrawn
		guest.do(guest.Rematch)
		if guest.IsArranging() {
			guest.do(guest.Ready)
		}
	}
	if host.OthersAreReady() {
		t.Error("the wish stands")
	}
	for _, p := range []*person{host, guest} {
		if p.Status.Round != 1 {
			t.Fatal("one has begun the rematch alone")
		}
		p.do(p.Rematch)
		p.do(p.Ready)
	}
	guest.want(guest.cards(), "You To move, Blue connected")
	if armyOf(guest) == shown {
		t.Error("the guest has the army that the host has seen")
	}
}

func TestAJoinWaitsForAHostWhoIsInAnotherApp(t *testing.T) {
	host := invite(t, gomoku.Game)
	host.device.Sleep()
	guest := host.joined()
	guest.wait(10 * time.Second)
	if !guest.IsJoining() || guest.Advice() != "friends.table-away-advice" {
		t.Errorf("the guest is told %q", guest.Advice())
	}
	host.device.Wake()
	guest.wait(3 * time.Second)
	guest.want(guest.cards(), "Black connected To move, You")
}

func TestOneWhoOpensTheirOwnInvitationIsLedBack(t *testing.T) {
	host := invite(t, gomoku.Game)
	host.do(host.Stop)
	lost := host.open(host.device, host.invitation())
	lost.want(lost.HeldHere.String(), host.address)
}

func TestALinkThatTookTheEndOfItsSentenceStillOpens(t *testing.T) {
	host := invite(t, gomoku.Game)
	for _, end := range []string{".", ").", "%E3%80%82", "%20"} {
		guest := host.open(host.network.Device(), host.invitation()+end)
		if guest.Problem != nil || guest.Status.Chairs == nil {
			t.Errorf("%q: got %v", end, guest.Problem)
		}
	}
}

func TestABadAddressSaysWhatIsWrong(t *testing.T) {
	host := invite(t, gomoku.Game)
	link := host.invitation()
	for address, want := range map[string]string{
		"#/gomoku/table":                          "holds no invitation",
		link[:len(link)-9]:                        "not whole",
		strings.Replace(link, "v=1", "v=2", 1):    "cannot play together",
		host.address:                              "does not hold that table",
		link + "&relay=https://example.org/relay": "wss://",
	} {
		visitor := host.open(host.network.Device(), address)
		if visitor.Problem == nil || !strings.Contains(english.Explain(visitor.Problem), want) {
			t.Errorf("%s: got %v", address, visitor.Problem)
		}
	}
}

func TestClosingATableAsksFirstAndTellsTheGuests(t *testing.T) {
	host := invite(t, gomoku.Game)
	guest := host.joined()
	host.do(host.AskToLeave)
	if !host.Leaving || guest.Status.Closed {
		t.Fatal("the host was not asked")
	}
	nav.UseMemory(host.address)
	for range 2 {
		host.do(host.Leave)
	}
	host.want(nav.Current().Path, "/")
	guest.want(guest.status().Warning, "The table has been closed.")
	for _, p := range []*person{host, guest} {
		p.device.Use()
		if tables := screen.OpenTables(games, time.Now()); tables != nil {
			t.Errorf("still open: %v", tables)
		}
	}
}

func TestTheUsersRelayIsCheckedAndNamedInTheInvitation(t *testing.T) {
	host := invite(t, gomoku.Game, func(*newgame.Form) {
		for typed, isTaken := range map[string]bool{"": true, "ws://localhost:9001": true, "ws://example.org": false, "example.org": false} {
			if err := remote.SetOwnRelay(typed); (err == nil) != isTaken {
				t.Errorf("%q: got %v", typed, err)
			}
		}
		if err := remote.SetOwnRelay(" Wss://example.org/mqtt "); err != nil {
			t.Error(err)
		}
	})
	host.want(nav.Parse(host.invitation()).Get("relay"), "wss://example.org/mqtt")
}
