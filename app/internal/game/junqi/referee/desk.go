package referee

import (
	"math/rand/v2"

	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

// A step is one of the views through which a collision goes.
type step string

const (
	resting   step = "rest" // both may look
	attacking step = "attacker"
	covered   step = "cover"
	defending step = "defender"
)

// A card is what both players are told while the referee rests.
type card string

const (
	lastRuling card = "last"     // that of the game, whenever and wherever it was given
	ownRuling  card = "own"      // of the collision that has just been entered here
	noRuling   card = "unjudged" // that collision was broken off
	takenBack  card = "taken-back"
)

// progress holds the card that a reload would have to show, so that it can tell
// a collision that was broken off from one that was judged. It names no piece.
const progress store.Draft = "current.collision"

// A desk is one tab's referee, without the drawing.
type desk struct {
	game    refereedGame
	problem error

	step      step
	collision junqi.Collision // as far as it has been entered
	order     []int           // of the kinds, new for each choice
	chosen    *junqi.Kind     // not yet confirmed

	card                card
	told                junqi.Referee // the game when the card came, which other tabs may have added to
	asksToEnd, showsLog bool
}

func openDesk() *desk {
	d := &desk{step: resting, card: lastRuling}
	d.game, _, d.problem = load()
	if d.told = d.game.referee; card(progress.Get()) == noRuling {
		d.card = noRuling
	}
	return d
}

// follow takes over what other tabs have done.
func (d *desk) follow() {
	g, _, _ := load()
	d.take(g)
}

// take shows another tab's game. The answer to a collision that was entered here
// stays on the card, since its players may not have read it yet.
func (d *desk) take(g refereedGame) {
	changed := g.state() != d.game.state()
	if d.game = g; !changed {
		return
	}
	d.asksToEnd, d.showsLog = false, d.showsLog && g.over() && g.opened
	switch stands := g.follows(d.told); {
	case d.card == noRuling && !stands:
		d.told = g.referee
	case d.card != noRuling && (d.card != ownRuling || !stands):
		d.card, d.told = lastRuling, g.referee
	}
}

// apply makes a change and reports whether it could. It then rests on a card.
func (d *desk) apply(do change, then card) bool {
	g, err := update(do)
	if d.take(g); err == nil {
		d.show(then)
	}
	d.problem = err
	d.enter(resting)
	return err == nil
}

func (d *desk) show(c card) {
	d.card, d.told = c, d.game.referee
	progress.Set(string(c))
}

// enter moves on to a step, and forgets the unconfirmed choice.
func (d *desk) enter(next step) {
	d.step, d.chosen, d.order = next, nil, rand.Perm(int(junqi.Kinds))
	d.asksToEnd, d.showsLog = false, false
	if next == resting {
		d.collision = junqi.Collision{}
	}
}

// begin starts a collision, which has no ruling until it is confirmed.
func (d *desk) begin(attacker junqi.Colour) {
	if d.step == resting && !d.game.over() {
		d.show(noRuling)
		d.collision.Colour, d.problem = attacker, nil
		d.enter(attacking)
	}
}

func (d *desk) choose(kind junqi.Kind) {
	if d.step == attacking || d.step == defending {
		d.chosen = &kind
	}
}

// refused reports whether the attacker has chosen a piece that cannot move.
func (d *desk) refused() bool {
	return d.step == attacking && d.chosen != nil && !d.chosen.Movable()
}

func (d *desk) confirm() {
	switch {
	case d.chosen == nil || d.refused():
	case d.step == attacking:
		d.collision.Attacker = *d.chosen
		d.enter(covered)
	case d.step == defending:
		d.collision.Defender = *d.chosen
		d.apply(judge(d.collision), ownRuling)
	}
}

func (d *desk) uncover() {
	if d.step == covered {
		d.enter(defending)
	}
}

func (d *desk) cancel() { d.enter(resting) }

// judgedElsewhere reports whether another tab has added rulings to those that the card knows.
func (d *desk) judgedElsewhere() bool { return d.game.count() > len(d.told.Log()) }

func (d *desk) showLastRuling() { d.show(lastRuling) }

// takeBack undoes the players' ending of the game, or else the ruling on the card or the last.
func (d *desk) takeBack() {
	switch {
	case d.game.ended:
		d.applyToSeen(setEnded(false))
	case d.card == ownRuling:
		d.apply(takeBack(d.told), takenBack)
	default:
		d.apply(takeBack(d.game.referee), takenBack)
	}
}

// applyToSeen makes a change that makes sense only for the game on the screen.
func (d *desk) applyToSeen(do change) bool { return d.apply(ifStill(d.game, do), lastRuling) }

func (d *desk) end()                 { d.applyToSeen(setEnded(true)) }
func (d *desk) newGame()             { d.applyToSeen(newGame) }
func (d *desk) bringBack()           { d.applyToSeen(bringBack) }
func (d *desk) setMinesFall(on bool) { d.applyToSeen(setMinesFall(on)) }
func (d *desk) openLog()             { d.showsLog = d.applyToSeen(openLog) }
