package remote

import (
	"encoding/hex"
	"strconv"
	"time"

	"sanqi/app/internal/host"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Holder is the place of the device that holds the table. It implements Place.
type Holder struct {
	place
	*held
	supply Supply

	host  *host.Host // in round 0, of a game that only shows what is to be played
	time  *tableTime // nil unless it runs
	ticks int

	refused bool // the user's last Wish

	guests    map[Key]*attendee // all who are listened to
	strangers int               // how many have been looked at in this second
}

// A Supply makes what a game needs and only the page can give.
type Supply struct {
	// SetUp returns one that nobody has seen, for a computer of a level.
	SetUp func(level int) string
	// Rematch returns the start of a game like one that is over.
	Rematch func(start game.Position) game.State
}

// A Plan is a game for which a table is opened.
type Plan struct {
	Table    *table.Table // with the start, any first moves and the clocks
	HasSetUp bool         // each seat hands one in, which takes the place of that in the start
	Level    int          // of any computers
	// PartnerLevel is that of a computer on the user's side, or 0 if that has the Level too.
	PartnerLevel int
	Relay        string
	Wish         Wish // the user's, who has the first seat
}

// Open opens a table and returns the ID with which Reopen takes it up. Nothing is sent until that runs.
func Open(rules game.Definition, plan Plan) (id string) {
	keys, tree := newKeyPair(), plan.Table.Tree()
	own := &held{HasSetUp: plan.HasSetUp, Level: max(plan.Level, 1), Moves: tree.String(), Chairs: make([]chair, len(plan.Table.Snapshot(game.Nobody).Players))}
	own.PartnerLevel = plan.PartnerLevel
	own.Rule, own.Start = rules.WriteStart(tree.Root().State())
	own.Record.Clocks.Control = plan.Table.Record(time.Time{}).Clocks.Control
	for _, n := range tree.MainLine()[1:] {
		own.FirstMoves = append(own.FirstMoves, n.Move())
	}
	name := CleanName(plan.Wish.Name)
	own.Chairs[0] = chair{Device: keys.Public, Name: name, SetUp: plan.Wish.SetUp, Ready: plan.Wish.Ready}
	doc := &store.Doc[stored]{Data: stored{
		Game: rules.Name, Keys: keys, Holder: own, Own: Own{SetUp: plan.Wish.SetUp},
		Invitation: Invitation{Table: keys.Public, Secret: newSecret(), Relay: plan.Relay, From: name},
	}}
	places.Save(doc)
	return doc.ID
}

// Reopen returns the holder of a table that this device has opened. It waits for storage. Its error is a *diag.Diagnostic.
func Reopen(rules game.Definition, id string, supply Supply) (*Holder, error) {
	doc, err := places.Load(id)
	if err != nil {
		return nil, diag.New("friends.no-table")
	}
	if doc.Data.Game != rules.Name || doc.Data.Holder == nil {
		return nil, diag.New("friends.bad-link")
	}
	h := &Holder{place: newPlace(rules, doc), held: doc.Data.Holder, supply: supply, guests: map[Key]*attendee{}}
	start, err := rules.ReadStart(h.Rule, h.Start)
	if err != nil {
		return nil, diag.New("saved.damaged", err)
	}
	tree, err := game.ParseTree(start, h.Moves)
	if err != nil || len(h.Chairs) != len(rules.Seating(start).Sides) {
		return nil, diag.New("saved.damaged", err)
	}
	h.setGame(tree, h.Record)
	return h, nil
}

// setGame gives the holder the game of this round.
func (h *Holder) setGame(tree *game.Tree, record table.Record) {
	if h.host != nil {
		h.stopGame()
	}
	id := hex.EncodeToString(h.data.Keys.Public[:6]) + strconv.Itoa(h.Round)
	h.host = host.New(saved.NewHeld(h.rules, tree, record, id))
	h.host.Changed = h.tableChanged
}

func (h *Holder) public() *table.Snapshot { return h.host.Snapshot(game.Nobody) }

func (h *Holder) isPlaying() bool { return h.Round > 0 && !h.public().IsOver() }

// Run implements Place.
func (h *Holder) Run(w World, changed func()) {
	h.start(w, changed, h.connected, h.tick)
	h.time = newTableTime(w.Timer, func() bool { return h.trouble() == "" })
	h.host.Changed = h.tableChanged
	h.relay.subscribe(h.data.Invitation.door(), h.knocked)
	for key, a := range h.Guests {
		if h.seatOf(key) != game.Nobody {
			h.listenTo(key, a)
		}
	}
	h.keepIfOver()
	h.runGame()
}

// runGame lets the computers play and the clocks run, unless people are still taking their seats.
func (h *Holder) runGame() {
	if h.Round > 0 && h.time != nil {
		h.time.beginTurn(h.isLocalTurn())
		h.host.Run(h.world.Engine, h.time)
	}
}

// stopGame stops the computers and the clocks, and tells nobody.
func (h *Holder) stopGame() {
	h.host.Changed = func() {}
	h.host.Stop()
}

// Stop implements Place.
func (h *Holder) Stop() {
	if h.relay != nil {
		h.end(false)
		h.storeTable()
	}
}

// Leave implements Place.
func (h *Holder) Leave() {
	h.end(true)
	h.forget()
}

// end tells the guests before it stops the clocks, which makes a version that is not stored yet.
func (h *Holder) end(isClosed bool) {
	if h.isOurs() {
		h.tellLast(isClosed)
	}
	h.stopGame()
	h.disconnect()
	h.changed, h.time = func() {}, nil
	clear(h.guests)
}

// storedEvery is how many ticks a running clock may be ahead of the stored one.
const storedEvery = 5

func (h *Holder) tick() {
	if !h.isOurs() {
		changed := h.changed
		h.Stop()
		changed()
		return
	}
	h.ticks++
	h.strangers = 0
	for _, a := range h.guests {
		a.backlog = max(a.backlog-slowestLine, 0)
	}
	h.relay.tick()
	if h.ticks%storedEvery == 0 && h.public().Clocks.Turn.Running {
		h.storeTable()
	}
	if h.ticks%storedEvery == 0 && h.host.Failure() != nil {
		h.host.Resume()
	}
	h.showRoom()
}

func (h *Holder) connected() {
	if h.isOurs() {
		h.tellAll()
	}
	h.showRoom()
}

func (h *Holder) showRoom() { h.show(h.Status(), h.public().Version) }

// tableChanged follows every change of the game.
func (h *Holder) tableChanged() {
	for seat, player := range h.public().Players {
		if player.IsComputer() {
			h.Chairs[seat] = chair{Computer: true}
		}
	}
	h.refused = false
	h.time.beginTurn(h.isLocalTurn())
	h.announce()
}

func (h *Holder) isLocalTurn() bool {
	toAct := h.public().ToAct()
	return toAct == game.Nobody || h.Chairs[toAct].Computer || toAct == h.seat()
}

// announce stores the table and then tells everybody, so that no guest is ahead of a table that starts again.
func (h *Holder) announce() {
	if !h.isOurs() {
		return
	}
	h.storeTable()
	store.Flush()
	h.tellAll()
	h.keepIfOver()
	h.showRoom()
}

// keepIfOver puts the game into My games. Its end must be stored first, or it could go on with its secrets shown.
func (h *Holder) keepIfOver() {
	if h.data.Finished == "" && h.public().IsOver() {
		h.keepGame(h.public(), h.link(), h.seat())
		h.store()
	}
}

// link returns the address that holds the game once it is over, and until then "".
func (h *Holder) link() string {
	if !h.public().IsOver() {
		return ""
	}
	return h.host.Game().Link("/").String()
}

func (h *Holder) storeTable() {
	tree, record := h.host.Contents()
	h.Rule, h.Start = h.rules.WriteStart(tree.Root().State())
	h.Moves, h.Record = tree.String(), record
	h.store()
}

// seat returns the user's own, or game.Nobody.
func (h *Holder) seat() game.Seat { return h.seatOf(h.data.Keys.Public) }

// Status implements Place.
func (h *Holder) Status() Status {
	return Status{Room: h.room(), Round: h.Round, Seat: h.seat(), Finished: h.data.Finished, Trouble: h.trouble(), Refused: h.refused}
}

// Now implements Place.
func (h *Holder) Now() time.Time {
	if h.time == nil {
		return time.Time{}
	}
	return h.time.shown()
}

// SetOwn implements Place.
func (h *Holder) SetOwn(own Own) {
	h.data.Own = own
	h.store()
}

// SetGuesses implements client.Table.
func (h *Holder) SetGuesses(seat, text string) {
	h.setGuesses(seat, text)
	h.store()
}

// Snapshot implements client.Table. It gives nothing but the user's own view, and everybody's.
// Before the first game, while seats can be changed, a seat has no view.
func (h *Holder) Snapshot(seat game.Seat) *table.Snapshot {
	if seat != h.seat() || h.Round == 0 {
		return h.public()
	}
	return h.host.Snapshot(seat)
}

// Send implements client.Table.
func (h *Holder) Send(c table.Command) error { return h.carryOut(h.seat(), c) }

// carryOut takes a command only from the device that has its seat. A finished game takes none, not even to play on.
func (h *Holder) carryOut(from game.Seat, c table.Command) error {
	if from == game.Nobody || c.Seat != from || !h.isPlaying() || h.relay == nil || !h.isOurs() {
		return table.ErrNotAllowed
	}
	return h.host.Send(c)
}
