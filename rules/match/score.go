package match

import (
	"math"
	"time"
)

// A Score is how one player has done in some games. Only Thinking depends on the machine.
type Score struct {
	Wins, Draws, Losses int
	Moves               int           // the player's own
	Thinking            time.Duration // over those moves
}

// Add counts the games of another score in s.
func (s *Score) Add(other Score) {
	s.Wins += other.Wins
	s.Draws += other.Draws
	s.Losses += other.Losses
	s.Moves += other.Moves
	s.Thinking += other.Thinking
}

// Games returns the number of games.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// Points counts a win as 1 and a draw as half.
func (s Score) Points() float64 { return float64(s.Wins) + float64(s.Draws)/2 }

// Share returns the share of the points, from 0 to 1, and the half-width of its
// 95% confidence interval, which takes each game as one sample.
func (s Score) Share() (share, margin float64) {
	share = s.Points() / float64(s.Games())
	// Two more wins and two more losses keep a clean sweep from seeming certain (Agresti–Coull).
	s.Add(Score{Wins: 2, Losses: 2})
	games := float64(s.Games())
	mean, meanSquare := s.Points()/games, (float64(s.Wins)+float64(s.Draws)/4)/games
	return share, 1.96 * math.Sqrt((meanSquare-mean*mean)/games)
}
