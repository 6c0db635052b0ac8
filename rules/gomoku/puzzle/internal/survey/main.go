// Survey checks the puzzles' difficulty against the playing levels, which had no part in
// setting it. For each kind and difficulty it prints how often they solve a puzzle, and
// then the rank correlation of that with the difficulty, and with the length.
//
//	go run ./rules/gomoku/puzzle/internal/survey
package main

import (
	"fmt"
	"math"

	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/puzzle"
)

const (
	levels     = 4 // the higher ones solve nearly all
	seeds      = 8
	proofNodes = 20_000
)

func main() {
	e, rates := engine.New(0), map[*puzzle.Puzzle]float64{}
	groups := map[string][]*puzzle.Puzzle{"all": puzzle.Collection()}
	for _, p := range puzzle.Collection() {
		rates[p] = solvingRate(e, p)
		groups[p.Kind.String()] = append(groups[p.Kind.String()], p)
	}
	for _, name := range []string{"fours", "threats", "defence", "all"} {
		var difficulties, lengths, solved []float64
		var count, sum [puzzle.Hardest + 1]float64
		for _, p := range groups[name] {
			difficulties, lengths, solved = append(difficulties, float64(p.Difficulty)), append(lengths, float64(p.Moves())), append(solved, rates[p])
			count[p.Difficulty]++
			sum[p.Difficulty] += rates[p]
		}
		fmt.Printf("%s: correlation %.2f with difficulty, %.2f with length\n", name, spearman(difficulties, solved), spearman(lengths, solved))
		for difficulty, n := range count {
			if n > 0 {
				fmt.Printf("%4d: %3.0f puzzles, %3.0f%% solved\n", difficulty, n, 100*sum[difficulty]/n)
			}
		}
	}
}

// solvingRate returns the share of the levels' tries that find a right move at every
// step of a puzzle's solution.
func solvingRate(e *engine.Engine, p *puzzle.Puzzle) float64 {
	type player struct {
		level int
		seed  uint64
	}
	var left []player
	for i := range levels * seeds {
		left = append(left, player{1 + i%levels, uint64(i)})
	}
	pos := engine.PositionOf(p.Start)
	for step, name := range p.Solution {
		known, _ := game.ParsePoint(name)
		if step%2 == 0 {
			right, tried := map[game.Point]bool{known: true}, left
			left = nil
			for _, who := range tried {
				move, _ := e.Play(pos, who.level, who.seed, 0)
				if _, judged := right[move]; !judged {
					right[move] = p.Kind != puzzle.Defence && e.SolveAfterAttack(pos.After(move), engine.ThreatQuery{Limits: engine.Limits{Nodes: proofNodes}}).Won
				}
				if right[move] {
					left = append(left, who)
				}
			}
		}
		pos = pos.After(known)
	}
	return float64(len(left)) / (levels * seeds)
}

// spearman returns the rank correlation of two lists, or NaN if one does not vary.
func spearman(a, b []float64) float64 {
	var ab, aa, bb float64
	for i := range a {
		x, y := centredRank(a, i), centredRank(b, i)
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return ab / math.Sqrt(aa*bb)
}

// centredRank returns how many more of some values lie below the i'th than above it.
func centredRank(values []float64, i int) (rank float64) {
	for _, v := range values {
		if v < values[i] {
			rank++
		} else if v > values[i] {
			rank--
		}
	}
	return rank
}
