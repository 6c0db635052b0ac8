package host

import (
	"slices"
	"time"

	"sanqi/rules/table"
)

// longestSilence is how long a tab may store nothing of its clock, and still be taken to run it.
const longestSilence = 2 * time.Second

// CatchUp takes over what another tab has stored. A computer then waits if that tab has moved,
// since it answers there, and so does the clock while it runs there.
func (h *Host) CatchUp() {
	before, own, seed := h.public(), h.game.Record().Clocks.Turn, h.game.Seed()
	if !h.game.CatchUp() {
		return
	}
	h.setTable(h.game.Table())
	after, stored := h.public(), h.game.Record().Clocks.Turn
	moved := after.Moved != before.Moved || !after.Now.SameMoves(before.Now) || h.game.Seed() != seed
	if moved || !slices.Equal(after.Players, before.Players) {
		h.computers.drop()
		h.computers.paused = true
	}
	switch {
	case !moved && before.Clocks.Turn.Running && stored.Spent <= own.Spent: // no other tab has counted further
		h.keepClock(before.Clocks.Turn)
	case moved || stored != own:
		h.leaveClock()
	}
	h.Changed()
	h.update()
}

// keepClock lets this tab's clock run on, since the stored one is up to a second ahead of it.
func (h *Host) keepClock(turn table.Clock) {
	record := h.table.Record(h.now())
	record.Clocks.Turn = turn
	h.setTable(table.New(h.game.Rules(), h.table.Tree(), record))
}

// leaveClock lets another tab count the turn, until the user acts here or that tab falls silent.
func (h *Host) leaveClock() {
	if !h.running || h.public().Clocks.Control.IsZero() {
		return
	}
	wait := new(int)
	h.clock.elsewhere = wait
	h.timer.After(longestSilence, func() {
		if h.clock.elsewhere == wait {
			h.clock.elsewhere = nil
			h.update()
		}
	})
}
