package remote_test

import (
	"math/rand/v2"

	"sanqi/app/internal/client"
	"sanqi/app/internal/remote"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

// A device is a player or a spectator. It acts on nothing but what its client shows.
type device struct {
	world  *world
	seat   game.Seat
	random *rand.Rand

	kept   string
	guest  *remote.Guest
	client *client.Client // nil until news has come
}

// start has nothing but the text that was kept.
func (d *device) start() {
	w := d.world
	send := func(text string) { w.channel = append(w.channel, packet{d, true, text}) }
	d.guest, d.client = remote.NewGuest(w.rules, d.kept, send, func(text string) { d.kept = text }), nil
	d.guest.Changed = func() {
		if d.client == nil {
			d.client = client.New(d.guest)
		}
		d.client.Update()
	}
	if d.guest.IsSeated() {
		d.guest.Changed()
	}
}

func (d *device) receive(text string) {
	before := d.version()
	d.guest.Receive(text)
	if d.version() < before {
		d.world.t.Fatalf("seat %d has gone back from version %d to %d", d.seat, before, d.version())
	}
}

func (d *device) version() int {
	if d.client == nil {
		return -1
	}
	return d.client.Snapshot().Version
}

func (d *device) act() {
	c := d.client
	if c == nil || d.seat == game.Nobody || d.guest.IsWaiting() || c.Snapshot().IsOver() {
		return
	}
	s, w := c.Snapshot(), d.world
	isTimeToEnd := s.Now.Ply() >= w.moves
	switch n := d.random.IntN(1000); {
	case len(s.SettingUp) > 0:
		d.setUp()
	case len(c.Asked()) > 0 && (isTimeToEnd || s.Request.Kind == table.TakeBack && n < 600):
		w.ledger.note(s, "agree")
		c.Agree(d.seat)
	case len(c.Asked()) > 0:
		w.happened["declined "+string(s.Request.Kind)]++
		c.Decline()
	case s.Request != nil:
	case n < 4 && c.CanUndo():
		w.ledger.note(s, "agree")
		d.must(c.Undo())
	case !c.CanMove():
	case isTimeToEnd && w.ending == table.Resign:
		w.ledger.note(s, string(game.Resigns))
		d.must(c.Resign())
	case (isTimeToEnd || n > 970) && c.CanOfferDraw():
		w.ledger.note(s, "agree")
		d.must(c.OfferDraw())
	default:
		move := d.choose(c.Current().View())
		w.ledger.note(s, move)
		d.must(c.Play(move))
	}
}

func (d *device) must(err error) {
	if err != nil {
		d.world.t.Fatalf("seat %d: %v", d.seat, err)
	}
}

func (d *device) setUp() {
	for _, seat := range d.client.Snapshot().SettingUp {
		if seat != d.seat {
			continue
		}
		layout := junqi.RandomLayout(d.random)
		if seat == 1 && d.world.rearrange != nil {
			layout = d.world.rearrange(layout)
		}
		d.world.ledger.noteSetUp(seat, layout.String())
		d.must(d.client.SetUp(seat, layout.String()))
	}
}

// choose likes to attack, and with two armies to go forward.
func (d *device) choose(view game.View) (best string) {
	most := -1000
	weigh := func(move string, attacks bool, progress int) {
		worth := d.random.IntN(4) + progress
		if attacks {
			worth += 5
		}
		if worth > most {
			best, most = move, worth
		}
	}
	if v, ok := view.(junqi.View); ok {
		for _, m := range v.Moves() {
			_, attacks := v.At(m.To)
			progress := 0
			if v.Rules.Board == junqi.Two { // the ranks from its own back one
				back := junqi.Two.Home(v.Viewer, 0).Row
				progress = max(m.To.Row-back, back-m.To.Row)
			}
			weigh(m.String(), attacks, progress)
		}
	}
	return best
}
