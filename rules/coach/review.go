package coach

import (
	"sanqi/rules/game"
)

// deepLooks bounds the time of a review, however many moves seem bad.
const deepLooks = 12

// A Review is what the engine found in a game.
type Review struct {
	// Values holds the value of each position: the start, and the one after each move.
	Values []Value
	// Rescues holds an entry for each move, or is nil if the Reviewer has no Rescue. Where
	// the entry has a Line, the move allowed a plain loss, and that line holds it off.
	Rescues []Value
}

// A Reviewer goes over games. It needs only the Oracle, if that is exact.
type Reviewer struct {
	Oracle Oracle
	// Prove looks for a forced win that the Oracle may overlook, and returns the zero Value
	// if it finds none. It prefers one that starts with the given move, which may be "".
	Prove func(s game.State, move string, deep bool) Value
	// Rescue is asked about each move that is proved to lose, and is given the best. If the
	// loss is a plain one that another move holds off, it returns that move's value.
	Rescue func(s game.State, played, best Value) Value
}

// Review goes over a game, and calls progress with the number of steps done.
//
// It works from the end, so that what the game itself showed is known at every
// earlier move, and asks the oracle only for the best move that was not played.
// Then it takes a deep look at the moves that seem worst.
func (r Reviewer) Review(start game.State, moves []string, progress func(done, of int)) (Review, error) {
	last := len(moves)
	a := reviewInProgress{
		Reviewer: r, moves: moves, states: []game.State{start},
		others: make([]Value, last+1), proofs: make([]Value, last+1), values: make([]Value, last+1), deep: make([]bool, last+1),
	}
	for i, move := range moves {
		next, err := a.states[i].Play(move)
		if err != nil {
			return Review{}, err
		}
		a.states = append(a.states, next)
	}
	steps := last + 1 + deepLooks
	for i := last; i >= 0; i-- {
		a.look(i)
		progress(last+1-i, steps)
	}
	for n := range deepLooks {
		i := doubtful(a.values, moves, a.deep)
		if i < 0 {
			break
		}
		a.deep[i] = true
		for a.look(i); i > 0; i-- {
			a.settle(i - 1)
		}
		progress(last+2+n, steps)
	}
	review := Review{Values: a.values, Rescues: a.rescues()}
	for i, move := range moves {
		if n := review.note(a.states[i], i, move); n.Kind != 0 && n.rescues && n.Best.WinIn == 0 {
			review.Rescues[i] = r.ExtendLine(n.Before, n.Best)
		} else if n.Kind != 0 && n.Best.WinIn == 0 {
			review.Values[i] = r.ExtendLine(n.Before, n.Best)
		}
	}
	return review, nil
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

// A reviewInProgress has lists with an entry for each position.
type reviewInProgress struct {
	Reviewer
	moves  []string
	states []game.State
	others []Value // the best move that was not played
	proofs []Value // what Prove has shown, here or a move earlier
	values []Value // the best of all that is known
	deep   []bool
}

// look searches one position. Those after it have been settled.
func (a *reviewInProgress) look(i int) {
	played := ""
	if i == len(a.moves) {
		a.others[i] = a.Oracle.Position(a.states[i], a.deep[i])
	} else {
		played = a.moves[i]
		a.others[i] = a.Oracle(a.states[i], played, a.deep[i])
	}
	a.settle(i)
	isOpen := a.values[i].WinIn == 0 || a.values[i].WinIn > 0 && played != "" && a.values[i+1].WinIn == 0
	if a.Prove == nil || !isOpen || a.states[i].Result().Over {
		return
	}
	if win := a.Prove(a.states[i], played, a.deep[i]); win.WinIn > 0 {
		a.proofs[i] = win
		if win.Move() == played && len(win.Line) > 1 {
			a.proofs[i+1] = Value{WinIn: 1 - win.WinIn, Line: win.Line[1:]}
			a.settle(i + 1)
		}
		a.settle(i)
	}
}

// settle works out the value of one position from what is known of it and of the next.
func (a *reviewInProgress) settle(i int) {
	v := a.others[i]
	if i < len(a.moves) {
		if played := a.values[i+1].Before(a.moves[i]); len(v.Line) == 0 || !v.Better(played) {
			v = played
		}
	}
	if proof := a.proofs[i]; proof.WinIn > 0 && v.WinIn <= 0 || proof.WinIn < 0 && v.WinIn == 0 {
		v = proof
	}
	a.values[i] = v
}

func (a *reviewInProgress) rescues() (found []Value) {
	if a.Rescue == nil {
		return nil
	}
	found = make([]Value, len(a.moves))
	for i, move := range a.moves {
		if played := a.values[i+1].Before(move); played.WinIn < 0 {
			found[i] = a.Rescue(a.states[i], played, a.values[i])
		}
	}
	return found
}

// doubtful returns the position before or after the worst noted move that has
// had no deep look yet, or -1.
func doubtful(values []Value, moves []string, deep []bool) int {
	found, worst := -1, -1
	for i, move := range moves {
		n := Note{Best: values[i], Played: values[i+1].Before(move)}
		if n.kind() == 0 || n.fall() < worst {
			continue
		}
		if !deep[i] {
			found, worst = i, n.fall()
		} else if !deep[i+1] && n.Played.WinIn == 0 {
			found, worst = i+1, n.fall()
		}
	}
	return found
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
	return v
}
