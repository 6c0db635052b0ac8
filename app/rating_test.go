package app

import (
	"slices"
	"testing"
	"time"

	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/rules/rating"
)

func standingAfter(g *page.Game, times int, score saved.Score) rating.Standing {
	score.Game = g.Rules.Name
	now := time.Now()
	return g.Standing(slices.Repeat([]saved.Counted{{Score: score, Ended: now}}, times), now)
}

func TestEveryLevelHasARatingAboveTheLast(t *testing.T) {
	for _, g := range games {
		if ratings := g.Computer.Ratings; len(ratings) != len(g.Computer.Levels) || !slices.IsSorted(ratings) {
			t.Errorf("%s has the ratings %v", g.Rules.Name, ratings)
		}
	}
}

func TestRanksMustBeEarned(t *testing.T) {
	for _, g := range games {
		top := len(g.Computer.Levels)
		for what, s := range map[string]rating.Standing{
			"one win against the top level": standingAfter(g, 1, saved.Score{Level: top}),
			"30 wins against the first":     standingAfter(g, 30, saved.Score{Level: 1}),
		} {
			if s.Points() <= rating.Start || s.Rank() > rating.RankOf(rating.Start)+1 {
				t.Errorf("%s: %s gives %d", g.Rules.Name, what, s.Points())
			}
		}
		if s := standingAfter(g, 100, saved.Score{Level: 1}); s.Rank() > rating.TopRank/2 {
			t.Errorf("%s: 100 wins against the first level give %d", g.Rules.Name, s.Points())
		}
		if s := standingAfter(g, 5, saved.Score{Level: top, Helped: true}); s.Rated() || g.EvenLevel(s) != 0 {
			t.Errorf("%s: assisted wins give %v", g.Rules.Name, s)
		}
	}
}

func TestTheLevelThatIsAlwaysHeldToADrawIsSuggested(t *testing.T) {
	for _, g := range games {
		for level := 1; level <= len(g.Computer.Levels); level++ {
			if s := standingAfter(g, 100, saved.Score{Level: level, Outcome: saved.Drawn}); g.EvenLevel(s) != level {
				t.Errorf("%s: draws with level %d give %d, and level %d", g.Rules.Name, level, s.Points(), g.EvenLevel(s))
			}
		}
	}
}

func TestAWinWithAStrongerPartnerCountsForLess(t *testing.T) {
	g := page.Named(games, "junqi4")
	var points []int
	for _, partner := range []int{4, 2, 1} {
		points = append(points, standingAfter(g, 1, saved.Score{Level: 2, Partner: partner}).Points())
	}
	if points[0] >= points[1] || points[1] >= points[2] || points[1] != standingAfter(g, 1, saved.Score{Level: 2}).Points() {
		t.Errorf("ever weaker partners give %v", points)
	}
}
