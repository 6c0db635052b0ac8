package progress

import "sanqi/app/internal/match"

// results counts games by their match.Outcome.
type results [match.Lost + 1]int

func (r results) total() int { return r[match.Won] + r[match.Drawn] + r[match.Lost] }

// A rung holds the results against one level.
type rung struct{ plain, assisted results }

// A ladder holds a rung for each of a game's levels, weakest first.
type ladder []rung

// ladderOf counts a level that the game lacks as its strongest, which is what played.
func ladderOf(gameName string, levels int, scores []match.Score) ladder {
	rungs := make(ladder, levels)
	for _, s := range scores {
		if s.Game != gameName {
			continue
		}
		if r := &rungs[min(s.Level, levels)-1]; s.Helped {
			r.assisted[s.Outcome]++
		} else {
			r.plain[s.Outcome]++
		}
	}
	return rungs
}

// best returns the strongest level that has been beaten without help, or 0.
func (l ladder) best() (level int) {
	for i, r := range l {
		if r.plain[match.Won] > 0 {
			level = i + 1
		}
	}
	return level
}

func (l ladder) games() (n int) {
	for _, r := range l {
		n += r.plain.total() + r.assisted.total()
	}
	return n
}
