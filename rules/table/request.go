package table

import (
	"slices"
	"time"

	"sanqi/rules/game"
)

// A Request is an offer of a draw or a wish to take moves back. It waits until every
// seat that is asked has agreed, and the clock stands meanwhile. A refusal or a move ends it.
type Request struct {
	Kind    Kind        `json:"kind"` // OfferDraw or TakeBack
	By      game.Seat   `json:"by"`
	Awaited []game.Seat `json:"awaited"`

	// To is where the game is to go on from after a TakeBack, and Move any move to make there.
	To   game.Path `json:"to,omitempty"`
	Move string    `json:"move,omitempty"`
	// Reveals says that a move which revealed something would be taken back. The seat
	// that asks is then awaited too, since the game is marked for good.
	Reveals bool `json:"reveals,omitempty"`
}

// Awaits reports whether a seat has still to answer. No seat has if q is nil.
func (q *Request) Awaits(seat game.Seat) bool { return q != nil && slices.Contains(q.Awaited, seat) }

// offerDraw is allowed on a seat's own turn, and not again after a refusal.
func (t *Table) offerDraw(c Command) error {
	seating := t.seating()
	if c.Seat != seating.ToAct || t.record.DrawDeclined || t.record.Request != nil {
		return ErrNotAllowed
	}
	awaited := without(t.seats(), c.Seat)
	for _, out := range seating.Out {
		awaited = without(awaited, out)
	}
	t.ask(&Request{Kind: OfferDraw, By: c.Seat, Awaited: awaited}, c.Time)
	return nil
}

// askToTakeBack may lead to any position that is not over, also forward over moves that were
// taken back. It takes the place of the seat's own request, and is refused during another's.
func (t *Table) askToTakeBack(c Command) error {
	to, waiting := t.tree.At(c.To), t.record.Request
	if to == nil || to.LastChange() == t.tree.Current() || to.Result().Over || waiting != nil && waiting.By != c.Seat {
		return ErrNotAllowed
	}
	if c.Text != "" {
		if c.Seat != t.rules.Seating(to.State()).ToAct || !game.IsPlayersMove(c.Text) {
			return ErrNotAllowed
		}
		if err := game.CheckNew(to.State(), c.Text); err != nil {
			return err
		}
	}
	q := &Request{Kind: TakeBack, By: c.Seat, Awaited: t.seats(), To: slices.Clone(c.To), Move: c.Text, Reveals: t.wouldReveal(to)}
	if !q.Reveals {
		q.Awaited = without(q.Awaited, c.Seat)
	}
	t.ask(q, c.Time)
	return nil
}

func (t *Table) seats() (seats []game.Seat) {
	for seat := range game.Seat(len(t.record.Players)) {
		seats = append(seats, seat)
	}
	return seats
}

// wouldReveal reports whether going on from a node takes back a move that revealed something.
func (t *Table) wouldReveal(to *game.Node) bool {
	if !t.hidesAnything() {
		return false
	}
	for n := t.tree.Current(); !n.LeadsTo(to); n = n.Parent() {
		if t.rules.Reveals == nil || t.rules.Reveals(n.State()) {
			return true
		}
	}
	return false
}

func (t *Table) ask(q *Request, now time.Time) {
	r := &t.record
	r.Request, r.Clocks.Turn = q, r.Clocks.Turn.Stop(now)
	t.outdate()
}

func (t *Table) agree(c Command) error {
	q := t.record.Request
	if !q.Awaits(c.Seat) {
		return ErrNotAllowed
	}
	switch {
	case len(q.Awaited) > 1:
		q.Awaited = without(q.Awaited, c.Seat)
		return nil
	case q.Kind == OfferDraw:
		return t.play(game.AgreedDraw, c.Time)
	}
	t.takeBack(q, c.Time)
	return nil
}

// takeBack gives every seat the time that it had where the game goes on, or where that line left the main one.
func (t *Table) takeBack(q *Request, now time.Time) {
	r, to := &t.record, t.tree.At(q.To).LastChange()
	if !t.tree.Current().LeadsTo(to) {
		r.Help = r.Help.With(Undo)
	}
	if q.Reveals {
		r.Help = r.Help.With(Revealed)
	}
	if fork := to.Fork(t.tree.MainEnd()); fork != to {
		r.Clocks = r.Clocks.UpTo(fork.Ply())
	}
	r.Clocks.Turn = Clock{}
	t.goTo(to)
	if q.Move != "" {
		_ = t.play(q.Move, now) // it was legal when it was asked for, and a full tree refuses the next try too
	}
}

func (t *Table) decline(c Command) error {
	r := &t.record
	q := r.Request
	if q == nil || c.Seat != q.By && !q.Awaits(c.Seat) {
		return ErrNotAllowed
	}
	r.DrawDeclined = r.DrawDeclined || q.Kind == OfferDraw && c.Seat != q.By
	r.Request = nil
	t.outdate()
	return nil
}
