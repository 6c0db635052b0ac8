package coach

import "sanqi/rules/game"

// A Game is what a review goes over.
type Game struct {
	moves  []string
	states []game.State // the start, and the position after each move
}

// NewGame plays some moves, or says why one is illegal.
func NewGame(start game.State, moves []string) (Game, error) {
	g := Game{moves: moves, states: []game.State{start}}
	for i, move := range moves {
		next, err := g.states[i].Play(move)
		if err != nil {
			return Game{}, err
		}
		g.states = append(g.states, next)
	}
	return g, nil
}

// moveAt returns the move that was played in a position, or "" for the last.
func (g Game) moveAt(i int) string {
	if i == len(g.moves) {
		return ""
	}
	return g.moves[i]
}

// A Reviewer goes over games. It needs only the Oracle, if that is exact.
type Reviewer struct {
	Oracle Oracle
	// Prove looks for a forced win that the Oracle may overlook, and returns the zero Value
	// if it finds none. It prefers one that starts with the given move, which may be "".
	Prove func(s game.State, move string, deep bool) Value
	// Refute looks long for the forced win that answers a move. It returns the move's
	// value with that proof, or else unchanged.
	Refute func(s game.State, v Value) Value
	// Sound is given the Oracle's best move apart from the one that was played. If that is refuted,
	// it returns the best that is not, or else a value without any Chance. Thorough is as long as Refute.
	Sound func(s game.State, played string, best Value, thorough bool) Value
	// Rescue is asked about each move that is proved to lose, and is given the best. If the
	// loss is a plain one that another move holds off, it returns that move's value.
	Rescue func(s game.State, played, best Value) Value
	// Finish plays a proved line out to its end, where the Oracle's may stop short.
	Finish func(game.State, Value) Value
}

// A Search is a kind of Question.
type Search int

const (
	glance   Search = iota // for the best move that was not played, and for a proof
	deepLook               // the same, for longer
	check                  // of that move, for the best that is sound
	rescue                 // with the played move and the best, for a rescue
	complete               // of a value, for the same with a line that shows its point
)

// A Question is one search of a review. Its answer depends on no other, so
// several can be answered at once, and in any order.
type Question struct {
	Search Search
	At     int // the position, counted from 0
	About  []Value
}

// Answer does the search that a review has asked for.
func (r Reviewer) Answer(g Game, q Question) []Value {
	s, played := g.states[q.At], g.moveAt(q.At)
	switch q.Search {
	case check:
		return []Value{r.Sound(s, played, q.About[0], true)}
	case rescue:
		return []Value{r.soundRescue(s, q.About[0], q.About[1])}
	case complete:
		if v := q.About[0]; v.WinIn == 0 {
			return []Value{r.ExtendLine(s, v)}
		}
		return []Value{r.Finished(s, q.About[0])}
	}
	deep := q.Search == deepLook
	var other, proof Value
	if played == "" {
		other = r.Oracle.Position(s, deep)
	} else {
		other = r.Oracle(s, played, deep)
	}
	if deep && played != "" && r.Sound != nil {
		other = r.Sound(s, played, other, false)
	}
	if r.Prove != nil && !s.Result().Over {
		proof = r.Prove(s, played, deep)
	}
	return []Value{other, proof}
}

// soundRescue returns no rescue that loses by force without saying so, and none at all while the best move holds.
func (r Reviewer) soundRescue(s game.State, played, best Value) Value {
	v := r.Rescue(s, played, best)
	holds := best.Chance > 0 // it has been checked
	if r.Refute == nil || v.Line == nil || holds && v.Move() == best.Move() {
		return v
	}
	v = r.Refute(s, v)
	if v.WinIn < 0 && holds {
		return best
	}
	return v
}

// Finished returns a value with any proved line played out to its end.
func (r Reviewer) Finished(s game.State, v Value) Value {
	if r.Finish == nil {
		return v
	}
	return r.Finish(s, v)
}

// ExtendLine plays on in a line from s that is too short to show its point.
func (r Reviewer) ExtendLine(s game.State, v Value) Value {
	var line []string
	for ahead := v.Line; len(ahead) > 0; {
		var err error
		s, err = s.Play(ahead[0])
		if err != nil {
			break
		}
		line, ahead = append(line, ahead[0]), ahead[1:]
		if len(ahead) == 0 && len(line) < quoted && !s.Result().Over {
			ahead = r.Oracle(s, "", false).Line
		}
	}
	v.Line = line
	return v
}

// Decide returns the value v of a move in s, or a proof that the move wins or loses.
func (r Reviewer) Decide(s game.State, v Value) Value {
	after, err := s.Play(v.Move())
	if r.Prove == nil || err != nil || after.Result().Over {
		return v
	}
	if reply := r.Prove(after, "", true); reply.WinIn > 0 {
		return reply.Before(v.Move())
	}
	if win := r.Prove(s, v.Move(), true); win.Move() == v.Move() {
		return win
	}
	if r.Refute != nil {
		return r.Refute(s, v)
	}
	return v
}
