package remote_test

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/client"
	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/remote/remotetest"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/think"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
	"sanqi/rules/table/tabletest"
)

const second = time.Second

func seeded(seed, stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }

// A plan says what is played at a table.
type plan struct {
	partnerLevel int
	rules        game.Definition
	start        game.State
	hasSetUp     bool
	clock        table.TimeControl
	seed         uint64
	// firstMoves are made before play begins, unless it is nil.
	firstMoves *game.Tree
}

func planOf(rules game.Definition, rule, position string) plan {
	start, err := rules.ReadStart(rule, position)
	if err != nil {
		panic(err)
	}
	return plan{rules: rules, start: start}
}

func turns(seats int, secrecy game.Secrecy) plan {
	return planOf(tabletest.Rules(seats, secrecy), "", hosttest.Secret)
}

func gomokuWith(rule string) plan { return planOf(gomoku.Definition(), rule, "15") }

func junqiOn(board *junqi.Board, mode junqi.Mode) plan {
	start := junqi.RandomStart(junqi.Rules{Board: board, Mode: mode}, seeded(0, 0))
	return plan{rules: board.Definition(), start: start, hasSetUp: mode != junqi.Flip}
}

var (
	open   = turns(2, game.NothingHidden)
	hidden = turns(2, game.HiddenBySeat)
)

func (p plan) timed(base time.Duration) plan {
	p.clock = table.TimeControl{Base: base}
	return p
}

// A party is the people at one table. The first holds it.
type party struct {
	plan
	*remotetest.Network
	t          testing.TB
	people     []*person
	invitation remote.Invitation
	// tableChanged is called whenever the holder has something new to show.
	tableChanged func()
}

// A person has a device with a page, which keeps a client as the play screen does.
type person struct {
	*remotetest.Device
	party  *party
	name   string
	random *rand.Rand
	layout string // "" in a game without set-ups
	heldID string // "" for a guest

	place  remote.Place
	client *client.Client // nil until there is a snapshot
	round  int            // of that client
}

var names = strings.Fields("Ann Bo Cy Di Ed")

// invite opens a table, at which Ann is ready.
func invite(t testing.TB, p plan) (*party, *person) {
	t.Helper()
	w := &party{plan: p, Network: remotetest.NewNetwork(p.rules), t: t, tableChanged: func() {}}
	ann := w.newPerson()
	first := table.New(p.rules, cmp.Or(p.firstMoves, game.NewTree(p.start)), table.Record{Clocks: table.Clocks{Control: p.clock}})
	ann.heldID = remote.Open(p.rules, remote.Plan{Table: first, HasSetUp: p.hasSetUp, Level: 2, PartnerLevel: p.partnerLevel, Wish: ann.readyAt(0)})
	ann.load()
	w.invitation = ann.place.Invitation()
	w.Advance(0)
	return w, ann
}

// begin starts a game between Ann and Bo, who have the first two seats, and any others.
func begin(t testing.TB, p plan) (w *party, ann, bo *person) {
	t.Helper()
	w, ann = invite(t, p)
	for range len(p.rules.Seating(p.start).Sides) - 1 {
		w.visit().join(remote.AnySeat)
	}
	return w, ann, w.people[1]
}

func (w *party) newPerson() *person {
	number := len(w.people)
	p := &person{Device: w.Device(), party: w, name: names[number%len(names)], random: seeded(w.seed, uint64(number+1))}
	p.Think = func(q think.Question) string { return p.choose(q.View) }
	if w.hasSetUp {
		p.layout = junqi.RandomLayout(p.random).String()
	}
	w.people = append(w.people, p)
	return p
}

// visit has another person open the link.
func (w *party) visit() *person {
	p := w.newPerson()
	p.load()
	w.Advance(0)
	return p
}

func (w *party) holder() *remote.Holder {
	w.people[0].Use()
	return w.people[0].place.(*remote.Holder)
}

func (w *party) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// play has whoever is to act make moves such as "a1 b1".
func (w *party) play(moves string) {
	w.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		w.must(w.toAct().at().Play(move))
		w.Advance(0)
	}
}

// toAct returns the person whose turn it is, or nil.
func (w *party) toAct() *person {
	seat := w.people[0].seen().ToAct()
	for _, p := range w.people {
		if seat != game.Nobody && p.status().Seat == seat {
			return p
		}
	}
	return nil
}

// wantLine checks the moves that everybody sees.
func (w *party) wantLine(want string) {
	w.t.Helper()
	for _, p := range w.people {
		if got := p.line(); got != want {
			w.t.Fatalf("%s sees %q, want %q", p.name, got, want)
		}
	}
}

// load opens a page with nothing but the device's storage and the link.
func (p *person) load() {
	w := p.party
	p.Use()
	var place remote.Place
	if p.heldID == "" {
		place = remote.Visit(w.rules, w.invitation)
	} else {
		holder, err := remote.Reopen(w.rules, p.heldID, remote.Supply{
			SetUp:   func(int) string { return junqi.RandomLayout(p.random).String() },
			Rematch: func(game.Position) game.State { return w.start },
		})
		w.must(err)
		place = holder
	}
	p.place, p.client = place, nil
	p.changed()
	p.run()
}

func (p *person) run() {
	place := p.place
	place.Run(p.Use().World(), func() {
		if p.place == place {
			p.changed()
		}
	})
}

func (p *person) changed() {
	switch round := p.status().Round; {
	case p.seen() == nil:
		return
	case p.client == nil || round != p.round:
		p.client, p.round = client.New(p.place), round
	default:
		p.client.Update()
	}
	if p.heldID != "" {
		p.party.tableChanged()
	}
}

// crash ends the page without warning, and loads it again.
func (p *person) crash() {
	p.Kill()
	p.load()
}

// reload leaves the screen, and comes back to it.
func (p *person) reload() {
	p.here().Stop()
	p.load()
}

// here and at are for acting on the device.
func (p *person) here() remote.Place {
	p.Use()
	return p.place
}

func (p *person) at() *client.Client {
	p.Use()
	return p.client
}

func (p *person) guest() *remote.Guest  { return p.place.(*remote.Guest) }
func (p *person) status() remote.Status { return p.place.Status() }
func (p *person) seen() *table.Snapshot { return p.place.Snapshot(game.Nobody) }
func (p *person) line() string          { return hosttest.Line(p.seen().Now) }

func (p *person) readyAt(seat game.Seat) remote.Wish {
	return remote.Wish{Seat: seat, Name: p.name, SetUp: p.layout, Ready: true}
}

func (p *person) join(seat game.Seat) *person { return p.wish(p.readyAt(seat)) }

func (p *person) wish(wish remote.Wish) *person {
	p.here().Wish(wish)
	p.party.Advance(0)
	return p
}

// do acts through the client, and lets the table answer.
func (p *person) do(act func(*client.Client) error) {
	p.party.t.Helper()
	p.party.must(act(p.at()))
	p.party.Advance(0)
}

var (
	resign    = (*client.Client).Resign
	offerDraw = (*client.Client).OfferDraw
	undo      = (*client.Client).Undo
)

func agree(c *client.Client) error {
	c.Agree(c.Here()[0])
	return nil
}

func decline(c *client.Client) error {
	c.Decline()
	return nil
}

func (p *person) games() []saved.Listed {
	p.Use()
	return savedtest.List()
}

func (p *person) listed() []remote.Listed {
	p.Use()
	return remote.List(time.Now())
}

func (p *person) wantTrouble(want remote.Trouble) {
	p.party.t.Helper()
	if got := p.status().Trouble; got != want {
		p.party.t.Fatalf("%s has the trouble %q, want %q", p.name, got, want)
	}
}

// choose returns any move that a view allows.
func (p *person) choose(view game.View) string {
	if v, isJunqi := view.(junqi.View); isJunqi {
		moves := v.Moves()
		if len(moves) == 0 {
			return "" // to an offer of a draw
		}
		return moves[p.random.IntN(len(moves))].String()
	}
	if state, isWhole := view.(game.State); isWhole {
		moves := state.Moves()
		return moves[p.random.IntN(len(moves))]
	}
	return "a1"
}

// wantOneGameEach checks that everybody has the game that has just ended, whole, and the same but for its date.
func (w *party) wantOneGameEach(rounds int) *saved.Game {
	w.t.Helper()
	var first *saved.Game
	for _, p := range w.people {
		if games := p.games(); len(games) != rounds {
			w.t.Fatalf("%s has %d games, want %d", p.name, len(games), rounds)
		}
		g, err := saved.Open(w.rules, p.status().Finished)
		w.must(err)
		if first == nil {
			first = g
		}
		if g.ID() != first.ID() || wholeText(g) != wholeText(first) || !g.Result().Over || hosttest.Line(g.End()) != p.line() {
			w.t.Fatalf("%s has %s, and the holder %s", p.name, wholeText(g), wholeText(first))
		}
	}
	return first
}

func wholeText(g *saved.Game) string {
	link := g.Link("/")
	return strings.Replace(link.String(), link.Get("date"), "", 1)
}
