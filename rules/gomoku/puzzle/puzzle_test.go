package puzzle

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/puzzle/internal/table"
)

// fives returns the moves with which a side would win at once, by trying them.
func fives(s game.State, side game.Side) (wins []string) {
	state := s.(gomoku.State)
	turned, _ := gomoku.NewState(state.Board(), side, state.Rule())
	b := state.Board()
	for p, stone := range b.All() {
		if stone == gomoku.Empty {
			if after, err := turned.Play(p.String()); err == nil && after.Result().Over {
				wins = append(wins, p.String())
			}
		}
	}
	return wins
}

// prove uses nothing but the rules of play: after each of the attacker's moves
// the defender has no five, and at most one legal way to prevent the attacker's.
func prove(p *Puzzle) error {
	var s game.State = p.Start
	attacker := s.Turn()
	for i := 0; ; i += 2 {
		var err error
		s, err = s.Play(p.Solution[i])
		if err != nil {
			return err
		}
		threats := fives(s, attacker)
		if len(threats) == 0 || fives(s, attacker.Other()) != nil {
			return fmt.Errorf("%s forces nothing", p.Solution[i])
		}
		blocked, illegal := s.Play(threats[0])
		if i == len(p.Solution)-1 {
			if trap := len(threats) == 1; trap != p.Trap || trap && illegal == nil {
				return fmt.Errorf("the last four wins at %v, and its block gives %w", threats, illegal)
			}
			return nil
		}
		if !slices.Equal(threats, p.Solution[i+1:i+2]) || illegal != nil {
			return fmt.Errorf("%s is not the one reply: %v, %w", p.Solution[i+1], threats, illegal)
		}
		s = blocked
	}
}

func TestEveryWinByFoursIsOneAndNoneIsShorter(t *testing.T) {
	solver := engine.New(0)
	for _, p := range WinsByFours() {
		if err := prove(p); err != nil {
			t.Errorf("%s: %v", p.ID, err)
		}
		if shortest := solver.SolveVCF(engine.PositionOf(p.Start), engine.Limits{Nodes: 500_000}).Line; len(shortest) != len(p.Solution) {
			t.Errorf("%s: %v, but the solver has %v", p.ID, p.Solution, shortest)
		}
	}
}

func TestEveryPuzzleComesFromALegalGame(t *testing.T) {
	text, _ := os.ReadFile("puzzles.tsv")
	lines := slices.Collect(strings.Lines(string(text)))
	if len(lines) != len(Collection()) {
		t.Fatalf("%d lines for %d puzzles", len(lines), len(Collection()))
	}
	for i, p := range Collection() {
		start, _ := gomoku.NewState(gomoku.NewBoard(table.Size), game.First, p.Start.Rule())
		tree, err := game.ParseTree(start, strings.ReplaceAll(strings.Split(lines[i], "\t")[1], " ", "."))
		if err != nil || tree.Current().State().String() != p.Start.String() || tree.Current().Move() != p.Last.String() {
			t.Errorf("%s: %v", p.ID, err)
		}
	}
}

func TestNoTwoAreAlikeHoweverTurnedOrShifted(t *testing.T) {
	owners := map[string]*Puzzle{}
	claim := func(key string, p *Puzzle) {
		if other := owners[key]; other != nil && other != p {
			t.Errorf("%s and %s are alike", p.ID, other.ID)
		}
		owners[key] = p
	}
	for _, p := range Collection() {
		claim(p.ID, p)
		b := p.Start.Board()
		for symmetry := range 8 {
			turned := gomoku.NewBoard(table.Size)
			for at, stone := range b.All() {
				for range symmetry % 4 {
					at = game.Point{Col: at.Row, Row: table.Size - 1 - at.Col}
				}
				if symmetry >= 4 {
					at.Col = table.Size - 1 - at.Col
				}
				turned.Set(at, stone)
			}
			claim(strings.Trim(strings.ReplaceAll(turned.String(), "/", ""), "."), p)
		}
	}
}

func TestEveryGradeAndSortIsThere(t *testing.T) {
	counts := map[string]int{}
	for _, p := range WinsByFours() {
		counts[fmt.Sprint(p.Start.Rule(), min(p.Moves(), 10))]++
		if p.Trap {
			counts["traps"]++
		}
	}
	if len(WinsByFours()) < 300 || len(counts) != 2*10+1 {
		t.Errorf("%d puzzles: %v", len(WinsByFours()), counts)
	}
	for sort, n := range counts {
		if n < 5 {
			t.Errorf("%s: only %d", sort, n)
		}
	}
	if !slices.IsSortedFunc(WinsByFours(), func(a, b *Puzzle) int { return a.Moves() - b.Moves() }) {
		t.Error("the puzzles are not in order of length")
	}
}

// Stored progress depends on it.
func TestAnIDNeverChanges(t *testing.T) {
	row := table.Row{Rule: gomoku.Renju, Game: []game.Point{{Col: 7, Row: 7}, {Col: 8, Row: 8}, {Col: 8, Row: 6}}}
	if got := read(&row).ID; got != "1bebd3cf" {
		t.Errorf("got %s", got)
	}
}

// Progress, links and the puzzles' numbers depend on it. A release that adds puzzles adds a line here.
func TestReleasedPuzzlesStay(t *testing.T) {
	for count, want := range map[int]string{
		400: "2dfb9c1dcc31fe08",
		880: "30a4128519fb053c",
	} {
		hash := sha256.New()
		for _, p := range Collection()[:count] {
			fmt.Fprintln(hash, p.ID, p.Last, p.Solution, p.Trap, p.Moves())
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
			t.Errorf("the first %d puzzles have the hash %s", count, got)
		}
	}
}

// Runs of daily puzzles depend on it.
func TestEachDateKeepsItsPuzzle(t *testing.T) {
	hash := sha256.New()
	for day := range 1000 {
		fmt.Fprintln(hash, Daily(time.Date(2026, 1, 1+day, 12, 0, 0, 0, time.UTC)).ID)
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != "8d94774800a83daa" {
		t.Errorf("got %s", got)
	}
}

func TestDaily(t *testing.T) {
	dawn := time.Date(2027, 3, 1, 0, 0, 1, 0, time.FixedZone("east", 8*3600))
	if Daily(dawn) != Daily(time.Date(2027, 3, 1, 23, 59, 0, 0, time.FixedZone("west", -8*3600))) {
		t.Error("one date has two puzzles")
	}
	seen := map[*Puzzle]bool{}
	for day := range 180 {
		seen[Daily(dawn.AddDate(0, 0, day))] = true
	}
	if len(seen) != 180 {
		t.Errorf("180 days have %d puzzles", len(seen))
	}
	if p := Daily(time.Time{}); p.Moves() < 3 || p.Moves() > 7 {
		t.Errorf("the year 1 has a puzzle of %d moves", p.Moves())
	}
}

func ExampleAll() {
	easiest := WinsByFours()[0]
	after, _ := easiest.Start.Play(easiest.Solution[0])
	b := after.(gomoku.State).Board()
	fmt.Println(easiest.Moves(), b.Threats(easiest.Start.Rule())[0].Kind.IsFour())
	// Output: 1 true
}
