package remote_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/saved"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

const toTheEnd = game.MaxPly

var (
	ample = table.TimeControl{Base: 10 * time.Minute, Increment: 5 * time.Second}
	short = table.TimeControl{Base: 6 * time.Second}
)

func twoArmies(seed uint64, clock table.TimeControl, moves int, ending table.Kind) plan {
	start := junqi.RandomStart(junqi.Rules{Board: junqi.Two}, seeded(0, 0))
	return plan{rules: junqi.Two.Definition(), start: start, seed: seed, clock: clock, moves: moves, ending: ending}
}

func fourArmies(seed uint64, clock table.TimeControl, moves int, ending table.Kind) plan {
	start := junqi.RandomStart(junqi.Rules{Board: junqi.Four, Mode: junqi.Mode(seed % 2)}, seeded(0, 0)) // hidden, or partners
	return plan{rules: junqi.Four.Definition(), start: start, seed: seed, clock: clock, moves: moves, ending: ending}
}

func TestTwoDevicesPlayHiddenJunqiOverABadChannel(t *testing.T) {
	playAll(t, "result on the board",
		twoArmies(1, table.TimeControl{}, toTheEnd, ""),
		twoArmies(2, ample, 12, table.OfferDraw),
		twoArmies(3, table.TimeControl{}, 30, table.Resign),
		twoArmies(4, short, toTheEnd, ""),
		twoArmies(5, ample, 20, table.Resign),
	)
}

func TestFourDevicesPlayFourArmiesOverABadChannel(t *testing.T) {
	playAll(t, string(game.Resigns),
		fourArmies(2, table.TimeControl{}, 24, table.Resign),
		fourArmies(3, ample, 12, table.OfferDraw),
		fourArmies(4, short, 16, table.Resign),
	)
}

// playAll plays each game from set-up to end, and sees to it that all kinds of trouble were among them.
func playAll(t *testing.T, ending string, plans ...plan) {
	happened := map[string]int{}
	for _, p := range plans {
		t.Run(fmt.Sprint("seed ", p.seed), func(t *testing.T) {
			w := newWorld(t, p)
			w.happened = happened
			w.run(w.allKnowTheEnd)
			w.checkEnd()
		})
	}
	for _, event := range []string{
		"host restarts during set-up", "host restarts with a command on its way",
		"guest restarts during set-up", "guest restarts with a command on its way",
		"agreed take-back", "declined take-back", "agreed offer-draw", "declined offer-draw", string(game.TimeIsUp), ending,
	} {
		if happened[event] == 0 {
			t.Errorf("no game had this: %s", event)
		}
	}
}

// checkEnd compares the stored game, and that of each device, with what the players did.
func (w *world) checkEnd() {
	start := w.start
	for seat, layout := range w.ledger.setUps {
		start, _ = w.rules.Deploy(start, seat, layout)
	}
	w.startHost()
	stored, err := saved.Open(w.rules, w.id)
	if games, _ := saved.List(10); err != nil || len(games) != 1 {
		w.t.Fatalf("%d games are stored, %v", len(games), err)
	}
	ends := []game.Position{stored.End()}
	for _, d := range w.devices {
		ends = append(ends, d.client.Current())
	}
	for i, end := range ends {
		if hosttest.Line(end) != strings.Join(w.ledger.line, " ") || end.Line()[0].State().String() != start.String() {
			w.t.Errorf("copy %d of the game is %s, from %s", i, hosttest.Line(end), end.Line()[0].State())
		}
	}
	if len(w.ledger.open) > 0 {
		w.t.Errorf("these never reached the table: %v", w.ledger.open)
	}
	if !stored.End().Declared() {
		w.happened["result on the board"]++
	}
}

// A message is a text that was sent to a device, with what the rules then let that device know.
type message struct {
	to         game.Seat
	text       string
	view       game.View
	collisions int
}

// overhear returns what is sent to all but seat 1 while the game has secrets, up to the end of the plan's moves.
func overhear(t *testing.T, p plan) (messages []message) {
	w := newWorld(t, p)
	w.sent = func(to *device, text string) {
		truth := w.host.Game().Table().Tree().Current()
		m := message{to: to.seat, text: text, view: p.rules.View(truth.State(), to.seat)}
		for _, n := range truth.Line() {
			if p.rules.Reveals(n.State()) {
				m.collisions++
			}
		}
		if seesAs := w.host.Snapshot(game.Nobody).SeesAs; !truth.Result().Over && (to.seat == game.Nobody || seesAs[to.seat] != 1) {
			messages = append(messages, m)
		}
	}
	w.run(func() bool { return len(w.ledger.line) >= p.moves || w.allKnowTheEnd() })
	return messages
}

// swapRanks exchanges neighbouring ranks, which move alike. Some collisions tell them apart, and most do not.
func swapRanks(layout junqi.Layout) junqi.Layout {
	swapped, _ := junqi.ParseLayout(strings.NewReplacer("C", "D", "D", "C", "E", "F", "F", "E").Replace(layout.String()))
	return swapped
}

func TestNothingSentDependsOnWhatASeatMayNotKnow(t *testing.T) {
	for _, plans := range [][]plan{
		{twoArmies(6, ample, 20, table.Resign), twoArmies(7, table.TimeControl{}, 20, table.Resign)},
		{fourArmies(8, table.TimeControl{}, 14, table.Resign), fourArmies(9, ample, 10, table.Resign)},
	} {
		texts, collisions := 0, 0
		for _, p := range plans {
			first := overhear(t, p)
			p.rearrange = swapRanks
			alike := compare(t, first, overhear(t, p))
			texts += len(alike)
			collisions += alike[len(alike)-1].collisions
		}
		t.Log(texts, "texts and", collisions, "collisions")
		if texts < 100 || collisions < 5 {
			t.Errorf("%s: only %d texts and %d collisions were compared", plans[0].rules.Name, texts, collisions)
		}
	}
}

// compare returns the messages of twin worlds that were sent before play told those apart.
func compare(t *testing.T, first, second []message) (alike []message) {
	for i := range min(len(first), len(second)) {
		a, b := first[i], second[i]
		if a.to == b.to && a.collisions > 0 && !reflect.DeepEqual(a.view, b.view) {
			return first[:i]
		}
		if a.to != b.to || a.text != b.text {
			t.Fatalf("message %d tells the worlds apart:\n%s\n%s", i, a.text, b.text)
		}
	}
	if len(first) != len(second) {
		t.Fatalf("the worlds send %d and %d messages", len(first), len(second))
	}
	return first
}
