// Seats plays a level against itself under an opening rule, and prints how the seat
// that begins has scored.
//
//	go run ./rules/gomoku/internal/seats -rule renju.soosyrv-8 -level 5
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

func main() {
	rule := flag.String("rule", "standard.swap2", "the `rule`, a dot and the opening rule")
	level := flag.Int("level", 5, "the `level` of both seats")
	games := flag.Int("games", 400, "the `number` of games")
	seed := flag.Uint64("seed", 1, "the `seed` of the first game")
	flag.Parse()

	rules := gomoku.Definition()
	start, err := rules.ReadStart(*rule, "15")
	if err != nil {
		log.Fatal(err)
	}
	var wins, draws, blackWins, asBlack float64
	e, openings := engine.New(0), map[string]bool{}
	for n := range uint64(*games) {
		end := play(e, start.(gomoku.State), *level, *seed+n)
		result, side := end.Result(), rules.Seating(end).Sides[0]
		openings[strings.Join(end.OpeningMoves(), " ")] = true
		asBlack += count(side == game.First)
		draws += count(result.Drawn)
		wins += count(!result.Drawn && result.Winner == side)
		blackWins += count(!result.Drawn && result.Winner == game.First)
	}
	n := float64(*games)
	share := (wins + draws/2) / n
	margin := 1.96 * math.Sqrt(((wins+draws/4)/n-share*share)/n)
	fmt.Printf("%s, level %d, %d games, %d different openings: the first seat scores %.1f%% ±%.1f and is Black in %.0f%%; Black scores %.1f%%; %.0f%% are drawn\n",
		*rule, *level, *games, len(openings), 100*share, 100*margin, 100*asBlack/n, 100*(blackWins+draws/2)/n, 100*draws/n)
}

func count(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// play seeds each move as the page does.
func play(e *engine.Engine, s gomoku.State, level int, seed uint64) gomoku.State {
	for ply := uint64(0); !s.Result().Over; ply++ {
		next, err := s.Play(e.Move(s, level, seed<<16+ply, 0))
		if err != nil {
			log.Fatal(err)
		}
		s = next.(gomoku.State)
	}
	return s
}
