package four

import (
	"slices"
	"strings"

	"sanqi/rules/game"
)

// An Event is what every army sees of a move.
type Event struct {
	Army     Army         // which moved, missed its turn or went out; Nobody at the start, and at the end of a record
	Route    []game.Point // every point that the piece passed, or nil if none moved
	Turns    bool         // only an engineer could have gone that way
	Defender Army         // Nobody unless there was a collision
	Call
}

// The events that only a Recorded game takes, beside those of Leave.
const (
	MissedTurn = game.Event + "missed"     // the army to move makes no move
	Drawn      = game.Event + "drawn"      // the game ends in a draw
	BrokenOff  = game.Event + "broken-off" // the record ends without a result
)

// Leave returns the event by which an army goes out, whoever is to move. Any game takes
// it for Resigned and OutOfTime, and a Recorded one also for NoMove and Left.
func Leave(a Army, why Fate) string { return game.Event + a.String() + "-" + why.String() }

// ParseLeave reads what Leave returns.
func ParseLeave(event string) (a Army, why Fate, ok bool) {
	rest, isEvent := strings.CutPrefix(event, game.Event)
	name, cause, _ := strings.Cut(rest, "-")
	army, fate := slices.Index(armyNames[:Armies], name), slices.Index(fateNames, cause)
	if !isEvent || army < 0 || fate < int(NoMove) || fate > int(Left) {
		return Nobody, Playing, false
	}
	return Army(army), Fate(fate), true
}

// happen applies an event, and reports whether the game takes it.
func (s *State) happen(event string) bool {
	recorded := s.rules.Mode == Recorded
	s.last = Event{Army: Nobody, Defender: Nobody}
	switch a, why, leaves := ParseLeave(event); {
	case leaves && s.fates[a] == Playing && (recorded || why == Resigned || why == OutOfTime):
		s.last.Army = a
		if why == NoMove {
			s.noteStuck(a)
		}
		s.remove(a, why)
		s.settle(s.turn)
	case !recorded:
		return false
	case event == MissedTurn:
		s.last.Army = s.turn
		s.settle(s.turn.Next())
	case event == Drawn && s.quiet >= QuietLimit:
		s.result = stalled
	case event == Drawn:
		s.result = game.Result{Over: true, Drawn: true, Reason: "result.agreed"}
	case event != BrokenOff:
		return false
	}
	return true
}
