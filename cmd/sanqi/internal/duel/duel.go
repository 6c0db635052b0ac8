// Package duel plays matches between Junqi players.
package duel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
)

// A Player is one side of a match.
type Player struct {
	Engine engine.Player
	Peeks  bool // it is shown every piece of a hidden game
}

const peekPrefix = "peeking-"

// ParsePlayer reads an engine player's name, which "peeking-" may precede.
func ParsePlayer(name string) (Player, bool) {
	name, peeks := strings.CutPrefix(name, peekPrefix)
	player, ok := engine.ParsePlayer(name)
	return Player{player, peeks}, ok
}

// String returns p as ParsePlayer reads it.
func (p Player) String() string {
	if p.Peeks {
		return peekPrefix + p.Engine.String()
	}
	return p.Engine.String()
}

// A Match is a number of games. Each pair of games has the same start, with
// the players' sides swapped.
type Match struct {
	Game    Game
	Players [2]Player
	// Layouts, if there are any, are those from which the second player's are drawn. The
	// two games of a pair then differ, since each player keeps its own kind of layout.
	Layouts []junqi.Layout
	Games   int
	Seed    uint64
}

// A Score is the outcome of a match for its first player. Only Thinking depends
// on the machine.
type Score struct {
	Wins, Draws, Losses int
	Moves               int           // the first player's
	Thinking            time.Duration // over those moves
}

// Share returns the points won, from 0 to 1 with a draw counting half, and the
// half-width of their 95% confidence interval.
func (s Score) Share() (share, margin float64) {
	wins, draws, games := float64(s.Wins), float64(s.Draws), float64(s.Wins+s.Draws+s.Losses)
	share = (wins + draws/2) / games
	// Two more wins and two more losses keep a clean sweep from seeming certain (Agresti–Coull).
	wins, games = wins+2, games+4
	mean := (wins + draws/2) / games
	return share, 1.96 * math.Sqrt(((wins+draws/4)/games-mean*mean)/games)
}

// Run plays the match, so many games at a time.
func (m Match) Run(workers int) Score {
	var (
		total Score
		mu    sync.Mutex
		next  atomic.Int64
		wg    sync.WaitGroup
	)
	for range min(workers, m.Games) {
		wg.Go(func() {
			for n := int(next.Add(1)) - 1; n < m.Games; n = int(next.Add(1)) - 1 {
				s := m.play(n)
				mu.Lock()
				total = Score{total.Wins + s.Wins, total.Draws + s.Draws, total.Losses + s.Losses, total.Moves + s.Moves, total.Thinking + s.Thinking}
				mu.Unlock()
			}
		})
	}
	wg.Wait()
	return total
}

// play plays game n. It panics if a player breaks the rules, which is a bug.
func (m Match) play(n int) (score Score) {
	random := rand.New(rand.NewPCG(m.Seed, uint64(n/2)))
	first := game.Side(n % 2) // the side of the first player
	state := m.Game.start(random, func(side game.Side) junqi.Layout {
		if side != first && len(m.Layouts) > 0 {
			return m.Layouts[random.IntN(len(m.Layouts))]
		}
		return junqi.RandomLayout(random)
	})
	for !state.Result().Over {
		player := m.Players[state.Turn()^first]
		choose, began := m.Game.prepare(state, player, random.Uint64()), time.Now()
		move := choose()
		if state.Turn() == first {
			score.Moves++
			score.Thinking += time.Since(began)
		}
		next, err := state.Play(move)
		if err != nil {
			panic(fmt.Sprintf("duel: %s plays %s in %s: %v", player, move, state, err))
		}
		state = next
	}
	switch result := state.Result(); {
	case result.Drawn:
		score.Draws++
	case result.Winner == first:
		score.Wins++
	default:
		score.Losses++
	}
	return score
}
