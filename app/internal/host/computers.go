package host

import (
	"cmp"
	"slices"
	"time"

	"sanqi/app/internal/think"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// leastThinkingTime delays an instant answer, which would land together with the
// user's own move and be missed.
const leastThinkingTime = 300 * time.Millisecond

// betweenComputers is as long as one computer's move takes to be seen, before another's follows.
const betweenComputers = 900 * time.Millisecond

// computers is the state of the players that are not people. Like a person, each
// sees only its seat's snapshot, and acts only by commands.
type computers struct {
	running  *runningTask // nil unless one is thinking
	paused   bool         // it waits for the user's word, although it is its turn
	skipping bool         // they play without a pause for the user to follow them
	failure  error
}

// A task is what a computer has to think about. The zero task is none.
type task struct {
	kind   table.Kind // table.Move or table.OfferDraw
	seat   game.Seat
	oldest int // of the versions that its answer may be to
}

// A runningTask is a task with its search.
type runningTask struct {
	task
	search   *think.Search
	answered bool // it only waits to be seen, which costs no time
}

func (c *computers) drop() {
	if c.running != nil {
		c.running.search.Stop()
		c.running = nil
	}
}

func (c *computers) wake() { c.paused, c.failure = false, nil }

func (c *computers) isSearching() bool { return c.running != nil && !c.running.answered }

// Thinking reports whether a computer is thinking about a move or an offer of a draw.
func (h *Host) Thinking() bool { return h.computers.running != nil }

// Failure says why the last search gave no move, until the game goes on.
func (h *Host) Failure() error { return h.computers.failure }

// Pause makes the computers wait for Resume. It withdraws an offer that one is weighing.
func (h *Host) Pause() {
	if t := h.computers.running; t != nil && t.kind == table.OfferDraw {
		_ = h.do(h.Snapshot(h.public().Request.By).Command(table.Decline)) // which its seat always may
		return
	}
	h.computers.paused, h.computers.skipping = true, false
	h.update()
}

// Resume lets a computer whose turn it is move.
func (h *Host) Resume() {
	h.computers.wake()
	h.clock.elsewhere = nil
	h.update()
}

// CanSkip reports whether only computers are left to play the game out.
func (h *Host) CanSkip() bool {
	s := h.public()
	isIn := func(seat game.Seat) bool { return !s.Now.IsOut(seat) }
	return s.IsPlaying() && !h.looking && !slices.ContainsFunc(s.Players.People(), isIn)
}

// Skip lets those computers play as fast as they can, until the end, a Pause or a look at another move.
func (h *Host) Skip() {
	if h.CanSkip() {
		h.computers.skipping = true
		h.computers.drop()
		h.Resume()
	}
}

// Skipping reports whether they are doing so.
func (h *Host) Skipping() bool { return h.computers.skipping && h.CanSkip() }

// driveComputers makes the running task the one that the table waits for.
func (h *Host) driveComputers() {
	if seat, agrees := h.readyToAgree(); agrees {
		_ = h.do(h.Snapshot(seat).Command(table.Agree)) // which an awaited seat always may
		return
	}
	next := h.nextTask()
	if t := h.computers.running; t != nil && t.task == next {
		return
	}
	h.computers.drop()
	if next != (task{}) {
		h.think(next)
	}
}

// awaitedComputer returns the first computer that has still to answer a request, or game.Nobody.
func (h *Host) awaitedComputer() game.Seat {
	s := h.public()
	for seat, player := range s.Players {
		if player.IsComputer() && s.Request.Awaits(game.Seat(seat)) {
			return game.Seat(seat)
		}
	}
	return game.Nobody
}

// readyToAgree returns a computer that needs no search to agree: to any take-back, or to its partner's offer.
func (h *Host) readyToAgree() (seat game.Seat, agrees bool) {
	s, seat := h.public(), h.awaitedComputer()
	if seat == game.Nobody {
		return seat, false
	}
	sides := s.Now.Seating().Sides
	return seat, s.Request.Kind == table.TakeBack || sides[seat] == sides[s.Request.By]
}

func (h *Host) nextTask() task {
	s := h.public()
	if seat := h.awaitedComputer(); seat != game.Nobody {
		return task{table.OfferDraw, seat, s.Oldest[seat]}
	}
	seat := s.ToAct()
	if seat == game.Nobody || !s.Players[seat].IsComputer() || s.Request != nil || h.computers.paused || h.looking {
		return task{}
	}
	return task{table.Move, seat, s.Oldest[seat]}
}

func (h *Host) think(next task) {
	s, t := h.Snapshot(next.seat), &runningTask{task: next}
	question := think.Question{
		View: s.Now.View(), Level: s.Players[s.Seat].Level, Draw: next.kind == table.OfferDraw,
		Seed: uint64(h.game.Seed())<<16 + uint64(s.Now.Ply()), Budget: think.Budget(s, h.now()),
	}
	due := h.now().Add(h.pace(s, next.kind))
	h.computers.running = t
	t.search = think.Start(h.engine, question, func(answer string, err error) {
		t.answered = true
		h.update()
		h.timer.After(due.Sub(h.now()), func() {
			if h.computers.running == t {
				h.act(s, next.kind, answer, err)
			}
		})
	})
}

// pace returns the least time that a computer's task takes.
func (h *Host) pace(s *table.Snapshot, kind table.Kind) time.Duration {
	switch last := s.Now.Mover(); {
	case h.Skipping():
		return 0
	case kind == table.Move && last != game.Nobody && last != s.Seat && s.Players[last].IsComputer():
		return betweenComputers
	}
	return leastThinkingTime
}

// act sends what a computer has found in a snapshot. One that has failed declines an offer, and waits at a move.
func (h *Host) act(s *table.Snapshot, kind table.Kind, answer string, failure error) {
	h.computers.running = nil
	switch {
	case kind == table.OfferDraw && answer == game.AgreedDraw:
		failure = h.do(s.Command(table.Agree))
	case kind == table.OfferDraw:
		failure = cmp.Or(failure, h.do(s.Command(table.Decline)))
	case failure == nil:
		move := s.Command(table.Move)
		move.Text = answer
		failure = h.do(move)
	}
	if failure != nil {
		h.computers.failure, h.computers.paused = failure, true
		h.update()
	}
}
