//go:build unix

package e2e

import (
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/app/internal/browsertest/relaytest"
)

// relayDown is what the browser reports of each try to reach a relay that is not there.
var relayDown = browsertest.Expect("WebSocket")

// siteWith serves the site with a relay beside it, as nginx would. It passes each connection
// to the first of the relays that answers.
func siteWith(t testing.TB, relays ...*relaytest.Relay) *browsertest.Host {
	t.Helper()
	host := browsertest.Serve(t, browsertest.Site(t))
	host.Override("mqtt", passOn(relays))
	return host
}

func passOn(relays []*relaytest.Relay) http.HandlerFunc {
	if len(relays) == 0 {
		return http.NotFound
	}
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL = &url.URL{Scheme: "http", Host: relays[0].Addr, Path: "/mqtt"}
		},
		ErrorLog:     log.New(io.Discard, "", 0),
		ErrorHandler: func(w http.ResponseWriter, r *http.Request, _ error) { passOn(relays[1:])(w, r) },
	}
	return proxy.ServeHTTP
}

// invite makes some choices on the sheet that is open, opens a table, and returns its invitation relative to the site.
func invite(page *browsertest.Page, choices ...string) string {
	page.Click(append(choices, action("invite"))...)
	_, fragment, _ := strings.Cut(page.Text("[data-invitation]"), "#")
	return "#" + fragment
}

// join opens an invitation as a new visitor, and takes a free seat.
func join(host *browsertest.Host, invitation string, options ...browsertest.Option) *browsertest.Page {
	page := host.Open(invitation, options...)
	page.Click(action("join"))
	return page
}

// allAt waits until every page shows the position after so many moves.
func allAt(moves int, pages ...*browsertest.Page) {
	for _, page := range pages {
		waitMoves(page, moves)
	}
}

// takeTurns has two people play some points in turn, the first page first, after so many moves.
func takeTurns(first, second *browsertest.Page, after int, points string) {
	for i, point := range strings.Fields(points) {
		mover := []*browsertest.Page{first, second}[i%2]
		waitMoves(mover, after+i)
		mover.Click(at(point))
	}
}

func waitCard(page *browsertest.Page, mood string) { page.WaitFor(hook("result-card", mood)) }

// moveAPiece makes some move of the viewer's in a game of Junqi, once it is their turn.
func moveAPiece(page *browsertest.Page) {
	page.WaitFor(`[data-seat].mine[data-state="turn"]`)
	page.Eval(`window.tries = 0`)
	page.Wait(`(() => {
		const mine = document.querySelector('[data-seat].mine[data-state="turn"]');
		if (!mine || document.querySelector(".point.waiting")) return true;
		const colour = mine.dataset.figure ?? mine.querySelector(".swatch").dataset.swatch;
		const pieces = document.querySelectorAll(".point." + colour);
		(document.querySelector(".point.destination") ?? pieces[tries++ % pieces.length]).click();
	})()`)
}

func resign(page *browsertest.Page) { page.Click(more, action("resign"), action("resign-agreed")) }

// waitKept waits until My games lists one game, whose row has some words.
func waitKept(page *browsertest.Page, words string) {
	page.Go("#/games")
	page.WaitContains("[data-saved-game]", words)
	page.WaitCount("[data-saved-game]", 1)
}
