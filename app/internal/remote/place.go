package remote

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"sanqi/app/internal/client"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Place is one device's place at a table between devices: a Holder or a Guest. It is a
// client.Table whenever it has a Snapshot.
type Place interface {
	client.Table

	// Run connects to the relay, and calls changed whenever there is something new to show, until Stop.
	// A place that another tab has taken over must be opened anew.
	Run(w World, changed func())
	Stop()

	Status() Status
	// Now returns the time by the table's clocks, which stand while the device whose turn it is cannot be reached.
	Now() time.Time
	Invitation() Invitation

	// Wish asks for a seat, or changes how it is taken.
	Wish(Wish)
	Own() Own
	SetOwn(Own)
	// Leave gives up the place for good, and stops. A holder closes the table thereby,
	// which the guests learn only if it is running and reaches the relay.
	Leave()
}

// A Status is how things stand at a table, beside the game.
type Status struct {
	Room
	Round int       // 0 while people take their seats, and then the number of the game
	Seat  game.Seat // the user's, or game.Nobody
	// Finished is the ID of this round's game in My games, once it is over.
	Finished string
	// GivenUp says that the user had a seat, which the table's holder has given to the computer.
	GivenUp bool

	Trouble Trouble
	// Waiting is the user's command, and Wishing their wish, that the table has not answered yet.
	Waiting *table.Command
	Wishing *Wish
	Refused bool // the table has not taken the last of those
}

// A Trouble says why nothing can happen at a table just now. It is the key of a message, or "" if there is none.
type Trouble string

// The troubles.
const (
	Connecting   Trouble = "friends.connecting"
	NoRelay      Trouble = "friends.no-relay"
	LostRelay    Trouble = "friends.lost-relay"
	TableAway    Trouble = "friends.table-away"
	OtherRelease Trouble = "friends.other-release"
	OtherTab     Trouble = "friends.other-tab"
)

// place is what a Holder and a Guest have in common.
type place struct {
	rules game.Definition
	doc   *store.Doc[stored]
	data  *stored

	world   World
	relay   *relay // nil unless it runs
	changed func()
	shown   any // what changed was last called for

	tab        string // stands for this value among the tabs, once it has run
	inOtherTab bool
}

func newPlace(rules game.Definition, doc *store.Doc[stored]) place {
	return place{rules: rules, doc: doc, data: &doc.Data, changed: func() {}}
}

// start connects, and calls tick once a second until the place stops.
func (p *place) start(w World, changed, connected, tick func()) {
	r := newRelay(p.data.Invitation.Relay, w, connected)
	p.world, p.relay, p.changed = w, r, changed
	if p.tab == "" {
		p.tab = store.NewID()
		p.claim()
	}
	var again func()
	again = func() {
		if p.relay == r {
			tick()
			w.Timer.Quietly(tickTime, again)
		}
	}
	r.tick()
	w.Timer.Quietly(tickTime, again)
}

// claimant names the tab that has the place. Two that both played on would part ways, so the newer takes over.
func (p *place) claimant() store.Setting { return store.Setting("place." + p.doc.ID) }

func (p *place) claim() {
	if p.doc.ID != "" {
		p.claimant().Set(p.tab)
	}
}

// isOurs reports whether this tab still has the place.
func (p *place) isOurs() bool {
	if p.tab != "" && p.doc.ID != "" && p.claimant().Get() != p.tab {
		p.inOtherTab = true
	}
	return !p.inOtherTab
}

func (p *place) disconnect() {
	if p.relay != nil {
		p.relay.close()
		p.relay = nil
	}
}

// store does not wait.
func (p *place) store() {
	if !p.isOurs() {
		return
	}
	isNew := p.doc.ID == ""
	places.Save(p.doc)
	if isNew {
		p.claim()
	}
}

func (p *place) forget() {
	if p.doc.ID != "" && p.isOurs() {
		places.Delete(p.doc.ID)
		p.claimant().Set("")
	}
}

// show calls changed, unless all that is shown is as it was.
func (p *place) show(all ...any) {
	if !reflect.DeepEqual(p.shown, any(all)) {
		p.shown = all
		p.changed()
	}
}

// trouble returns any that keeps this device from the relay.
func (p *place) trouble() Trouble {
	switch r := p.relay; {
	case p.inOtherTab:
		return OtherTab
	case r != nil && r.isOpen:
		return ""
	case r == nil || !r.hasFailed:
		return Connecting
	case r.wasOpen:
		return LostRelay
	}
	return NoRelay
}

// keepGame puts a finished game into My games, once. Its link must name the players of its last snapshot.
func (p *place) keepGame(last *table.Snapshot, link string, own game.Seat) {
	route := nav.Parse(link)
	if p.data.Finished != "" || !last.IsOver() || !saved.IsLink(route) {
		return
	}
	g, _ := saved.FromRoute(p.rules, route) // the moves before any fault are worth having
	if g != nil && slices.Equal(g.Players().Names(), last.Players.Names()) {
		g.KeepAs(own)
		p.data.Finished = g.ID()
	}
}

// beginRound forgets what belonged to the game before.
func (p *place) beginRound() { p.data.Own, p.data.Guesses, p.data.Finished = Own{}, nil, "" }

// ID returns the name under which the place is stored, or "" if it is not.
func (p *place) ID() string { return p.doc.ID }

// Invitation returns that of the table.
func (p *place) Invitation() Invitation { return p.data.Invitation }

// Own returns what the user has prepared.
func (p *place) Own() Own { return p.data.Own }

// Attend implements client.Table. Nothing at the table waits for what one person looks at.
func (*place) Attend(game.Cursor, bool, bool) {}

// Guesses implements client.Table. They never leave the device.
func (p *place) Guesses(seat string) string { return p.data.Guesses[seat] }

func (p *place) setGuesses(seat, text string) {
	guesses := map[string]string{}
	maps.Copy(guesses, p.data.Guesses)
	guesses[seat] = text
	p.data.Guesses = guesses
}

func seatsOf(seat game.Seat) []game.Seat {
	if seat == game.Nobody {
		return nil
	}
	return []game.Seat{seat}
}
