// Package search is the alpha-beta search for either board. It adds up what each
// move gains, and so needs no value of a whole position.
package search

// MaxPly is the length of the longest line.
const MaxPly = 16

// Infinity is more than any line gains.
const Infinity = 1e9

// Fade makes a gain count for less the later it comes, so that the engine takes
// today what it could also take tomorrow.
const Fade = 0.96

// A Move is from one of a Game's squares to another.
type Move struct{ From, To uint8 }

// A Candidate is a move, and what it gains at once.
type Candidate struct {
	Move
	Collides bool
	Final    bool // it takes a flag, after which nothing is searched
	Gain     float64

	order float64 // how early to try it
}

// A Game holds the positions of the line that is being searched, one for each ply.
// Each value is for the side to move at that ply.
type Game interface {
	// Decided returns the value of a position in which play cannot go on.
	Decided(ply int) (value float64, ok bool)
	// Moves appends the collisions that are worth a look, and if asked the other such moves.
	Moves(list []Candidate, ply int, quiet bool) []Candidate
	// Stuck returns the value of having no move, and no leave to wait.
	Stuck(ply int) float64
	// MayWait reports whether a side may let its turn pass, as it may when Moves leaves some out.
	MayWait(ply int) bool

	// Play and Wait make the position of the next ply. They report whether the same side is
	// to move there, as it is when the army between two partners is out.
	Play(ply int, m Move) (gain float64, again bool)
	Wait(ply int) (again bool)
}

// A Searcher searches one Game.
type Searcher struct {
	Game  Game
	Nodes int // the positions so far
	Limit int // of Nodes, unless it is 0; beyond it every line is cut short

	killers [MaxPly]Move // the move that last refuted a line
	stack   [MaxPly][]Candidate
}

// Search returns what the side to move at a ply gains from there on with best play:
// depth moves of any sort, and then collisions for as long as they pay.
func (s *Searcher) Search(ply, depth int, alpha, beta float64) float64 {
	s.Nodes++
	if value, ok := s.Game.Decided(ply); ok {
		return value
	}
	if ply == MaxPly || s.Limit > 0 && s.Nodes > s.Limit {
		return 0
	}
	top := -Infinity
	if depth <= 0 {
		top = 0
	} else if s.Game.MayWait(ply) {
		top = s.onward(0, s.Game.Wait(ply), ply, depth, alpha, beta)
	}
	if top >= beta {
		return top
	}
	moves := s.candidates(ply, depth)
	if len(moves) == 0 && top == -Infinity {
		return s.Game.Stuck(ply)
	}
	for i := range moves {
		m := nextBest(moves, i)
		if top > alpha {
			alpha = top
		}
		score := m.Gain
		// On the last move the other side can stand still, so no more than the gain is to be had.
		if !m.Final && (depth > 1 || m.Gain > alpha) {
			score = s.Try(ply, m.Move, depth, alpha, beta)
		}
		if score > top {
			top = score
		}
		if top >= beta {
			s.killers[ply] = m.Move
			break
		}
	}
	return top
}

// Try returns the value of one move that is not Final.
func (s *Searcher) Try(ply int, m Move, depth int, alpha, beta float64) float64 {
	gain, again := s.Game.Play(ply, m)
	return s.onward(gain, again, ply, depth, alpha, beta)
}

// onward adds to what a move has gained the value of the position after it.
func (s *Searcher) onward(gain float64, again bool, ply, depth int, alpha, beta float64) float64 {
	if again {
		return gain + Fade*s.Search(ply+1, depth-1, (alpha-gain)/Fade, (beta-gain)/Fade)
	}
	return gain - Fade*s.Search(ply+1, depth-1, (gain-beta)/Fade, (gain-alpha)/Fade)
}

func (s *Searcher) candidates(ply, depth int) []Candidate {
	const collisionsFirst, killerNext = 1e5, 1e4
	s.stack[ply] = s.Game.Moves(s.stack[ply][:0], ply, depth > 0)
	moves := s.stack[ply][:0]
	for _, m := range s.stack[ply] {
		m.order = m.Gain
		switch {
		case m.Collides && m.Gain > 0:
			m.order += collisionsFirst
		case depth <= 0:
			continue
		case m.Move == s.killers[ply]:
			m.order += killerNext
		}
		moves = append(moves, m)
	}
	return moves
}

// nextBest brings the best of moves[i:] to i. Most lists are cut off early, so
// this beats sorting.
func nextBest(moves []Candidate, i int) Candidate {
	top := i
	for j := i + 1; j < len(moves); j++ {
		if moves[j].order > moves[top].order {
			top = j
		}
	}
	moves[i], moves[top] = moves[top], moves[i]
	return moves[i]
}
