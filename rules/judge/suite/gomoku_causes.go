package suite

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge"
)

const noFour = "No"

// plainSpot is well inside the board. Either end of a four that starts there,
// read in any wrong way, is a point that no other mistake gives.
var plainSpot = spot{7, 12}

func plainFigure(direction int, side game.Side, pattern string) judge.Case {
	return judge.GomokuCase(fourAt(plainSpot, directions[direction], pattern).board(side))
}

var gomokuLines = lineSearch{
	plain: func(direction int, side game.Side) judge.Case { return plainFigure(direction, side, openFour) },
	missedSide: func(r reply) (game.Side, bool) {
		return sideOf(liveFour(&r.Gomoku).Stone), r.got == noFour && !r.isRight()
	},
	sideCauses: [...]string{game.First: "cause.black", game.Second: "cause.white"},
}

// sideOf returns the side of a stone, or the first for none.
func sideOf(stone gomoku.Stone) game.Side {
	if stone == gomoku.StoneOf(game.Second) {
		return game.Second
	}
	return game.First
}

// gomokuCauses starts from the plainest four like the board's own, and adds one thing at a time until the program fails.
func gomokuCauses(q *Inquiry, r reply) []cause {
	if r.right == noFour || isFalseAlarm(r) {
		return []cause{whyFalseAlarm(q, r)}
	}
	four := liveFour(&r.Gomoku)
	direction, side := directionOf(four.Points[0], four.Points[1]), sideOf(four.Stone)
	// A four that is only misnamed has been found, which is all that matters if this one was missed.
	failsAlike := func(other reply) bool { return other.isWrong() && (other.got == noFour) == (r.got == noFour) }

	plain := q.ask(gomokuLines.plain(direction, side))
	switch {
	case !failsAlike(plain):
	case plain.got == noFour:
		return []cause{whyPlainFourIsMissed(q, direction, side)}
	default:
		return whyMisnamed(q, plain, r)
	}
	inside := q.ask(plainFigure(direction, side, patternOf(four)))
	switch {
	case !failsAlike(inside):
	case inside.got == noFour:
		return []cause{whyOneEndIsMissed(q, inside, direction, side)}
	default:
		return []cause{whyFalseAlarm(q, inside)}
	}
	alone := q.ask(judge.GomokuCase(fourAt(spotOf(four.Points[0]), directions[direction], patternOf(four)).board(side)))
	switch {
	case !failsAlike(alone) && r.got == noFour:
		return []cause{{key: "cause.bystanders", shownBy: r.Case, covers: isMissedAmongOthers}}
	case !failsAlike(alone):
		return []cause{whyFalseAlarm(q, r)}
	case alone.fits("judge.cause.border"):
		return []cause{knownMistake("judge.cause.border", alone)}
	}
	return []cause{unspecific("cause.place", alone)}
}

func isMissedAmongOthers(r reply) bool { return r.got == noFour && len(bystanders(&r.Gomoku)) > 1 }

// patternOf returns a four with its ends, of which one that is off the board counts as blocked.
func patternOf(four gomoku.LiveFour) string {
	d := directions[directionOf(four.Points[0], four.Points[1])]
	switch {
	case len(four.Ends) == 2:
		return openFour
	case four.Ends[0] == spotOf(four.Points[0]).step(d, -1).point():
		return openBefore
	}
	return openAfter
}

func whyPlainFourIsMissed(q *Inquiry, direction int, side game.Side) cause {
	c := gomokuLines.whyMissed(q, direction, side)
	if c.key == noLineFound && q.ask(plainFigure(direction, side, openAfter)).got != noFour {
		c.key = "cause.both-open"
		c.covers = func(r reply) bool { return r.got == noFour && len(liveFour(&r.Gomoku).Ends) == 2 }
	}
	return c
}

// whyOneEndIsMissed blocks the other end, since many programs look only at one of the two.
func whyOneEndIsMissed(q *Inquiry, r reply, direction int, side game.Side) cause {
	c := knownMistake("judge.cause.one-end", r)
	other, key := openAfter, "cause.end-before"
	if patternOf(liveFour(&r.Gomoku)) == openAfter {
		other, key = openBefore, "cause.end-after"
	}
	if q.ask(plainFigure(direction, side, other)).got != noFour {
		c.key = key
	}
	return c
}
