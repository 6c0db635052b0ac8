package puzzles

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/gomoku/puzzle"
	"sanqi/rules/rating"
)

// practise takes what Next offers, once a minute, and solves at the first try what solves says.
func practise(p progress, turns int, solves func(*puzzle.Puzzle) bool) (offered []*puzzle.Puzzle) {
	var current *puzzle.Puzzle
	for i := range turns {
		now := noon.Add(time.Duration(i) * time.Minute)
		current = p.next(filter{}, current, now)
		result, seen := solvedCleanly, p[current.ID].At > 0
		if !seen {
			offered = append(offered, current)
			if !solves(current) {
				p.add(current.ID, missed, now)
				result = solvedAtLast
			}
		}
		p.add(current.ID, result, now)
	}
	return offered
}

func TestNextSettlesWhereAboutTwoInThreeAreSolved(t *testing.T) {
	for _, strength := range []float64{3.5, 6, 8.5} { // the difficulty at which half are solved
		random, solved := rand.New(rand.NewPCG(1, 2)), 0
		offered := practise(progress{}, 100, func(z *puzzle.Puzzle) bool {
			ok := random.Float64() < 1/(1+math.Exp(float64(z.Difficulty)-strength))
			if ok {
				solved++
			}
			return ok
		})
		later, mean, kinds := offered[len(offered)/2:], 0.0, map[puzzle.Kind]bool{}
		for _, z := range later {
			mean, kinds[z.Kind] = mean+float64(z.Difficulty)/float64(len(later)), true
		}
		if share := 100 * solved / len(offered); share < 57 || share > 77 || math.Abs(mean-(strength-0.7)) > 1 || len(kinds) != 3 {
			t.Errorf("strength %v: %d%% solved, a mean difficulty of %.1f, %d kinds", strength, share, mean, len(kinds))
		}
	}
}

func TestTheRatingStartsLowRisesByStepsAndKeepsToThePuzzles(t *testing.T) {
	always := func(*puzzle.Puzzle) bool { return true }
	newcomer, strong, weak := progress{}, progress{}, progress{}
	first := practise(newcomer, 1, always)[0]
	if s := newcomer.standing(noon); first.Difficulty != 1 || first.Moves() != 1 || s.Settled || s.Rank() != rating.RankOf(rating.Start) || s.Trend() <= 0 {
		t.Errorf("solving %s gives %+v", first.ID, s)
	}
	practise(strong, 60, always)
	practise(weak, 20, func(*puzzle.Puzzle) bool { return false })
	if high, low := strong.suitedDifficulty(noon), weak.suitedDifficulty(noon); high != puzzle.Hardest || low != 1 || !strong.standing(noon).Settled {
		t.Errorf("solutions lead to difficulty %d, and misses to %d", high, low)
	}
}

func TestOnlyTheFirstTryOnAnyDeviceIsRated(t *testing.T) {
	id := longPuzzle.ID
	here, there := progress{}, progress{}
	here.add(id, missed, noon)
	want := here.standing(noon).Points()
	here.add(id, solvedCleanly, day(1))
	there.add(id, solvedCleanly, day(3))
	there.merge(here)
	here.merge(there)
	if want >= rating.Start || here.standing(noon).Points() != want || there.standing(noon).Points() != want {
		t.Errorf("got %+v and %+v", here, there)
	}
}

func TestNextOffersEveryPuzzleOnce(t *testing.T) {
	p, f := progress{}, filter{sort: traps}
	var current *puzzle.Puzzle
	for i := range f.puzzles() {
		current = p.next(f, current, noon)
		if p[current.ID].At != 0 || !current.Trap {
			t.Fatalf("choice %d is %s", i+1, current.ID)
		}
		p.add(current.ID, solvedCleanly, noon)
	}
	if p.next(f, current, noon) == current {
		t.Error("with all solved, Next stays put")
	}
}

func TestSkippingLeadsOn(t *testing.T) {
	seen := map[*puzzle.Puzzle]bool{}
	var current *puzzle.Puzzle
	for range 20 {
		current = (progress{}).next(filter{kind: "threats", grade: 7}, current, noon)
		seen[current] = true
	}
	if len(seen) < variety {
		t.Errorf("it goes round %d puzzles", len(seen))
	}
}

func TestNextKeepsToTheFilterAsFarAsItCan(t *testing.T) {
	for f, fits := range map[filter]func(*puzzle.Puzzle) bool{
		{grade: 3, sort: traps}:                  func(z *puzzle.Puzzle) bool { return z.Moves() == 3 && z.Trap },
		{kind: "threats", grade: 6}:              func(z *puzzle.Puzzle) bool { return z.Kind == puzzle.Threats && z.Moves() == 6 },
		{kind: "fours", difficulty: 7}:           func(z *puzzle.Puzzle) bool { return z.Kind == puzzle.Fours && z.Difficulty == 7 },
		{kind: "threats", grade: 9, sort: traps}: func(z *puzzle.Puzzle) bool { return z.Kind == puzzle.Threats && z.Trap },
		{kind: "defence", grade: 2, sort: traps}: func(z *puzzle.Puzzle) bool { return z.Kind == puzzle.Defence },
	} {
		if z := (progress{}).next(f, nil, noon); !fits(z) {
			t.Errorf("%+v gives %s", f, z.ID)
		}
	}
}

func TestUnknownSettingsChooseNothing(t *testing.T) {
	store.Use(store.Memory{})
	for _, setting := range []store.Setting{chosenKind, chosenGrade, chosenSort, chosenDifficulty} {
		setting.Set("11")
	}
	if f := chosenFilter(); f != (filter{}) {
		t.Errorf("got %+v", f)
	}
}
