// Package host holds a table on this device. It tells the table the time, stores it after
// every change, and has the computers take their turns. It hands out only snapshots.
//
// A Host is not safe for use by several goroutines at once.
package host

import (
	"time"

	"sanqi/app/internal/saved"
	"sanqi/app/internal/think"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Host is the table of one game. It implements client.Table.
//
// A study and a finished game never change. Whoever plays on in one gets a new game, to which the host goes over.
type Host struct {
	// Changed is called after every change of the table.
	Changed func()

	game      *saved.Game
	table     *table.Table
	snapshots map[game.Seat]*table.Snapshot // of the present version
	left      *saved.Game                   // the one that the host has gone over from, until that is Forgotten

	running bool
	engine  think.Engine
	timer   think.Timer

	looking bool // the board shows another position than the one where the game stands
	covered bool // the device is changing hands

	computers computers
	clock     clock
}

// New returns the host of a game. Nothing happens by itself until Run.
func New(g *saved.Game) *Host {
	h := &Host{Changed: func() {}}
	h.open(g)
	return h
}

func (h *Host) open(g *saved.Game) {
	h.game = g
	h.setTable(g.Table())
	h.computers.drop()
	h.clock.run = nil
}

func (h *Host) setTable(t *table.Table) { h.table, h.snapshots = t, map[game.Seat]*table.Snapshot{} }

// Run lets the computers play and the clocks run, until Stop. In a game from a link they wait for the user.
func (h *Host) Run(engine think.Engine, timer think.Timer) {
	h.running, h.engine, h.timer = true, engine, timer
	h.clock.elsewhere = nil
	h.computers.paused = h.computers.paused || !h.game.IsKept() && h.public().Now.Ply() > 0
	h.update()
}

// Stop ends any search and stops the clocks, until the next Run.
func (h *Host) Stop() {
	h.running = false
	h.computers.drop()
	h.setClock(false)
}

// Game returns the game as it is stored, or as it would be.
func (h *Host) Game() *saved.Game { return h.game }

// Snapshot returns what a seat, or game.Nobody, may know now.
func (h *Host) Snapshot(seat game.Seat) *table.Snapshot {
	if h.snapshots[seat] == nil {
		h.snapshots[seat] = h.table.Snapshot(seat)
	}
	return h.snapshots[seat]
}

func (h *Host) public() *table.Snapshot { return h.Snapshot(game.Nobody) }

// Seats returns those of the people.
func (h *Host) Seats() []game.Seat { return h.public().Players.People() }

// Contents returns the moves, secrets included, and the record, with which the table can start again.
func (h *Host) Contents() (*game.Tree, table.Record) { return h.table.Tree(), h.table.Record(h.now()) }

// Send carries out a command, with the errors of table.Table.Do. A wish to take
// back moves of a finished game starts a new game from there.
func (h *Host) Send(c table.Command) error {
	if !h.table.IsFresh(c) {
		return table.ErrStale
	}
	if c.Kind == table.TakeBack && h.public().IsOver() {
		return h.playOn(c, h.public().Players)
	}
	if c.Kind != table.Advised {
		h.clock.elsewhere = nil // the user acts here
	}
	return h.do(c)
}

// do is the one way by which the table changes.
func (h *Host) do(c table.Command) error {
	before := h.public()
	c.Time = h.now()
	err := h.table.Do(c)
	if h.table.Version() == before.Version {
		return err
	}
	clear(h.snapshots)
	after := h.public()
	if after.Moved != before.Moved || c.Kind == table.SetUp || c.Kind == table.Reseat {
		h.computers.wake()
		h.save()
	} else {
		h.game.AmendTable(h.table.Record(c.Time))
	}
	h.Changed()
	h.update()
	return err
}

// doAsHost carries out a command of the host's own.
func (h *Host) doAsHost(kind table.Kind) { _ = h.do(h.public().Command(kind)) } // one that is refused was not needed

// now returns the zero Time until the host has run, before which no clock runs either.
func (h *Host) now() time.Time {
	if h.timer == nil {
		return time.Time{}
	}
	return h.timer.Now()
}

// update starts and stops whatever happens by itself. It follows every change.
func (h *Host) update() {
	if h.running {
		h.driveComputers()
		h.setClock(h.clockShouldRun())
	}
}

// Attend is told what the people at this device are looking at, and whether a cover hides it.
// The computer waits while they look at another move, and the clock while the cover is on.
func (h *Host) Attend(shown game.Cursor, looking, covered bool) {
	if looking || h.looking {
		h.game.Show(shown)
		h.computers.skipping = false
	}
	if h.covered && !covered {
		h.clock.elsewhere = nil
	}
	h.looking, h.covered = looking, covered
	h.update()
}

// Guesses returns what the player of a seat has guessed. They are stored with the game.
func (h *Host) Guesses(seat string) string { return h.game.Guesses(seat) }

// SetGuesses changes those.
func (h *Host) SetGuesses(seat, text string) {
	if h.game.IsStudy() {
		h.save()
	}
	h.game.SetGuesses(seat, text)
	h.Changed()
}

// Reseat gives each seat to a computer of some level, or for 0 to a person. In a finished game
// it starts a new one from the position that is looked at.
func (h *Host) Reseat(levels []int) error {
	c := h.public().Command(table.Reseat)
	c.Levels = levels
	if !h.public().IsOver() {
		return h.do(c)
	}
	players := h.game.Players()
	for seat := range min(len(players), len(levels)) {
		players[seat].Level = levels[seat]
	}
	c.To = h.game.Current().Path()
	return h.playOn(c, players)
}
