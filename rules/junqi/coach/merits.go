package coach

import (
	"slices"

	"sanqi/rules/junqi"
)

// The percentages from which a fact is worth stating.
const (
	perhaps  = 35
	probably = 55
	safely   = 70
)

// The ranks from Marshal down to leader are worth a bomb, and those from cheap down are worth less than one.
const (
	leader = junqi.MajorGeneral
	cheap  = junqi.Major
)

func isLeader(k junqi.Kind) bool { return k <= leader }

func isCheap(k junqi.Kind) bool { return cheap <= k && k <= junqi.Engineer }

// merits returns every fact that speaks for one of the viewer's moves, the weightiest first.
func (s *sight) merits(m junqi.Move) []Reason {
	from, to := s.board.Square(m.From), s.board.Square(m.To)
	switch {
	case m.IsFlip():
		return s.flipMerits(from)
	case s.taken[to] != 0:
		return s.attackMerits(s.kindOn(from), to)
	}
	return slices.Concat(s.guarding(from, to), s.fleeing(from, to), s.raiding(from, to), s.threatening(from, to), s.camping(from, to))
}

// hasMerit reports whether a move does what a reason says, perhaps with another piece.
func (s *sight) hasMerit(m junqi.Move, r Reason) bool {
	return slices.ContainsFunc(s.merits(m), func(other Reason) bool { return other.Cause == r.Cause && other.At == r.At })
}

func (s *sight) reason(cause Cause, at junqi.Square, own junqi.Kind, percent int) Reason {
	return Reason{Cause: cause, At: s.board.Point(at), Kind: own, Army: s.on(at).Colour, Percent: percent}
}

// defence is the reason for a move against an enemy piece that has an open way to a flag.
func (s *sight) defence(cause Cause, raider, flag junqi.Square, own junqi.Kind) Reason {
	r := s.reason(cause, raider, own, certain)
	r.Army = s.on(flag).Colour
	return r
}

// ownFlags returns the squares of those flags of the viewer's side whose place it knows, if they may be attacked.
func (s *sight) ownFlags() []junqi.Square {
	return slices.DeleteFunc(s.flags(), func(at junqi.Square) bool { return s.isEnemy(at) || s.likely(at, is(junqi.Flag)) < certain })
}

func (s *sight) attackMerits(own junqi.Kind, target junqi.Square) (merits []Reason) {
	add := func(cause Cause, holds func(junqi.Kind) bool, least int) {
		if percent := s.likely(target, holds); percent >= least {
			merits = append(merits, s.reason(cause, target, own, percent))
		}
	}
	add(TakesFlag, is(junqi.Flag), perhaps)
	falls := s.likely(target, func(k junqi.Kind) bool { return s.Rules.Fight(own, k).DefenderFalls })
	for _, flag := range s.ownFlags() {
		if raiders, _ := s.raiders(flag, s.isEnemy); slices.Contains(raiders, target) && falls >= perhaps {
			merits = append(merits, s.defence(StopsRaider, target, flag, own))
		}
	}
	switch own {
	case junqi.Bomb:
		add(BombsLeader, isLeader, probably)
	case junqi.Engineer:
		add(ClearsMine, is(junqi.Mine), perhaps)
	default:
		add(Beats, beatenBy(own), safely)
	}
	if isCheap(own) {
		add(TakesBomb, is(junqi.Bomb), perhaps)
	}
	// A probe tells something only if it may end in either way.
	if isCheap(own) && merits == nil && 0 < falls && falls < safely {
		merits = append(merits, s.reason(Probes, target, own, certain))
	}
	return merits
}

func (s *sight) guarding(from, to junqi.Square) (merits []Reason) {
	next := s.after(from, to)
	for _, flag := range s.ownFlags() {
		raiders, before := s.raiders(flag, s.isEnemy)
		if _, after := next.raiders(flag, next.isEnemy); after > before {
			merits = append(merits, s.defence(GuardsFlag, raiders[0], flag, s.kindOn(from)))
		}
	}
	return merits
}

// dangers returns what the viewer's piece on a square has to fear, as reasons to leave it.
func (s *sight) dangers(at junqi.Square) (dangers []Reason) {
	if !s.isExposed(at) {
		return nil
	}
	own := s.kindOn(at)
	for _, enemy := range s.enemiesReaching(at) {
		if percent := s.likely(enemy, is(junqi.Bomb)); percent >= perhaps && isLeader(own) {
			dangers = append(dangers, s.reason(FleesBomb, enemy, own, percent))
		}
		if percent := s.likely(enemy, beating(own)); percent >= probably {
			dangers = append(dangers, s.reason(Flees, enemy, own, percent))
		}
	}
	return dangers
}

func (s *sight) fleeing(from, to junqi.Square) []Reason {
	if s.after(from, to).dangers(to) != nil {
		return nil
	}
	return s.dangers(from)
}

func (s *sight) raiding(from, to junqi.Square) (merits []Reason) {
	next := s.after(from, to)
	for _, flag := range s.flags() {
		if !s.isEnemy(flag) {
			continue
		}
		_, before := s.raiders(flag, s.isOwn)
		if raiders, after := next.raiders(flag, next.isOwn); after < before && slices.Contains(raiders, to) {
			merits = append(merits, s.reason(Raids, flag, s.kindOn(from), s.likely(flag, is(junqi.Flag))))
		}
	}
	return merits
}

// threatening returns the pieces that the mover newly threatens, from a square where it is not in danger itself.
func (s *sight) threatening(from, to junqi.Square) (merits []Reason) {
	next, own := s.after(from, to), s.kindOn(from)
	if s.Rules.Holds(to) || next.dangers(to) != nil {
		return nil
	}
	before := s.reach(from)
	for _, target := range next.reach(to) {
		if !next.isEnemy(target) || !next.isExposed(target) || slices.Contains(before, target) {
			continue
		}
		if percent := s.likely(target, beatenBy(own)); percent >= safely {
			merits = append(merits, s.reason(Threatens, target, own, percent))
		}
	}
	return merits
}

func (s *sight) camping(from, to junqi.Square) []Reason {
	if s.board.Ground(to) != junqi.Camp {
		return nil
	}
	if enemies := s.enemiesReaching(to); enemies != nil {
		return []Reason{s.reason(TakesCamp, enemies[0], s.kindOn(from), certain)}
	}
	return nil
}

func (s *sight) flipMerits(at junqi.Square) (merits []Reason) {
	for _, camp := range s.board.Roads(at) {
		if s.board.Ground(camp) == junqi.Camp && s.isOwn(camp) {
			merits = append(merits, s.reason(FlipsByCamp, camp, s.kindOn(camp), certain))
		}
	}
	return merits
}
