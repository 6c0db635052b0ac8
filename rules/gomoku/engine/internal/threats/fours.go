package threats

import (
	"math"
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/field"
)

// A mode is a way to search for a win by fours.
type mode uint8

const (
	quick    mode = iota // leaves out the fours that seem to lead nowhere
	thorough             // tries every four, for a proof by threats
	exact                // tries every four, where the win by fours is itself the answer
)

// A run is one search for a win by continuous fours for the side to move.
type run struct {
	mode mode
	// zone, unless nil, receives every cell on which one more stone of the
	// other side might spoil the win that is found, bar that side's own fours.
	zone *field.Set
	// enablers, unless nil, receives every cell on which one more stone of the
	// mover might make a win where the run finds none.
	enablers *field.Set

	until int64  // the count of nodes at which it gives up
	stamp uint32 // of its failures
	root  int    // the ply at which it began

	partial bool  // something was left out, so finding no win proves nothing
	cuts    int   // how often a line has been ended by the bound on its length
	length  uint8 // of the win
	line    [field.Room]field.Cell
}

// quickFours looks quickly for a win by at most so many fours.
func (s *Solver) quickFours(left int, zone *field.Set) bool {
	return s.quickFoursWithin(left, zone, quickNodes)
}

// quickFoursWithin is quickFours within so many nodes.
func (s *Solver) quickFoursWithin(left int, zone *field.Set, nodes int64) bool {
	r := &s.run
	r.mode, r.zone, r.enablers, r.until = quick, zone, nil, s.Nodes+nodes
	return s.begin(left)
}

// thoroughFours tries every sequence of at most so many fours, within so many nodes.
func (s *Solver) thoroughFours(left int, nodes int64, zone, enablers *field.Set) bool {
	r := &s.run
	r.mode, r.zone, r.enablers, r.until, r.stamp = thorough, zone, enablers, s.Nodes+nodes, s.table.lasting
	if enablers != nil { // what earlier runs have been through must be seen again
		s.table.stamp++
		r.stamp = s.table.stamp
	}
	return s.begin(left)
}

// exactFours tries every sequence of at most so many fours, until the count of nodes reaches until.
func (s *Solver) exactFours(left int, until int64) bool {
	r := &s.run
	r.mode, r.zone, r.enablers, r.until, r.stamp = exact, nil, nil, until, s.table.lasting
	return s.begin(left)
}

const noEnd = math.MaxInt64 / 2

func (s *Solver) begin(left int) bool {
	s.run.root, s.run.partial = s.field.Ply, false
	return s.fours(left)
}

// winningLine returns the moves of the win that the last run has found.
func (r *run) winningLine() []field.Cell { return r.line[:2*int(r.length)-1] }

// fours reports whether the side to move, which has no five to make, wins by at most so many fours.
func (s *Solver) fours(left int) bool {
	f, r := s.field, &s.run
	us, them := f.Turn, f.Turn.Other()
	if left == 0 {
		if f.HasFours(us) && f.Count(them, field.Five) <= 1 {
			r.cuts++
		}
		return false
	}
	if r.enablers != nil {
		s.addEnablers()
	}
	switch {
	case !f.HasFours(us) || f.Count(them, field.Five) > 1:
		return false
	case f.Has(them, field.Five):
		c := f.Find(them, field.Five)
		return f.Threat(us, c) >= field.Four && s.four(c, left)
	case f.Has(us, field.Unstoppable) && r.mode != exact:
		return s.four(f.Find(us, field.Unstoppable), left)
	case r.mode == quick:
		return s.eachFour(left)
	}
	key := f.Now().Key
	m := &s.table.failures[key&uint64(len(s.table.failures)-1)]
	if m.key == key && m.stamp == r.stamp && int(m.fours) >= left {
		if m.fours < Endless {
			r.cuts++
		}
		return false
	}
	cuts := r.cuts
	if s.eachFour(left) {
		return true
	}
	if r.mode == exact && r.cuts == cuts { // so that a run with a higher bound skips it
		left = Endless
	}
	if !r.partial {
		*m = failure{key, r.stamp, uint32(left)}
	}
	return false
}

// eachFour tries the fours, those that promise most first.
func (s *Solver) eachFour(left int) bool {
	f, r := s.field, &s.run
	base := len(s.cells)
	s.cells = f.Threats(s.cells, f.Turn, field.Four)
	list := s.cells[base:]
	s.sortFours(list)
	wins := false
	for i, c := range list {
		mayStop := r.mode != exact || i > 0 // an exact run follows its best line to the end
		if r.mode == quick && c < quickPromise*field.Room || mayStop && (s.Nodes >= r.until || s.Stopped) {
			r.partial = true
			break
		}
		wins = s.four(c&field.Mask, left)
		if wins {
			break
		}
	}
	s.cells = s.cells[:base]
	return wins
}

// sortFours puts the best first. It may leave a four's promise above the bits of its cell.
func (s *Solver) sortFours(list []field.Cell) {
	if s.run.mode == exact {
		slices.SortStableFunc(list, func(a, b field.Cell) int { return s.strength(b) - s.strength(a) })
		return
	}
	for i, c := range list {
		c |= s.promise(c) * field.Room
		for ; i > 0 && list[i-1] < c; i-- {
			list[i] = list[i-1]
		}
		list[i] = c
	}
}

// follows reports whether c begins the run, or the four before helped to make it.
func (s *Solver) follows(c field.Cell) bool {
	f := s.field
	return f.Ply == s.run.root || f.At(f.Ply-2).Code(f.Turn, c) != f.At(f.Ply-1).Code(f.Turn, c)
}

const quickPromise = 32

// promise rates a four by what it builds in another line, and by whether the four before helped to make it.
func (s *Solver) promise(c field.Cell) field.Cell {
	f, us := s.field, s.field.Turn
	builds := f.Shapes(us, c)[1]
	follows := s.follows(c)
	n := field.Cell(builds)
	if follows {
		n += 16
	}
	switch {
	case builds >= field.OpenThree:
		return n + 2*quickPromise
	case f.Restricted(us.Other()):
		block := f.Block(us, c)
		if f.LooksForbidden(block) {
			return n + 4*quickPromise
		}
		if follows && f.Shapes(us.Other(), block)[0] >= field.OpenTwo {
			return n + quickPromise
		}
	}
	if follows && builds >= field.OpenTwo {
		return n + quickPromise
	}
	return n
}

// four reports whether the four on c wins.
func (s *Solver) four(c field.Cell, left int) bool {
	f, r := s.field, &s.run
	us, ply := f.Turn, f.Ply-r.root
	if f.Forbidden(c) {
		if r.enablers != nil {
			f.AddFoulChangers(r.enablers, c, us)
		}
		return false
	}
	r.line[ply&field.Mask] = c
	if f.Threat(us, c) == field.Unstoppable {
		r.length = uint8(ply/2 + 1)
	} else if !s.blocked(c, left) {
		return false
	}
	if r.zone != nil {
		r.zone.Add(c)
		f.AddFives(r.zone, us, c)
		if f.Restricted(us) && f.LooksForbidden(c) {
			f.AddFoulChangers(r.zone, c, us.Other())
		}
	}
	return true
}

// blocked plays the four on c and any block, and reports whether the attack wins.
func (s *Solver) blocked(c field.Cell, left int) (wins bool) {
	f, r := s.field, &s.run
	us, them, ply := f.Turn, f.Turn.Other(), f.Ply-r.root
	block := f.Block(us, c)
	s.play(c)
	switch {
	case f.Count(us, field.Five) > 1:
		wins, r.length = true, uint8(ply/2+1)
	case f.Forbidden(block):
		wins, r.length = true, uint8(ply/2+1)
		if r.zone != nil {
			f.AddFoulChangers(r.zone, block, them)
		}
	default:
		if r.enablers != nil && f.Restricted(them) && f.LooksForbidden(block) {
			f.AddFoulChangers(r.enablers, block, us)
		}
		if s.skipsBlock(us, left) {
			break
		}
		r.line[(ply+1)&field.Mask] = block
		s.play(block)
		wins = s.fours(spend(left, 1))
		if wins && r.zone != nil {
			s.addCounters(r.zone)
		}
		f.Undo()
	}
	f.Undo()
	return wins
}

// skipsBlock reports whether the run may give up the four just played without playing its block.
func (s *Solver) skipsBlock(attacker game.Side, left int) bool {
	f, r := s.field, &s.run
	switch {
	case r.mode == exact:
		return false
	case left == 1:
		return true
	case r.enablers != nil || f.HasFours(attacker):
		return false
	}
	// Very rarely a block leaves Black a four where two were forbidden.
	return r.mode == quick || !f.Restricted(attacker)
}

// addCounters adds the cells on which a stone would have turned the block just played into a four.
func (s *Solver) addCounters(zone *field.Set) {
	now, them := s.field.Now(), s.field.Turn.Other()
	for _, c := range now.Touched[:now.NTouched] {
		if makesFour(now.Code(them, field.Cell(c))) {
			zone.Add(field.Cell(c))
		}
	}
}

// addEnablers adds the enablers of the present position: where a stone would give the mover a new four,
// would let Black play one that is forbidden, or would forestall the other side's five.
func (s *Solver) addEnablers() {
	f, r := s.field, &s.run
	if f.Ply == r.root {
		for c := range field.Cell(f.Size() * f.Size()) {
			s.addEnablersAt(c)
		}
	} else {
		four := f.At(f.Ply - 1)
		for _, c := range four.Touched[:four.NTouched] {
			s.addEnablersAt(field.Cell(c))
		}
	}
	if them := f.Turn.Other(); f.Has(them, field.Five) {
		var buf [8]field.Cell
		for _, c := range f.Threats(buf[:0], them, field.Five) {
			r.enablers.Add(c)
		}
	}
}

func (s *Solver) addEnablersAt(c field.Cell) {
	f := s.field
	code := f.Code(f.Turn, c)
	if !makesThree(code) {
		return
	}
	s.run.enablers.Add(c)
	if makesFour(code) && f.Threat(f.Turn, c) == field.Quiet { // an overline could undo one of two fours
		for d := range 4 {
			if code.Shape(d) >= field.ClosedFour {
				f.AddLine(s.run.enablers, c, d)
			}
		}
	}
}
