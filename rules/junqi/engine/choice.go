package engine

import (
	"cmp"

	"sanqi/rules/junqi"
)

// A choice is a legal move and what the engine thinks of it.
type choice struct {
	from, to junqi.Square
	score    float64 // what it gains, as far as the engine has looked
	bias     float64 // what it is liked for besides
	// losses sums what the others' answers take back, over the layouts in which those were searched.
	losses  float64
	layouts int
}

func (c choice) isFlip() bool { return c.from == c.to }

func (c choice) total() float64 { return c.score - c.losses/float64(max(c.layouts, 1)) + c.bias }

// addLoss takes the answer in one more layout.
func (c *choice) addLoss(loss float64) {
	c.losses += loss
	c.layouts++
}

// better sorts the best choice first.
func better(a, b choice) int { return cmp.Compare(b.total(), a.total()) }

// choices returns the moves, each misjudged as a level does.
func (a *analysis) choices(moves []junqi.Move, level Player) []choice {
	noise := noises[level].open
	if a.inDoubt || a.staysUnsure && a.view.Rules.Mode == junqi.Hidden {
		noise = noises[level].hidden
	}
	choices := make([]choice, len(moves))
	for i, m := range moves {
		choices[i] = choice{from: a.board.Square(m.From), to: a.board.Square(m.To), bias: noise * a.random.Float64()}
	}
	return choices
}

func (a *analysis) collides(c choice) bool { return a.faceUp[c.to] != 0 }

// takesFlag reports whether a move all but surely does.
func (a *analysis) takesFlag(c choice) bool {
	return a.collides(c) && a.oddsOn(c.to)[junqi.Flag] > 0.99
}

// addUrges adds the wishes to learn something, and to avoid or reach a draw.
func (a *analysis) addUrges(choices []choice) {
	for i, c := range choices {
		switch {
		case c.isFlip():
			choices[i].bias += a.urgency + flipBonus
		case a.collides(c):
			choices[i].bias += a.urgency + a.probeValue(a.ownKindOn(c.from), c.to)
		case a.view.Quiet+1 >= a.board.QuietLimit:
			choices[i].bias -= a.lead
		default:
			choices[i].bias += a.restless * a.urgency * a.random.Float64()
		}
	}
}

// scoreAtOnce scores each move by what it gains before any answer, on average.
func (a *analysis) scoreAtOnce(choices []choice) {
	for i, c := range choices {
		switch {
		case c.isFlip():
		case a.collides(c):
			for target, chance := range a.oddsOn(c.to) {
				choices[i].score += chance * a.gainAtOnce(c, junqi.Kind(target))
			}
		default:
			choices[i].score = a.gainAtOnce(c, 0)
		}
	}
}

// gainAtOnce returns what a move gains, if any piece that it meets is of some kind.
func (a *analysis) gainAtOnce(c choice, meets junqi.Kind) float64 {
	mover := a.ownKindOn(c.from)
	if a.collides(c) {
		return a.collisionGain(a.me, a.ownerOn(c.to), mover, meets, c.from, c.to)
	}
	return a.worth[a.me][mover][c.to] - a.worth[a.me][mover][c.from]
}

// collisionGain returns what an army gains when its mover meets a target of another.
func (a *analysis) collisionGain(c, other junqi.Colour, mover, target junqi.Kind, from, to junqi.Square) float64 {
	if target == junqi.Flag {
		return a.flagValue[other] - a.captorShare*a.material[c][mover]
	}
	ruling := &a.fights[mover][target]
	gain := -a.worth[c][mover][from]
	if !ruling.AttackerFalls {
		gain += a.worth[c][mover][to]
	}
	if ruling.DefenderFalls {
		gain += a.worth[other][target][to]
	}
	return gain
}

// attackValue returns what an army's piece of some kind would gain by an attack on a square that has no flag, on average.
func (a *analysis) attackValue(c junqi.Colour, k junqi.Kind, target junqi.Square) float64 {
	gain := 0.0
	if c == a.me {
		gain = a.urgency + a.probeValue(k, target)
	}
	owner, holds := a.ownerOn(target), a.view.Rules.Holds(target)
	for kind, chance := range a.oddsOn(target)[:junqi.Flag] {
		ruling := &a.fights[k][kind]
		if ruling.DefenderFalls {
			gain += chance * a.worth[owner][kind][target]
		}
		if ruling.AttackerFalls || holds {
			gain -= chance * a.material[c][k]
		}
	}
	return gain
}

// probeValue returns the worth of what an attack would show. It is the same for
// a cheap piece as for a dear one, so it is the cheap ones that probe.
func (a *analysis) probeValue(k junqi.Kind, target junqi.Square) float64 {
	if _, known := a.kindOf(a.faceUp.Piece(target)); known {
		return 0
	}
	stands := 0.0
	for kind, chance := range a.oddsOn(target) {
		if !a.fights[k][kind].DefenderFalls {
			stands += chance
		}
	}
	return a.probeBonus * 4 * stands * (1 - stands)
}
