package remote_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/cryptotest"
	"time"

	"sanqi/app/internal/remote"
	"sanqi/app/internal/remote/remotetest"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
	"sanqi/rules/tomek"
)

// A storm is a whole game, from the invitation on, in which the relay drops, repeats and reorders
// messages, and every part fails now and then.
type storm struct {
	*party
	t        *testing.T
	random   *rand.Rand
	ledger   *ledger // nil until the game begins
	happened map[string]int
	versions map[*person]int // the latest that each has shown

	// After so many moves the players end the game by ending, which is table.Resign or table.OfferDraw.
	moves  int
	ending table.Kind

	killAtNextSend bool // the holder
}

func TestWholeGamesInAStorm(t *testing.T) {
	happened := map[string]int{}
	games := []struct {
		plan
		moves  int
		ending table.Kind
	}{
		{planOf(tomek.Definition(), "", ""), game.MaxPly, ""},
		{gomokuWith("freestyle").timed(10 * time.Minute), 20, table.OfferDraw},
		{gomokuWith("standard.swap2"), 12, table.Resign},
		{gomokuWith("renju.soosyrv-8"), 20, table.Resign},
		{gomokuWith("renju.taraguchi-10").timed(6 * second), game.MaxPly, ""},
		{junqiOn(junqi.Two, junqi.Hidden), 30, table.Resign},
		{junqiOn(junqi.Two, junqi.Hidden).timed(10 * time.Minute), 12, table.OfferDraw},
		{junqiOn(junqi.Two, junqi.Open), 10, table.Resign},
		{junqiOn(junqi.Two, junqi.Flip), 20, table.OfferDraw},
		{junqiOn(junqi.Four, junqi.Hidden).timed(6 * second), 16, table.Resign},
		{junqiOn(junqi.Four, junqi.Partners), 12, table.OfferDraw},
	}
	for i, g := range games {
		t.Run(fmt.Sprint(g.rules.Name, i), func(t *testing.T) {
			g.seed = uint64(i)
			cryptotest.SetGlobalRandom(t, g.seed)
			w, _ := invite(t, g.plan)
			s := &storm{party: w, t: t, random: seeded(g.seed, 0), happened: happened, versions: map[*person]int{}, moves: g.moves, ending: g.ending}
			s.run()
			s.checkEnd()
		})
	}
	for _, event := range []string{
		"holder restarts before the game", "holder is killed as it sends", "guest restarts before the game", "guest restarts while it waits",
		"relay stops", "agreed take-back", "declined take-back", "agreed offer-draw", "declined offer-draw",
		string(game.TimeIsUp), string(game.Resigns), "result on the board",
	} {
		if happened[event] == 0 {
			t.Errorf("no game had this: %s", event)
		}
	}
}

func (s *storm) run() {
	s.Relay.Fate, s.tableChanged = s.fate, s.checkTable
	for range len(s.holder().Status().Chairs) { // the last one watches
		s.visit()
	}
	isBehind := func(p *person) bool { return p.status().Finished == "" }
	for steps := 0; slices.ContainsFunc(s.people, isBehind); steps++ {
		if steps > 20_000 {
			s.t.Fatalf("the game is stuck at %s", s.people[0].seen().History)
		}
		s.step()
	}
}

var possibleDelays = []time.Duration{0, 0, 0, second / 20, second / 10, 2 * second / 5, 3 * second}

func (s *storm) fate(m remotetest.Message) (delays []time.Duration) {
	if ann := s.people[0]; s.killAtNextSend && m.From == ann.Device && m.Retained {
		s.happened["holder is killed as it sends"]++
		s.killAtNextSend = false
		ann.Kill()
		ann.place = deadPlace{ann.place}
	}
	for range []int{0, 0, 1, 1, 1, 1, 1, 1, 2, 2}[s.random.IntN(10)] {
		delays = append(delays, possibleDelays[s.random.IntN(len(possibleDelays))])
	}
	return delays
}

// A deadPlace has been killed, and its page has not been loaded again yet.
type deadPlace struct{ remote.Place }

func (s *storm) checkTable() {
	switch ann := s.people[0]; {
	case ann.status().Round == 0:
	case s.ledger == nil:
		s.ledger = newLedger(s.t, ann.seen(), s.happened)
	default:
		s.ledger.check(ann.seen())
	}
}

func (s *storm) step() {
	s.Advance(200 * time.Millisecond)
	if _, isDead := s.people[0].place.(deadPlace); isDead {
		s.people[0].load()
	}
	p, rarity := s.people[s.random.IntN(len(s.people))], 100
	if s.ledger == nil {
		rarity = 15
	}
	switch s.random.IntN(rarity) {
	case 0:
		s.noteRestart(p)
		p.crash()
	case 1:
		s.noteRestart(p)
		p.reload()
	case 2:
		s.killAtNextSend = true
	case 3:
		s.happened["relay stops"]++
		s.Relay.Stop()
		clear(s.Relay.Retained)
	case 4:
		p.Offline = true
	default:
		s.recoverSlowly(p)
		s.act(p)
	}
}

func (s *storm) recoverSlowly(p *person) {
	if s.random.IntN(3) == 0 {
		s.Relay.Start()
		p.Offline = false
	}
}

func (s *storm) noteRestart(p *person) {
	who := "guest"
	if p == s.people[0] {
		who = "holder"
	}
	if s.ledger == nil {
		s.happened[who+" restarts before the game"]++
	}
	if p.status().Waiting != nil {
		s.happened[who+" restarts while it waits"]++
	}
}

// act goes by nothing but what a person's page shows.
func (s *storm) act(p *person) {
	status, isWatcher := p.status(), p == s.people[len(s.people)-1]
	switch {
	case isWatcher || status.Wishing != nil || status.Waiting != nil:
	case status.Seat == game.Nobody:
		p.here().Wish(p.readyAt(remote.AnySeat))
	case status.Round > 0 && !p.seen().IsOver():
		if p.seen().Version < s.versions[p] {
			s.t.Fatalf("%s has gone back from version %d to %d", p.name, s.versions[p], p.seen().Version)
		}
		s.versions[p] = p.seen().Version
		s.must(s.actInGame(p))
	}
}

func (s *storm) actInGame(p *person) error {
	c := p.at()
	seen := c.Snapshot()
	isTimeToEnd := seen.Now.Ply() >= s.moves
	switch n := p.random.IntN(1000); {
	case len(c.Asked()) > 0 && (isTimeToEnd || seen.Request.Kind == table.TakeBack && n < 600):
		s.ledger.note(seen, "agree")
		return agree(c)
	case len(c.Asked()) > 0:
		s.happened["declined "+string(seen.Request.Kind)]++
		return decline(c)
	case seen.Request != nil:
		return nil
	case n < 15 && c.CanUndo():
		s.ledger.note(seen, "agree")
		return c.Undo()
	case !c.CanMove():
		return nil
	case isTimeToEnd && s.ending == table.Resign:
		s.ledger.note(seen, string(game.Resigns))
		return c.Resign()
	case (isTimeToEnd || n > 950) && c.CanOfferDraw():
		s.ledger.note(seen, "agree")
		return c.OfferDraw()
	}
	move := p.choose(c.Current().View())
	s.ledger.note(seen, move)
	return c.Play(move)
}

// checkEnd compares each device's stored game with what the players did.
func (s *storm) checkEnd() {
	if _, isDead := s.people[0].place.(deadPlace); isDead {
		s.people[0].load()
	}
	g, start := s.wantOneGameEach(1), s.start
	for _, p := range s.people[:len(s.people)-1] {
		seat := p.status().Seat
		if s.hasSetUp {
			start, _ = s.rules.Deploy(start, seat, p.layout)
		}
		if got := g.Players()[seat].Name; got != p.name {
			s.t.Errorf("%s is stored as %q", p.name, got)
		}
	}
	if got := g.Start().State().String(); got != start.String() {
		s.t.Errorf("the game starts from %s, want %s", got, start)
	}
	if len(s.ledger.open) > 0 {
		s.t.Errorf("these never reached the table: %v", s.ledger.open)
	}
	if !g.End().Declared() {
		s.happened["result on the board"]++
	}
}
