package progress

import "sanqi/app/internal/saved"

// results counts games by their saved.Outcome.
type results [saved.Lost + 1]int

func (r results) total() int { return r[saved.Won] + r[saved.Drawn] + r[saved.Lost] }

// A rung holds the results against one level.
type rung struct{ plain, assisted results }

// A ladder holds a rung for each of a game's levels, weakest first.
type ladder []rung

// ladderOf counts a level that the game lacks as its strongest, which is what played.
func ladderOf(gameName string, levels int, scores []saved.Score) ladder {
	rungs := make(ladder, levels)
	for _, s := range scores {
		if s.Game != gameName {
			continue
		}
		r := &rungs[min(s.Level, levels)-1]
		if s.Helped {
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
		if r.plain[saved.Won] > 0 {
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
