package match

import (
	"math/rand/v2"
	"sync"

	"sanqi/rules/game"
)

// A Match is a number of games between two players, who exchange sides after each.
type Match struct {
	Rules game.Definition
	Games int
	Seed  uint64
	// NewGame returns the start of a game in which the first player has the given side,
	// and the first and second player. They may all draw on random, which is the game's
	// own, and gives the same numbers in both games of a pair.
	NewGame func(random *rand.Rand, side game.Side) (game.State, [2]Player)
}

// Run plays the match, so many games at a time, and returns the first player's score.
func (m Match) Run(workers int) (total Score) {
	scores := make([]Score, m.Games)
	numbers := make(chan int)
	var running sync.WaitGroup
	for range max(workers, 1) {
		running.Go(func() {
			for n := range numbers {
				scores[n] = m.play(n)
			}
		})
	}
	for n := range m.Games {
		numbers <- n
	}
	close(numbers)
	running.Wait()
	for _, score := range scores {
		total.Add(score)
	}
	return total
}

// play plays game n.
func (m Match) play(n int) Score {
	side := game.Side(n % 2)
	start, players := m.NewGame(rand.New(rand.NewPCG(m.Seed, uint64(n/2))), side)
	if side == game.Second {
		players[0], players[1] = players[1], players[0]
	}
	return Play(m.Rules, start, players).Scores[side]
}
