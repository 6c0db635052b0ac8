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
	// plainWin is the length of a win by one double threat.
	plainWin = 5
)

// A Kind says what was wrong with a move.
type Kind uint8

// The kinds of Note.
const (
	Mistake   Kind = iota + 1 // it gave away much, or walked into a quick loss
	MissedWin                 // a forced win was there, or a win at once
	Losing                    // the loser never recovered from it
	Turning                   // the loser stood badly from here until the Losing move
)

// String returns "mistake", "missed-win", "losing" or "turning".
func (k Kind) String() string {
	return [...]string{"", "mistake", "missed-win", "losing", "turning"}[k]
}

// A Note is one bad move of a game.
type Note struct {
	Ply    int // the number of the move, counted from 1
	Kind   Kind
	Before game.State
	// Played and Best are the values of the move and of the better one.
	Played, Best Value

	rescues bool // Best holds off a plain loss, which the move allowed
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
		played < 0 && best == 0 && (n.fall() >= slack || played >= -plainWin-1),
		played < 0 && played >= -4 && best <= played-4:
		return Mistake
	}
	return 0
}

// IsProved reports whether the note rests on proofs, and not on a fall in Chance. The move missed
// a forced win, unless that is long and the move may well win too. Or it loses by force, and
// the better one does not or, as the last chance in a lost game, HoldsOut.
func (n Note) IsProved() bool {
	switch best := n.Best.WinIn; {
	case best > 0:
		return best <= plainWin || !n.mayWinToo()
	case best < 0:
		return n.Kind == Losing && HoldsOut(n.Before, n.Best, n.Played)
	}
	return n.Played.WinIn < 0
}

// HoldsOut reports whether one losing move in s lasts two turns longer than another, and not
// by a four that puts the same loss off.
func HoldsOut(s game.State, v, other Value) bool {
	return other.WinIn < 0 && v.WinIn <= other.WinIn-4 && !makesFour(s, v.Move())
}

// StoodBadly reports whether even the better move leaves little hope.
func (n Note) StoodBadly() bool { return n.Best.Chance < alive }

// IsFixedBy reports whether a move of the given value does what the better move
// does: it wins if that wins, and otherwise is nearly as good. Where that only holds
// out longer, so must the move, and not by a four that puts the same loss off.
func (n Note) IsFixedBy(tried Value) bool {
	best := n.Best.WinIn
	switch {
	case tried.Move() == n.Played.Move():
		return false
	case tried.Move() == n.Best.Move():
		return true
	case best > 0:
		return tried.WinIn > 0 && tried.Better(n.Played)
	case tried.WinIn >= 0:
		return tried.Chance >= n.Best.Chance-slack
	case best == 0 && (!n.rescues || !n.StoodBadly()), n.rescues && makesFour(n.Before, tried.Move()):
		return false
	}
	return tried.WinIn <= n.Played.WinIn-4 || best < 0 && tried.WinIn <= best && tried.Better(n.Played)
}

// Notes returns the bad moves of the game in order, given how it ended. At most
// one is Losing: the last move that walked into a proved loss which could have been
// held off or, failing that, the loser's greatest fall since the last position that
// left a fair chance. If these are two moves, that fall is Turning.
func (r Review) Notes(start game.State, moves []string, result game.Result) []Note {
	var all []Note
	state := start
	for i, move := range moves {
		all = append(all, r.note(state, i, move))
		state, _ = state.Play(move) // the review has played it
	}
	if loser := result.Winner.Other(); result.Over && !result.Drawn && r.Values[len(moves)].ChanceOf(loser, state.Turn()) < alive {
		markLoss(all, loser)
	}
	return slices.DeleteFunc(all, func(n Note) bool { return n.Kind == 0 })
}

// note judges the move at index i, which was played in s. Its Kind is 0 if the move is good enough.
func (r Review) note(s game.State, i int, move string) Note {
	n := Note{Ply: i + 1, Before: s, Best: r.Values[i], Played: r.Values[i+1].Before(move)}
	n.Kind = n.kind()
	switch {
	case r.Rescues != nil && len(r.Rescues[i].Line) > 0:
		n.Kind, n.rescues = max(n.Kind, Mistake), true
		if n.Best.WinIn <= 0 {
			n.Best = r.Rescues[i]
		}
	case r.Rescues != nil && n.Best.Chance == 0:
		n.Kind = 0 // the better move only puts the same loss off
	case n.Best.WinIn > plainWin && n.mayWinToo() && i+2 < len(r.Values) && r.Values[i+2].WinIn > 0:
		n.Kind = 0 // a long win gave way to another
	}
	return n
}

func (n Note) mayWinToo() bool { return n.Played.WinIn == 0 && n.Played.Chance >= likely }

// markLoss finds the Losing and the Turning move among those of a whole game.
func markLoss(all []Note, loser game.Side) {
	var fall, lastChance *Note
	for i := range all {
		n := &all[i]
		if n.Before.Turn() != loser {
			continue
		}
		if !n.StoodBadly() {
			fall = nil
		}
		if n.Played.Chance < alive && n.fall() > 0 && (fall == nil || n.fall() >= fall.fall()) {
			fall = n
		}
		if n.rescues || n.Kind != 0 && n.Played.WinIn < 0 && n.Best.WinIn >= 0 {
			lastChance = n
		} else if n.Best.Chance > 0 { // the winner let that loss go unpunished
			lastChance = nil
		}
	}
	if lastChance == nil {
		lastChance = fall
	} else if fall != nil && fall.Kind == Mistake {
		fall.Kind = Turning
	}
	if lastChance != nil {
		lastChance.Kind = Losing
	}
}
