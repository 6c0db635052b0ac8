package host

import (
	"time"

	"sanqi/rules/table"
)

// clock is what decides whether the table's clock runs.
type clock struct {
	hidden    bool // the app is out of sight
	elsewhere *int // stands for the latest sign that another tab counts this turn, or is nil
	run       *int // stands for the present stretch of running, or is nil
}

// SetHidden says whether the app is out of sight, where no clock runs. When it comes
// back it takes the clock over from any other tab, and may wait for storage.
func (h *Host) SetHidden(hidden bool) {
	if h.clock.hidden && !hidden {
		h.CatchUp()
		h.clock.elsewhere = nil
	}
	h.clock.hidden = hidden
	h.update()
}

// clockShouldRun reports whether the seat to act can think and move. A computer pays only while it searches.
func (h *Host) clockShouldRun() bool {
	s := h.public()
	switch {
	case s.Clocks.Control.IsZero() || !s.IsPlaying() || s.Request != nil:
		return false
	case h.clock.hidden || h.clock.elsewhere != nil || h.covered || !h.game.IsKept():
		return false
	}
	return !s.Players[s.ToAct()].IsComputer() || h.computers.isSearching()
}

func (h *Host) setClock(running bool) {
	switch isRunning := h.public().Clocks.Turn.Running; {
	case running && !isRunning:
		h.clock.run = nil
		h.doAsHost(table.StartClock)
	case !running && isRunning:
		h.doAsHost(table.StopClock)
	case running && h.clock.run == nil: // the table has just started it
		h.clock.run = new(int)
		h.tick(h.clock.run)
	}
}

// tick stores the clock once a second, and in the last second waits for the time to
// be up. It stores the coming second as spent, so that a page which ends without
// warning wins nothing by it.
func (h *Host) tick(run *int) {
	s := h.public()
	if h.clock.run != run || !s.Clocks.Turn.Running {
		return
	}
	left := s.TimeLeft(s.ToAct(), h.now())
	record := h.table.Record(h.now().Add(min(left, time.Second)))
	record.Clocks.Turn.Running = true // which tells other tabs
	h.game.AmendTable(record)
	if left > time.Second {
		h.timer.Quietly(time.Second, func() { h.tick(run) })
		return
	}
	h.timer.After(left, func() {
		if h.clock.run == run {
			h.doAsHost(table.Tick)
			h.tick(run)
		}
	})
}
