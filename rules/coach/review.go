package coach

import (
	"slices"

	"sanqi/rules/game"
)

const (
	// mistake is the least fall in Chance that earns a Note.
	mistake = 200
	// alive is the least Chance at which a game is not yet lost.
	alive = 250
	// likely is the Chance from which a move that has no proof may well win.
	likely = 800
	// slack is how far a second try may fall short of the better move.
	slack = 80
	// deepLooks bounds the time of a review, however many moves seem bad.
	deepLooks = 12
)

// Assess returns the value of each position of a game: the start, and the one
// after each move. It calls progress with the number of moves done.
//
// It works from the end, so that what the game itself showed is known at every
// earlier move, and asks the oracle only for the best move that was not played.
// Then it takes a deep look at the moves that seem worst.
func Assess(start game.State, moves []string, oracle Oracle, progress func(done, of int)) ([]Value, error) {
	states := []game.State{start}
	for i, move := range moves {
		next, err := states[i].Play(move)
		if err != nil {
			return nil, err
		}
		states = append(states, next)
	}
	last := len(moves)
	others, values, deep := make([]Value, last+1), make([]Value, last+1), make([]bool, last+1)
	settle := func(from int) {
		for i := from; i >= 0; i-- {
			if values[i] = others[i]; i < last {
				if played := values[i+1].Before(moves[i]); len(others[i].Line) == 0 || !others[i].Better(played) {
					values[i] = played
				}
			}
		}
	}
	look := func(i int) {
		if i == last {
			others[i] = oracle.Position(states[i], deep[i])
		} else {
			others[i] = oracle(states[i], moves[i], deep[i])
		}
	}
	steps := last + 1 + deepLooks
	for i := last; i >= 0; i-- {
		look(i)
		progress(last+1-i, steps)
	}
	settle(last)
	for n := range deepLooks {
		i := doubtful(values, moves, deep)
		if i < 0 {
			break
		}
		deep[i] = true
		look(i)
		settle(i)
		progress(last+2+n, steps)
	}
	return values, nil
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

// A Kind says what was wrong with a move.
type Kind uint8

// The kinds of Note.
const (
	Mistake   Kind = iota + 1 // it gave away much, or walked into a quick loss
	MissedWin                 // a forced win was there, or a win at once
	Losing                    // the loser never recovered from it
)

// String returns "mistake", "missed-win" or "losing".
func (k Kind) String() string { return [...]string{"", "mistake", "missed-win", "losing"}[k] }

// A Note is one bad move of a game.
type Note struct {
	Ply    int // the number of the move, counted from 1
	Kind   Kind
	Before game.State
	// Played and Best are the values of the move and of the better one.
	Played, Best Value
}

func (n Note) fall() int { return n.Best.Chance - n.Played.Chance }

func (n Note) kind() Kind {
	best, played := n.Best.WinIn, n.Played.WinIn
	switch {
	case !n.Best.Better(n.Played):
		return 0
	case best > 0 && played <= 0, best == 1:
		return MissedWin
	case n.fall() >= mistake,
		played < 0 && best == 0 && (n.fall() >= slack || played >= -6),
		played < 0 && played >= -4 && best <= played-4:
		return Mistake
	}
	return 0
}

// Mends reports whether a move of the given value does what the better move
// does: it wins if that wins, and otherwise is nearly as good.
func (n Note) Mends(tried Value) bool {
	switch best := n.Best.WinIn; {
	case tried.Move() == n.Played.Move():
		return false
	case tried.Move() == n.Best.Move():
		return true
	case best > 0:
		return tried.WinIn > 0 && tried.Better(n.Played)
	case best < 0:
		return tried.WinIn >= 0 || tried.WinIn <= n.Played.WinIn-4
	}
	return tried.WinIn >= 0 && tried.Chance >= n.Best.Chance-slack
}

// Notes returns the bad moves of a game in order, given its values by Assess
// and how it ended. At most one is Losing: the loser's greatest fall since the
// last position that left a fair chance.
func Notes(start game.State, moves []string, values []Value, result game.Result) []Note {
	var all []Note
	state, losing := start, -1
	lost := func(side game.Side) bool { return result.Over && !result.Drawn && result.Winner != side }
	for i, move := range moves {
		n := Note{Ply: i + 1, Before: state, Best: values[i], Played: values[i+1].Before(move)}
		n.Kind = n.kind()
		if lost(state.Turn()) {
			if n.Best.Chance >= alive {
				losing = -1
			}
			if n.Played.Chance < alive && n.fall() > 0 && (losing < 0 || n.fall() >= all[losing].fall()) {
				losing = i
			}
		}
		all = append(all, n)
		state, _ = state.Play(move) // Assess has played it
	}
	if end := values[len(moves)]; losing >= 0 && end.ChanceOf(result.Winner.Other(), state.Turn()) < alive {
		all[losing].Kind = Losing
	}
	return slices.DeleteFunc(all, func(n Note) bool { return n.Kind == 0 })
}

// Fault says what is wrong with the move, without naming the better one.
func (n Note) Fault() Reason {
	if n.Best.WinIn > 1 && n.Played.WinIn == 0 && n.Played.Chance >= likely {
		return because("why.surer-win", nil, n.Best.WinIn)
	}
	if n.Best.WinIn > 0 && n.Played.WinIn >= 0 {
		return because("why.missed-win", nil, n.Best.WinIn)
	}
	return Refute(n.Before, n.Played)
}

// Merit names the better move and says what it does.
func (n Note) Merit() Reason {
	deed := Plan(n.Before, n.Best)
	code := "why.better"
	if n.Best.WinIn > 0 {
		code = "why.wins"
	} else if n.Best.Chance < alive {
		code = "why.holds-longer"
	}
	return because(code, deed.Rows, n.Best.Move(), deed.Diagnostic)
}
