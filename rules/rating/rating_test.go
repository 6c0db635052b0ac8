package rating

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

var today = time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)

func repeat(n, opponent int, scores ...float64) (results []Result) {
	for i := range n {
		results = append(results, Result{today, opponent, scores[i%len(scores)]})
	}
	return results
}

func TestTheExampleInGlickmansPaper(t *testing.T) {
	got := estimate{1500, 200}.after(encounter{estimate{1400, 30}, 1}, encounter{estimate{1550, 100}, 0}, encounter{estimate{1700, 300}, 0})
	if math.Abs(got.points-1464) > 0.5 || math.Abs(got.deviation-151.4) > 0.05 {
		t.Errorf("got %+v, want 1464 and 151.4", got)
	}
}

func TestNoResultsAreTheStart(t *testing.T) {
	if s := Of(nil, today); s.Rated() || s.Settled || s.Points() != Start || s.Trend() != 0 {
		t.Errorf("got %+v", s)
	}
}

func TestOneResultMovesOneRankAtMostAndTheRightWay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var results []Result
		at := today
		for range 20 {
			at = at.AddDate(0, 0, random.IntN(2)*random.IntN(900))
			results = append(results, Result{at, random.IntN(4000), float64(random.IntN(2))})
		}
		s := Of(results, at)
		for i, r := range slices.Backward(results) {
			from, to := s.Before(len(results)-i), s.History[i]
			if step := RankOf(to) - RankOf(from); step*step > 1 || float64(to-from)*(r.Score-0.5) < 0 || to < lowest {
				t.Fatalf("%+v leads from %d to %d", r, from, to)
			}
		}
	}
}

func TestBeatingAWeakOpponentOftenProvesLittle(t *testing.T) {
	if s := Of(repeat(100, 500, 1), today); s.Rank().String() != "silver" {
		t.Errorf("got %d, %v", s.Points(), s.Rank())
	}
}

func TestARatingFindsThePlayersStrength(t *testing.T) {
	if s := Of(repeat(200, 1500, 1, 1, 0, 1), today); math.Abs(Expected(float64(s.Points()-1500))-0.75) > 0.03 {
		t.Errorf("three wins in four against 1500 give %d", s.Points())
	}
}

func TestARatingIsProvisionalAtFirstAndAfterYearsAway(t *testing.T) {
	few, many := repeat(4, Start, 1, 0), repeat(8, Start, 1, 0)
	if Of(few, today).Settled || !Of(many, today).Settled || Of(many, today.AddDate(2, 0, 0)).Settled {
		t.Error("want only the eight recent games to settle it")
	}
}

func TestTheTrendFollowsTheLatestResultsByDate(t *testing.T) {
	losses := repeat(TrendLength, Start, 0)
	for i := range losses {
		losses[i].At = today.Add(time.Hour)
	}
	s := Of(append(losses, repeat(20, Start, 1)...), today)
	if want := s.Points() - s.History[19]; s.Trend() != want || want >= 0 {
		t.Errorf("the trend of %v is %d", s.History, s.Trend())
	}
}

func TestRanksAndTheNearestOpponent(t *testing.T) {
	for points, want := range map[int]string{100: "iron", 699: "iron", 700: "bronze", 2499: "diamond", 9000: "legend"} {
		if got := RankOf(points).String(); got != want {
			t.Errorf("%d is %s, want %s", points, got, want)
		}
	}
	for points, want := range map[int]int{100: 0, 750: 0, 751: 1, 3000: 2} {
		if got := (Standing{History: []int{points}}).Nearest([]int{500, 1000, 1500}); got != want {
			t.Errorf("%d meets opponent %d, want %d", points, got, want)
		}
	}
}
