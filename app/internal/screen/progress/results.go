package progress

import "sanqi/app/internal/saved"

// results counts games by their saved.Outcome.
type results [saved.Lost + 1]int

func (r results) total() int { return r[saved.Won] + r[saved.Drawn] + r[saved.Lost] }

// levelResults are those against one level.
type levelResults struct{ plain, assisted results }

// gameResults are those against each of a game's levels, weakest first.
type gameResults []levelResults

// resultsByLevel counts a level that the game lacks as its strongest, which is what played.
func resultsByLevel(gameName string, levels int, scores []saved.Counted) gameResults {
	byLevel := make(gameResults, levels)
	for _, s := range scores {
		if s.Game != gameName {
			continue
		}
		r := &byLevel[min(s.Level, levels)-1]
		if s.Helped {
			r.assisted[s.Outcome]++
		} else {
			r.plain[s.Outcome]++
		}
	}
	return byLevel
}

func (g gameResults) games() (n int) {
	for _, r := range g {
		n += r.plain.total() + r.assisted.total()
	}
	return n
}
