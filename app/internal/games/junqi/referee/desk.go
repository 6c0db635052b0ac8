package referee

import (
	"math/rand/v2"
	"slices"

	"sanqi/rules/junqi"
)

// A step is one of the views through which a collision goes.
type step string

const (
	resting   step = "rest" // all may look
	attacking step = "attacker"
	covered   step = "cover"
	defending step = "defender"
)

// A card is what the players are told while the referee rests.
type card string

const (
	lastRuling card = "last"     // that of the game, whenever and wherever it was given
	ownRuling  card = "own"      // of the collision that has just been entered here
	noRuling   card = "unjudged" // that collision was broken off
	takenBack  card = "taken-back"
)

// A desk is one tab's referee, without the drawing.
type desk struct {
	table      *Table
	game       refereedGame
	other      string // the ID of another that is under way, or ""
	otherCount int    // its collisions
	problem    error

	step      step
	collision junqi.Collision // as far as it has been entered
	order     []int           // of the kinds, new for each choice
	chosen    *junqi.Kind     // not yet confirmed

	card                              card
	told                              junqi.Referee // the game when the card came, which other tabs may have added to
	asksToEnd, asksWhoIsOut, showsLog bool
}

func openDesk(table *Table) *desk {
	d := &desk{table: table, step: resting, card: lastRuling}
	d.game, _, d.problem = d.table.load()
	if d.problem == nil {
		d.problem = d.table.conflict(d.game)
	}
	d.told = d.game.referee
	d.other, d.otherCount = d.table.other()
	if card(d.table.progress.Get()) == noRuling {
		d.card = noRuling
	}
	return d
}

// follow takes over what other tabs have done.
func (d *desk) follow() {
	g, _, _ := d.table.load()
	d.take(g)
}

// take shows another tab's game. The answer to a collision that was entered here
// stays on the card, since its players may not have read it yet.
func (d *desk) take(g refereedGame) {
	changed := g.state() != d.game.state()
	d.other, d.otherCount = d.table.other()
	d.game = g
	if !changed {
		return
	}
	d.asksToEnd, d.asksWhoIsOut, d.showsLog = false, false, d.showsLog && g.over() && g.opened
	switch stands := g.follows(d.told); {
	case d.card == noRuling && !stands:
		d.told = g.referee
	case d.card != noRuling && (d.card != ownRuling || !stands):
		d.card, d.told = lastRuling, g.referee
	}
}

// apply makes a change and reports whether it could. It then rests on a card.
func (d *desk) apply(do change, then card) bool {
	g, err := d.table.update(do)
	d.take(g)
	if err == nil {
		d.show(then)
	}
	d.problem = err
	d.enter(resting)
	return err == nil
}

func (d *desk) show(c card) {
	d.card, d.told = c, d.game.referee
	d.table.progress.Set(string(c))
}

// enter moves on to a step, and forgets the unconfirmed choice.
func (d *desk) enter(next step) {
	d.step, d.chosen, d.order = next, nil, rand.Perm(int(junqi.Kinds))
	d.asksToEnd, d.asksWhoIsOut, d.showsLog = false, false, false
	if next == resting {
		d.collision = junqi.Collision{}
	}
}

// begin starts a collision, which has no ruling until it is confirmed.
func (d *desk) begin(attacker junqi.Colour) {
	if d.step == resting && !d.game.over() {
		d.show(noRuling)
		d.collision.Attacker, d.problem = attacker, nil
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
		d.collision.Attacks = *d.chosen
		d.enter(covered)
	case d.step == defending:
		d.collision.Defends = *d.chosen
		d.apply(add(d.collision), ownRuling)
	}
}

// defenders returns the armies that one can attack.
func (d *desk) defenders(attacker junqi.Colour) []junqi.Colour {
	fates := d.game.referee.Fates()
	return slices.DeleteFunc(fates.Playing(), func(c junqi.Colour) bool { return fates.Friends(c, attacker) })
}

// uncover says which army is attacked, and that its player has the phone.
func (d *desk) uncover(defender junqi.Colour) {
	if d.step == covered {
		d.collision.Defender = defender
		d.enter(defending)
	}
}

// withdraw takes an army out for a cause that the referee cannot see.
func (d *desk) withdraw(a junqi.Colour) {
	d.apply(ifStill(d.game, add(junqi.Withdrawal(a))), ownRuling)
}

func (d *desk) cancel() { d.enter(resting) }

// judgedElsewhere reports whether another tab has added rulings to those that the card knows.
func (d *desk) judgedElsewhere() bool { return d.game.count() > len(d.told.Log()) }

func (d *desk) showLastRuling() { d.show(lastRuling) }

// toTakeBack returns the game up to the ruling that takeBack would remove: the one on the card, or else the last.
func (d *desk) toTakeBack() junqi.Referee {
	if d.card == ownRuling {
		return d.told
	}
	return d.game.referee
}

// takeBack undoes the players' ending of the game, or else a ruling.
func (d *desk) takeBack() {
	if d.game.ended {
		d.applyToSeen(setEnded(false))
	} else {
		d.apply(takeBack(d.toTakeBack()), takenBack)
	}
}

// applyToSeen makes a change that makes sense only for the game on the screen.
func (d *desk) applyToSeen(do change) bool { return d.apply(ifStill(d.game, do), lastRuling) }

func (d *desk) end()                 { d.applyToSeen(setEnded(true)) }
func (d *desk) newGame()             { d.applyToSeen(newGame) }
func (d *desk) bringBack()           { d.applyToSeen(bringBack) }
func (d *desk) setMinesFall(on bool) { d.applyToSeen(setMinesFall(on)) }
func (d *desk) openLog()             { d.showsLog = d.applyToSeen(openLog) }
