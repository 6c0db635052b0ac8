package remote_test

import (
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/host/hosttest"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A ledger holds what the players have done, and accounts by that for every change of the table's line.
type ledger struct {
	t      *testing.T
	last   *table.Snapshot
	open   map[chance]string // what has been done, and has not reached the table
	closed map[chance]bool   // the table has taken what was done, or something else has come first
	agreed []game.Seat       // who have asked for the present request, or agreed to it
	line   []string
	// happened counts what the test is meant to cover.
	happened map[string]int
}

// A chance is one occasion for a seat to act, named by the oldest version that its command may answer.
type chance struct {
	seat   game.Seat
	oldest int
}

func newLedger(t *testing.T, first *table.Snapshot, happened map[string]int) *ledger {
	return &ledger{t: t, last: first, open: map[chance]string{}, closed: map[chance]bool{}, happened: happened}
}

// note is told what a player does in answer to a snapshot.
func (l *ledger) note(s *table.Snapshot, deed string) {
	c := chance{s.Seat, s.Oldest[s.Seat]}
	if l.open[c] != "" {
		l.t.Fatalf("seat %d has to act again after %s: %s was lost", s.Seat, s.History, l.open[c])
	}
	if !l.closed[c] {
		l.open[c] = deed
	}
}

// check is told of each version of the table.
func (l *ledger) check(now *table.Snapshot) {
	before := l.last
	l.last = now
	if now.Version < before.Version {
		l.t.Fatalf("the table has gone back from version %d to %d", before.Version, now.Version)
	}
	deeds := l.close(before, now)
	if now.Moved != before.Moved {
		l.account(before, now, deeds)
	}
	if now.Request == nil {
		l.agreed = nil
	}
	if got, want := hosttest.Line(now.Now), strings.Join(l.line, " "); got != want {
		l.t.Fatalf("the table has\n%s, and the players made\n%s", got, want)
	}
}

// close returns what was done at the chances which a change of the table has ended.
func (l *ledger) close(before, now *table.Snapshot) map[game.Seat]string {
	deeds := map[game.Seat]string{}
	for seat := range game.Seat(len(now.Oldest)) {
		c := chance{seat, before.Oldest[seat]}
		if now.Oldest[seat] == c.oldest {
			continue
		}
		deeds[seat], l.closed[c] = l.open[c], true
		delete(l.open, c)
		if deeds[seat] == "agree" {
			l.agreed = append(l.agreed, seat)
		}
	}
	return deeds
}

func (l *ledger) account(before, now *table.Snapshot, deeds map[game.Seat]string) {
	at, q := now.Now, before.Request
	switch how := at.Declaration(); {
	case at.Ply() < before.Now.Ply():
		l.needConsent(before, table.TakeBack)
		l.line = l.line[:len(q.To)]
	case how == game.DrawAgreed:
		l.needConsent(before, table.OfferDraw)
		l.line = append(l.line, game.AgreedDraw)
	case how == game.TimeIsUp && !before.Clocks.Control.IsZero(), how == game.Resigns && deeds[at.Mover()] == string(how):
		l.happened[string(how)]++
		l.line = append(l.line, at.Move())
	default:
		l.line = append(l.line, deeds[before.ToAct()])
	}
}

func (l *ledger) needConsent(before *table.Snapshot, kind table.Kind) {
	for _, seat := range before.Players.People() {
		if before.Request == nil || before.Request.Kind != kind || !slices.Contains(l.agreed, seat) && !before.Now.IsOut(seat) {
			l.t.Fatalf("seat %d has not agreed to a %s", seat, kind)
		}
	}
	l.happened["agreed "+string(kind)]++
}
