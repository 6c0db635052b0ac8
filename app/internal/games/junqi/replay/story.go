package replay

import (
	"slices"
	"sort"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// A Cause says why a move is a turning point. It ends the key of a message.
type Cause string

// The causes. A move that has several is given the first.
const (
	FlagTaken    Cause = "flag-taken"  // the side took the flag
	FlagMissed   Cause = "flag-missed" // it could have, for the first time, and did not
	LeadForGood  Cause = "lead"        // it gained a clear lead, kept it to the end, and won
	BothMarshals Cause = "marshals"    // both marshals fell; the side is the attacker
	MarshalFell  Cause = "marshal"     // it lost its marshal
	FlagExposed  Cause = "exposed"     // it lost the mine that kept attackers from its flag
	HeavyLoss    Cause = "loss"        // it came off far worse in a collision
)

// A TurningPoint is a move that shaped a game.
type TurningPoint struct {
	Ply    int
	Cause  Cause
	Colour junqi.Colour // the side of which the Cause speaks
}

// A Story is the course of a finished game, as one tells it who sees every piece.
type Story struct {
	Leads  []int // by ply: the worth of Red's pieces, less that of Blue's
	Points []TurningPoint
}

// worth is a rough value for each kind, which is enough to say who is ahead.
var worth = [junqi.Kinds]int{
	junqi.Marshal: 100, junqi.General: 70, junqi.MajorGeneral: 45, junqi.Brigadier: 30, junqi.Colonel: 20,
	junqi.Major: 13, junqi.Captain: 8, junqi.Lieutenant: 5, junqi.Engineer: 15, junqi.Mine: 15, junqi.Bomb: 40,
}

const (
	clearLead   = 20 // any less, and the armies count as level
	heavyLoss   = 40
	heavyLosses = 3 // only so many are marked, the heaviest
)

// tellStory returns the story of a game of two armies, given its start, the state after each move, and its end.
func tellStory(states []junqi.State, end game.Position) *Story {
	s, result := &Story{}, end.Result()
	for _, state := range states {
		s.Leads = append(s.Leads, lead(state))
	}
	decisive, winner := -1, states[len(states)-1].Seats()[result.Winner]
	if !result.Drawn {
		decisive = s.aheadSince(winner)
	}
	var missed [2]bool
	var losses []TurningPoint
	for ply := 1; ply < len(states); ply++ {
		event := states[ply].Last()
		before := states[ply-1].Revealed(junqi.Nobody)
		switch point, found := fall(&before, event, ply); {
		case event.TakesFlag():
			s.Points = append(s.Points, TurningPoint{ply, FlagTaken, event.Mover})
		case !missed[event.Mover] && len(FlagCaptures(states[ply-1])) > 0:
			s.Points, missed[event.Mover] = append(s.Points, TurningPoint{ply, FlagMissed, event.Mover}), true
		case ply == decisive:
			s.Points = append(s.Points, TurningPoint{ply, LeadForGood, winner})
		case found:
			s.Points = append(s.Points, point)
		case s.swing(ply) >= heavyLoss && s.Leads[ply] > s.Leads[ply-1]:
			losses = append(losses, TurningPoint{ply, HeavyLoss, junqi.Blue})
		case s.swing(ply) >= heavyLoss:
			losses = append(losses, TurningPoint{ply, HeavyLoss, junqi.Red})
		}
	}
	sort.SliceStable(losses, func(i, j int) bool { return s.swing(losses[i].Ply) > s.swing(losses[j].Ply) })
	s.Points = append(s.Points, losses[:min(len(losses), heavyLosses)]...)
	sort.SliceStable(s.Points, func(i, j int) bool { return s.Points[i].Ply < s.Points[j].Ply })
	if end.Declared() { // which is a step of its own, and changes no piece
		s.Leads = append(s.Leads, s.Leads[len(states)-1])
	}
	return s
}

// At returns the turning point at a ply, if there is one.
func (s *Story) At(ply int) (TurningPoint, bool) {
	point, ok := s.Next(ply - 1)
	return point, ok && point.Ply == ply
}

// Next returns the first turning point after a ply, and after the last one the
// first again. It reports whether there is any.
func (s *Story) Next(ply int) (TurningPoint, bool) {
	for _, point := range s.Points {
		if point.Ply > ply {
			return point, true
		}
	}
	if len(s.Points) == 0 {
		return TurningPoint{}, false
	}
	return s.Points[0], true
}

// Leader returns the side that is clearly ahead at a ply, if one is.
func (s *Story) Leader(ply int) (junqi.Colour, bool) {
	if s.Leads[ply] < 0 {
		return junqi.Blue, s.Leads[ply] <= -clearLead
	}
	return junqi.Red, s.Leads[ply] >= clearLead
}

// aheadSince returns the ply from which a side is the Leader to the end. That is
// past the end if it is not the Leader there.
func (s *Story) aheadSince(colour junqi.Colour) int {
	ply := len(s.Leads)
	for ; ply > 0; ply-- {
		if leader, ahead := s.Leader(ply - 1); !ahead || leader != colour {
			break
		}
	}
	return ply
}

func (s *Story) swing(ply int) int {
	change := s.Leads[ply] - s.Leads[ply-1]
	return max(change, -change)
}

func lead(state junqi.State) (lead int) {
	for _, p := range state.Revealed(junqi.Nobody).Pieces {
		switch kind, _ := p.Kinds.Single(); {
		case !p.Stands:
		case p.Colour == junqi.Red:
			lead += worth[kind]
		default:
			lead -= worth[kind]
		}
	}
	return lead
}

// FlagCaptures returns the moves by which the side to move would take the enemy's flag.
func FlagCaptures(state junqi.State) (moves []junqi.Move) {
	for _, name := range state.Moves() {
		move, _ := junqi.ParseMove(name)
		if target := state.At(move.To); target != 0 && target.Kind() == junqi.Flag && !move.IsFlip() {
			moves = append(moves, move)
		}
	}
	return moves
}

// fall returns the turning point that a collision is by who fell in it, if it is one.
func fall(before *junqi.View, event junqi.Event, ply int) (TurningPoint, bool) {
	attacker, _ := before.At(event.Move().From)
	defender, _ := before.At(event.Move().To)
	fell := func(p junqi.Piece, kind junqi.Kind) bool { return event.Falls[p.Colour] && p.Kinds == junqi.Only(kind) }
	switch {
	case fell(attacker, junqi.Marshal) && fell(defender, junqi.Marshal):
		return TurningPoint{ply, BothMarshals, attacker.Colour}, true
	case fell(attacker, junqi.Marshal):
		return TurningPoint{ply, MarshalFell, attacker.Colour}, true
	case fell(defender, junqi.Marshal):
		return TurningPoint{ply, MarshalFell, defender.Colour}, true
	}
	return TurningPoint{ply, FlagExposed, defender.Colour}, fell(defender, junqi.Mine) && shields(before, defender)
}

// shields reports whether a mine is all that keeps attackers from its flag: in flip
// play the last one, and otherwise one of three that wall the flag in.
func shields(view *junqi.View, mine junqi.Piece) bool {
	var flag game.Point
	var mines []game.Point
	for _, p := range view.Pieces {
		switch {
		case p.Colour != mine.Colour || !p.Stands:
		case p.Kinds == junqi.Only(junqi.Flag):
			flag = p.At
		case p.Kinds == junqi.Only(junqi.Mine):
			mines = append(mines, p.At)
		}
	}
	if view.Rules.Mode == junqi.Flip {
		return len(mines) == 1
	}
	return len(mines) == junqi.Mine.Count() && !slices.ContainsFunc(mines, func(p game.Point) bool {
		cols, rows := p.Col-flag.Col, p.Row-flag.Row
		return cols*cols+rows*rows != 1
	})
}
