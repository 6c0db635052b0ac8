//go:build unix

package e2e

import (
	"os"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/app/internal/browsertest/relaytest"
)

func TestTwoPhonesPlayAWholeGameWhileAThirdWatches(t *testing.T) {
	t.Parallel()
	site := siteWith(t, relaytest.Start(t))
	const name = "<b>Mei & 美</b>"
	host := site.Open("#/gomoku/new", append(phone, fakeClipboard)...)
	invite(host, moreOptions, hook("clock", "10+5"))
	host.Fill(named("name"), name)
	host.WaitContains("[data-invitation]", "from=")
	invitation := strings.TrimPrefix(copied(host, action("copy-link")), site.URL)

	guest := site.Open(invitation, phone...)
	guest.WaitText(".lobby h2", name+" invites you to play")
	guest.DoubleTap(action("join"), func() {})
	guest.WaitText(hook("seat", "0")+" .seat-player", name)
	host.WaitFor(hook("seat", "1") + " " + hook("presence", "connected"))
	takeTurns(host, guest, 0, "h8 h9 i8 a1")

	watcher := site.Open(invitation)
	watcher.WaitFor("[data-watching]")
	guest.Click(action("undo"))
	host.Click(action("agree-first"))
	allAt(3, host, guest, watcher)
	guest.Reload()
	takeTurns(guest, host, 3, "i9 j8 j9 k8 k9 l8")
	waitCard(host, "won")
	waitCard(guest, "lost")
	waitCard(watcher, "decided")
	watcher.Click(action("review"))
	watcher.WaitFor("[data-graph]")

	guest.Click(action("rematch"))
	host.WaitText(action("rematch"), "Accept rematch")
	host.Click(action("rematch"))
	takeTurns(guest, host, 0, "h8")
	waitMoves(host, 1)
	for page, mood := range map[*browsertest.Page]string{host: "won", guest: "lost", watcher: "decided"} {
		waitKept(page, "9 moves")
		page.Click("[data-saved-game] " + action("open"))
		waitCard(page, mood)
	}
}

func TestNoMoveIsLostWhenTheRelayOrEitherBrowserIsKilled(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	site, hostsPhone, guestsPhone := siteWith(t, relay), browsertest.NewDevice(t), browsertest.NewDevice(t)
	host := site.Open("#/junqi/new", browsertest.On(hostsPhone), relayDown)
	guest := site.Open(invite(host), browsertest.On(guestsPhone), relayDown)
	guest.Click(action("arrange"), action("mirror"), action("ready"))
	moveAPiece(host)
	allAt(1, host, guest)
	for page, hidden := range map[*browsertest.Page]string{host: "blue", guest: "red"} {
		page.WaitCount(".point.concealed."+hidden, 25)
		page.WaitCount(".point.concealed", 25)
	}

	relay.Kill()
	moveAPiece(guest)
	guest.WaitCount(".point.waiting", 2)
	guest.WaitContains(notice("warning"), "connection is lost")
	relay.Restart()
	allAt(2, host, guest)

	moveAPiece(host)
	waitMoves(guest, 3)
	hostsPhone.Kill()
	moveAPiece(guest)
	guest.WaitFor(hook("presence", "away"))
	guestsPhone.Kill() // with its move still waiting
	comeBack := func(device *browsertest.Device) *browsertest.Page {
		page := site.Open("#/", browsertest.On(device), relayDown)
		page.Click(action("continue"))
		return page
	}
	host, guest = comeBack(hostsPhone), comeBack(guestsPhone)
	allAt(4, host, guest)

	resign(host)
	waitCard(guest, "won")
	guest.WaitCount(".point.concealed", 0)
	waitKept(host, "4 moves")
	waitKept(guest, "4 moves")
}

func TestFourArmiesPlayOnFourDevices(t *testing.T) {
	t.Parallel()
	site := siteWith(t, relaytest.Start(t))
	red := site.Open("#/junqi4/new")
	invitation := invite(red)
	blue := site.Open(invitation, phone...)
	blue.Click(hook("chair", "3") + " " + action("sit"))
	blue.WaitFor(hook("chair", "3") + ".mine")
	green := join(site, invitation)
	green.WaitFor(hook("chair", "1") + ".mine")
	armies := []*browsertest.Page{red, blue, join(site, invitation), green} // in the order of play
	for range 2 {
		for _, page := range armies {
			moveAPiece(page)
		}
	}
	allAt(8, armies...)
	for _, page := range armies {
		page.WaitCount(".point.concealed", 75)
	}
	resign(green)
	blue.WaitFor(hook("seat", "1") + hook("state", "out"))
	resign(blue)
	for i, page := range armies {
		waitCard(page, []string{"won", "lost"}[i%2])
		waitKept(page, "8 moves")
	}
}

func TestAGameGoesOnWhenOneRelayOfAClusterIsKilled(t *testing.T) {
	t.Parallel()
	relays := relaytest.StartCluster(t)
	host := siteWith(t, relays[0], relays[2]).Open("#/tomek/new", relayDown)
	guest := join(siteWith(t, relays[1], relays[2]), invite(host, hook("t", "none")), relayDown)
	takeTurns(host, guest, 0, "a1 a2 b1")
	waitMoves(guest, 3)
	relays[1].Kill()
	takeTurns(guest, host, 3, "b2 c1 c2 d1")
	waitCard(guest, "lost")
}

func TestAStaticSitePlaysThroughMosquitto(t *testing.T) {
	t.Parallel()
	broker, site := relaytest.StartMosquitto(t), siteWith(t)
	host := site.Open("#/settings")
	host.Fill(named("relay"), "example.org")
	host.WaitContains(notice("error"), "wss://")
	host.Fill(named("relay"), broker.URL())
	host.WaitCount(notice("error"), 0)
	host.Go("#/tomek/new")
	guest := join(site, invite(host, hook("t", "none")))
	takeTurns(host, guest, 0, "a1 a2")
	waitMoves(host, 2)
	host.Click(action("draw"))
	guest.Click(action("accept-draw"))
	waitCard(host, "drawn")
}

func TestNothingIsSentUntilTheUserInvitesAndAMissingRelayIsTold(t *testing.T) {
	t.Parallel()
	countSockets := browsertest.Before(`window.sockets = 0; window.WebSocket = new Proxy(WebSocket, {construct: (real, args) => (sockets++, new real(...args))})`)
	page := browsertest.Open(t, "#/gomoku/new", countSockets, relayDown)
	startGame(page, "0")
	page.Click(at("h8"), action("new"))
	page.WaitFor(action("invite"))
	page.WaitEval("sockets", "0")
	invite(page)
	page.WaitContains(notice("warning"), "No relay answers")
	page.WaitContains(notice("info"), "only on this computer")
	page.Click(action("leave-table"), action("leave-agreed"))
	page.WaitFor(".home")
	page.Go("#/games")
	page.WaitFor("[data-saved-game]")
	page.WaitCount("[data-open-table]", 0)
}

func TestOnAPhoneNoWayFromATableLeadsToAnotherGame(t *testing.T) {
	t.Parallel()
	site := siteWith(t, relaytest.Start(t))
	host := site.Open("#/junqi/new", phone...)
	guest := join(site, invite(host), phone...)
	guest.Click(more, action("rules"), action("play"))
	guest.WaitFor(hook("presence", "connected"))
	host.Click(".tabs [aria-current]")
	moveAPiece(host)
	waitMoves(guest, 1)
	resign(host)
	host.Click(more, action("more-table"), action("leave-table"), action("leave-agreed"))
	guest.Click(more, action("more-table"))
	guest.WaitContains("dialog "+notice("warning"), "closed")
	guest.WaitCount("[data-invitation]", 0)
}

// The shell's tour has no relay.
func TestATableFitsAPhoneAndPassesAxe(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("../../.tools/axe.min.js")
	if err != nil {
		missing(t, "axe-core, which make test gets with npm")
	}
	look := func(page *browsertest.Page, at string) {
		page.WaitFor(at)
		page.Eval(settled)
		page.Eval(finishAnimations)
		for _, check := range []string{layoutFaults, sizeFaults, axeFaults} {
			if faults := page.Eval(check).Str(); faults != "" {
				t.Errorf("at %s: %s", at, faults)
			}
		}
	}
	site, withAxe := siteWith(t, relaytest.Start(t)), browsertest.Before(string(axe))
	host := site.Open("#/junqi4/new", append(phone, withAxe)...)
	invitation := invite(host, moreOptions, hook("clock", "10+5"))
	look(host, ".qr")
	guest := site.Open(invitation, append(phone, withAxe, browsertest.Dark(), browsertest.Lang("zh-CN"))...)
	look(guest, action("sit"))
	guest.Fill(named("name"), strings.Repeat("长", 24))
	guest.Click(action("join"))
	host.WaitCount(action("give-up"), 2)
	look(host, ".chair .presence")
	host.Click(action("give-up"))
	host.WaitCount(action("give-up"), 1)
	host.Click(action("give-up"))
	look(guest, ".table .presence")
	host.Click(action("table"))
	look(host, "dialog .chair")
}

func TestBackClosesAFriendsEditorAndStaysAtTheTable(t *testing.T) {
	t.Parallel()
	site := siteWith(t, relaytest.Start(t))
	host := site.Open("#/junqi/new")
	guest := site.Open(invite(host))
	both := []*browsertest.Page{host, guest}
	for _, page := range both {
		page.Click(action("arrange"), action("mirror"))
		page.Back()
		page.WaitFor(".lobby")
	}
	for _, page := range both {
		page.Click(action("arrange"), action("ready"))
	}
	moveAPiece(host)
	allAt(1, host, guest)
}
