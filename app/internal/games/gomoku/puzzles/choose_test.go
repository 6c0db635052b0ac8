package puzzles

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/gomoku/puzzle"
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

func TestNextSettlesWhereAboutThreeInFourAreSolved(t *testing.T) {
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
		if share := 100 * solved / len(offered); share < 65 || share > 85 || math.Abs(mean-(strength-1)) > 1 || len(kinds) != 3 {
			t.Errorf("strength %v: %d%% solved, a mean difficulty of %.1f, %d kinds", strength, share, mean, len(kinds))
		}
	}
}

func TestTheLevelStartsLowRisesQuicklyAndKeepsItsBounds(t *testing.T) {
	strong, weak := progress{}, progress{}
	if first := practise(strong, 20, func(*puzzle.Puzzle) bool { return true })[0]; first.Difficulty != 1 || first.Moves() != 1 || strong.level() != puzzle.Hardest {
		t.Errorf("it began with %s, and 20 solutions give level %d", first.ID, strong.level())
	}
	practise(weak, 20, func(*puzzle.Puzzle) bool { return false })
	if weak.level() != 1 {
		t.Errorf("misses give level %d", weak.level())
	}
}

func TestAMissCountsAgainstTheLevelEvenOnceItIsMadeGood(t *testing.T) {
	hard := (progress{}).next(filter{difficulty: 9}, nil, noon).ID
	if level := (progress{hard: {At: 1, Solved: 1}}).level(); level < 3 {
		t.Errorf("a hard puzzle solved gives level %d", level)
	}
	p := progress{hard: {At: 1, Solved: 1, Owed: owedAfterMiss}} // as an earlier release stored a miss
	p.add(hard, solvedCleanly, day(1))
	p.add(hard, solvedCleanly, day(2))
	imported := progress{hard: {At: day(3).UnixMilli(), Solved: day(3).UnixMilli()}}
	imported.merge(p)
	if p[hard].Owed != 0 || p.level() != 1 || imported.level() != 1 {
		t.Errorf("got %+v and %+v", p, imported)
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
