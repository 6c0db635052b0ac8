package threats

import "sanqi/rules/gomoku/engine/internal/field"

// openDefence lists the defences, if the attacker's move was a four or a threat that quickFours shows.
func (s *Solver) openDefence(v *visit, from edge) {
	f := s.field
	us, them := f.Turn, f.Turn.Other()
	switch {
	case f.Has(us, field.Five):
		v.numbers = failed
	case f.Count(them, field.Five) > 1:
		v.numbers = won
	case f.Has(them, field.Five):
		if c := f.Find(them, field.Five); !f.Forbidden(c) {
			s.addDefence(v, c, false)
		}
	default:
		var zone field.Set
		s.pass()
		threatened := s.quickFours(v.left, &zone)
		s.pass()
		switch {
		case threatened:
			s.addDefences(v, &zone)
		case s.run.partial:
			s.postpone(wideningNumbers(from.proof))
		default:
			v.numbers = failed
		}
	}
}

// seekThreat tries every sequence of fours that the attacker would have after a pass.
func (s *Solver) seekThreat(v *visit, e edge) {
	var zone field.Set
	s.pass()
	threatened := s.thoroughFours(v.left, wideningNodes(v.effort), &zone, nil)
	s.pass()
	switch {
	case threatened:
		s.addDefences(v, &zone)
	case s.run.partial:
		s.postpone(numbers{e.proof * 2, e.disproof})
	default:
		v.numbers = failed
	}
}

// addDefences lists the moves in the zone of the threat that has just been found, and the
// defender's fours. Every other move loses to that very threat.
func (s *Solver) addDefences(v *visit, zone *field.Set) {
	f := s.field
	v.length, v.turns = s.run.length, s.run.length
	plainest := s.run.line[0] // goes first, to be the one shown when all defences are as bad
	if f.HasFours(f.Turn) && s.quickFours(Endless, nil) {
		v.numbers, v.move = failed, uint16(s.run.line[0])
		return
	}
	base := len(s.cells)
	zone.Remove(plainest)
	s.cells = zone.Append(append(s.cells, plainest))
	zone.Add(plainest)
	inZone := len(s.cells)
	s.cells = f.Threats(s.cells, f.Turn, field.Four)
	for i, c := range s.cells[base:] {
		if idle := base+i >= inZone; f.Empty.Has(c) && (!idle || !zone.Has(c)) && !f.Forbidden(c) {
			s.addDefence(v, c, idle)
		}
	}
	s.cells = s.cells[:base]
}

// addDefence lists c, unless quickFours shows that it loses.
func (s *Solver) addDefence(v *visit, c field.Cell, idle bool) {
	f := s.field
	if idle {
		s.edges = append(s.edges, edge{numbers: idleFour, penalty: idleFourPenalty, cell: uint16(c), flags: counterFour})
		return
	}
	s.play(c)
	if s.quickFoursWithin(v.left, nil, listingNodes) {
		f.Undo()
		s.resisted(v, c, s.run.length, s.run.length)
		return
	}
	e := edge{numbers: s.estimate(), cell: uint16(c), flags: quickFoursTried}
	if s.Nodes >= s.run.until {
		e.flags = 0
	}
	f.Undo()
	s.edges = append(s.edges, e)
}
