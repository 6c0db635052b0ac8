package junqi

import (
	"slices"
	"strings"

	"sanqi/rules/game"
)

// An Event is what every army sees of a move.
type Event struct {
	Mover    Colour // which moved, missed its turn or went out; Nobody at the start, and at the end of a record
	Route           // without Points if no piece moved or was turned
	Defender Colour // Nobody unless there was a collision
	Call
}

var noEvent = Event{Mover: Nobody, Defender: Nobody}

// TakesFlag reports whether a piece has reached a flag.
func (e Event) TakesFlag() bool { return e.Collided() && e.Out[e.Defender] == LostFlag }

// The events that only a Recorded game takes, beside those of Leave.
const (
	MissedTurn = game.Event + "missed"     // the army to move makes no move
	Drawn      = game.Event + "drawn"      // the game ends in a draw
	BrokenOff  = game.Event + "broken-off" // the record ends without a result
)

// Leave returns the event by which an army goes out, whoever is to move. Any game of teams takes
// it for Resigned and OutOfTime, and a Recorded one also for NoMove and Left.
func Leave(c Colour, why Fate) string { return game.Event + c.String() + "-" + why.String() }

// ParseLeave reads what Leave returns.
func ParseLeave(event string) (c Colour, why Fate, ok bool) {
	rest, isEvent := strings.CutPrefix(event, game.Event)
	name, cause, _ := strings.Cut(rest, "-")
	army, fate := parseColour(name), slices.Index(fateNames, cause)
	if !isEvent || army == Nobody || fate < int(NoMove) || fate > int(Left) {
		return Nobody, Playing, false
	}
	return army, Fate(fate), true
}

// happen applies an event, and reports whether the game takes it.
func (s *State) happen(event string) bool {
	recorded := s.rules.Mode == Recorded
	s.last = noEvent
	switch c, why, leaves := ParseLeave(event); {
	case !s.rules.Board.Teams:
		return false
	case leaves && s.fates[c] == Playing && (recorded || why == Resigned || why == OutOfTime):
		s.last.Mover, s.last.Out[c] = c, why
		if why == NoMove && !s.canMove(c) { // nothing is learned from a record that is wrong about it
			s.noteStuck(c)
		}
		s.settle(s.turn)
	case !recorded:
		return false
	case event == MissedTurn:
		s.last.Mover = s.turn
		s.settle(s.turn.Next())
	case event == Drawn && s.quiet >= s.rules.Board.QuietLimit:
		s.result = s.rules.Board.stalled()
	case event == Drawn:
		s.result = game.Result{Over: true, Drawn: true, Reason: "result.agreed"}
	case event != BrokenOff:
		return false
	}
	return true
}
