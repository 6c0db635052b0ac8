//go:build unix

package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
	"sanqi/app/internal/browsertest/relaytest"
)

// noteWhen has a page keep in window.seen the promise of the time at which a selector first matches.
func noteWhen(page *browsertest.Page, selector string) {
	page.Eval(fmt.Sprintf(`void (window.seen = new Promise((done) => new MutationObserver((_, observer) => {
		if (document.querySelector(%q)) { observer.disconnect(); done(Date.now()) }
	}).observe(document, {subtree: true, attributes: true, childList: true})))`, selector))
}

// BenchmarkFriends times, over 60 moves of Gomoku, the way from a click to the move's being on the
// other device's board. Then it times a waiting move's way there from the return of a killed relay.
func BenchmarkFriends(b *testing.B) {
	const timed, kills = 60, 10
	s, moves := samples{}, quietGame(timed+kills)
	for range b.N {
		relay := relaytest.Start(b)
		site := siteWith(b, relay)
		host := site.Open("#/gomoku/new", relayDown)
		host.Fill(named("size"), "19")
		pages := []*browsertest.Page{host, join(site, invite(host), relayDown)}
		for i, move := range moves {
			mover, other := pages[i%2], pages[1-i%2]
			allAt(i, mover, other)
			noteWhen(other, afterMove(i+1))
			if i >= timed {
				relay.Kill()
				time.Sleep(time.Duration(i-timed) * 700 * time.Millisecond)
			}
			start := mover.Eval(fmt.Sprintf(`%s.then(() => { const now = Date.now(); document.querySelector(%q).click(); return now })`, settled, at(move))).Num()
			name := []string{"to-guest-ms", "to-host-ms"}[i%2]
			if i >= timed {
				relay.Restart()
				name, start = "resumed-ms", float64(time.Now().UnixMilli())
			}
			s.add(name, other.Eval("seen").Num()-start)
		}
	}
	s.report(b)
	for name, times := range s {
		b.ReportMetric(slices.Max(times), "slowest-"+name)
	}
}
