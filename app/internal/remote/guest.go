package remote

import (
	"errors"
	"slices"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// ErrWaiting is the answer to a command while the last one is still on its way.
var ErrWaiting = errors.New("remote: the last command has not been answered")

// A Guest is the place of a device at a table that another holds. It implements Place.
type Guest struct {
	place
	*visit
	line      line
	snapshots []*table.Snapshot // as in the news
	refused   bool

	pieces       joiner
	connectedAt  time.Time // when the relay was last reached, or zero if the table has since said that it is away
	polledAt     time.Time // when it last spoke
	heardAt      time.Time // when the table last answered, or zero while that is away
	otherRelease bool

	tableTime, toldAt time.Time // what the table's clocks said, and when
}

// Visit returns this device's place at the table of an invitation. One who only watches leaves
// nothing stored but the finished game. It waits for storage.
func Visit(rules game.Definition, i Invitation) *Guest {
	doc := find(rules, i, false)
	if doc == nil || doc.Data.Guest == nil {
		doc = &store.Doc[stored]{Data: stored{Game: rules.Name, Invitation: i, Keys: newKeyPair(), Guest: &visit{}}}
	}
	g := &Guest{place: newPlace(rules, doc), visit: doc.Data.Guest, line: doc.Data.Keys.lineTo(i.Table)}
	isSound := g.read(g.Holding, g.Room, g.Snapshots)
	if !isSound {
		g.Holding, g.Room, g.Snapshots = holding{}, Room{Closed: g.Room.Closed}, nil // the table tells all again
	}
	return g
}

// Run implements Place.
func (g *Guest) Run(w World, changed func()) {
	g.Counter.restart()
	g.heardAt = time.Time{}
	g.start(w, changed, g.connected, g.tick)
	g.relay.subscribe(g.line.toGuest(), g.receive)
}

// Stop implements Place.
func (g *Guest) Stop() {
	g.send(true)
	g.disconnect()
}

// Leave implements Place. Before the first game it frees the seat, if the table can be reached.
func (g *Guest) Leave() {
	if g.doc.ID != "" && g.Holding.Round == 0 {
		g.Wish(Wish{Seat: game.Nobody})
	}
	g.Stop()
	g.forget()
}

func (g *Guest) connected() {
	g.connectedAt = g.world.Timer.Now()
	g.send(false)
	g.showStatus()
}

func (g *Guest) tick() {
	if !g.isOurs() {
		g.disconnect()
		g.showStatus()
		return
	}
	g.relay.tick()
	if g.isUrgent() || g.world.Timer.Now().Sub(g.polledAt) >= restingPoll {
		g.send(false)
	}
	g.showStatus()
}

// isUrgent reports whether the guest should speak at every tick: to be answered, or as a sign of life while its clock runs.
func (g *Guest) isUrgent() bool {
	if g.otherRelease {
		return false
	}
	s := g.Snapshot(game.Nobody)
	return g.Ask != nil || !g.isAnswered(restingPoll+tickTime) || s != nil && s.Clocks.Turn.Running && s.ToAct() == g.seat()
}

// isAnswered reports whether the table has answered within some time.
func (g *Guest) isAnswered(within time.Duration) bool {
	return !g.heardAt.IsZero() && g.world.Timer.Now().Sub(g.heardAt) < within
}

// send polls the table. The relay keeps an ask for a table that is away. One that is silent may not know the guest.
func (g *Guest) send(leaving bool) {
	if !g.isOurs() || g.place.trouble() != "" || g.Room.Closed {
		return
	}
	g.polledAt = g.world.Timer.Now()
	p := poll{head: g.Counter.next(g.polledAt, false), Has: g.Holding, Ask: g.Ask}
	p.Leaving = leaving
	if s := g.Snapshot(game.Nobody); s != nil {
		p.Known = s.Known()
	}
	g.relay.publish(g.line.toTable(), g.line.seal(p), g.Ask != nil)
	if !g.isAnswered(restingPoll + tickTime) {
		p.Knock = knock{g.data.Keys.Public, g.data.Invitation.Secret}
		g.relay.publish(g.data.Invitation.door(), slices.Concat(g.data.Keys.Public[:], g.line.seal(p)), false)
	}
}

// storeIfSeated stores the place once the guest has asked for a seat.
func (g *Guest) storeIfSeated() {
	if g.doc.ID == "" && g.Ask == nil {
		return
	}
	if g.Snapshots == nil {
		for _, s := range g.snapshots {
			g.Snapshots = append(g.Snapshots, s.String())
		}
	}
	g.store()
}

func (g *Guest) showStatus() { g.show(g.Status(), g.Holding) }

func (g *Guest) seat() game.Seat {
	if !g.Holding.Any {
		return game.Nobody
	}
	return g.Holding.Seat
}

// Status implements Place.
func (g *Guest) Status() Status {
	s := Status{Room: g.Room, Round: g.Holding.Round, Seat: g.seat(), Finished: g.data.Finished, Trouble: g.trouble()}
	s.Refused, s.GivenUp = g.refused, g.GivenUp
	if g.Ask != nil {
		s.Waiting, s.Wishing = g.Ask.Command, g.Ask.Wish
	}
	s.Chairs = slices.Clone(s.Chairs)
	for seat, c := range s.Chairs {
		isOwn := game.Seat(seat) == s.Seat
		s.Chairs[seat].Away = c.Person && !isOwn && (c.Away || s.Trouble != "")
	}
	return s
}

// patience is how long a guest that has just reached the relay waits for the table before it says that this is away.
const patience = 3 * time.Second

func (g *Guest) trouble() Trouble {
	switch trouble := g.place.trouble(); {
	case trouble == OtherTab:
		return trouble
	case g.otherRelease:
		return OtherRelease
	case g.Room.Closed:
		return ""
	case trouble != "":
		return trouble
	case g.isAnswered(longSilence):
		return ""
	case g.world.Timer.Now().Sub(g.connectedAt) < patience:
		return Connecting
	}
	return TableAway
}

// Now implements Place.
func (g *Guest) Now() time.Time {
	s := g.Snapshot(game.Nobody)
	if s == nil || s.ToAct() == game.Nobody || g.Room.Chairs[s.ToAct()].Away || g.Room.Closed || g.trouble() != "" {
		return g.tableTime
	}
	return estimate(g.tableTime, g.world.Timer.Now().Sub(g.toldAt), restingPoll+tickTime)
}

// Seats implements client.Table.
func (g *Guest) Seats() []game.Seat { return seatsOf(g.seat()) }

// Snapshot implements client.Table. It returns nil until the table has answered.
func (g *Guest) Snapshot(seat game.Seat) *table.Snapshot {
	switch {
	case g.snapshots == nil:
		return nil
	case seat == game.Nobody:
		return g.snapshots[0]
	}
	return g.snapshots[len(g.snapshots)-1]
}

// SetOwn implements Place.
func (g *Guest) SetOwn(own Own) {
	g.data.Own = own
	g.storeIfSeated()
}

// SetGuesses implements client.Table.
func (g *Guest) SetGuesses(seat, text string) {
	g.setGuesses(seat, text)
	g.storeIfSeated()
}
