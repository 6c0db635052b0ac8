package jgs

import (
	"fmt"
	"strconv"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// The first byte of an entry.
const (
	moveEntry  = 0x5F
	eventEntry = 0xF5
)

// The second byte of an event.
const (
	missedTurn = 2
	armyOut    = 3
	playerLeft = 4
	gameEnd    = 5
)

// The bits of a move's second byte that give its outcome.
const (
	defenderFalls = 1 << iota
	attackerFalls
)

func (r *Replay) state() junqi.State { return r.Tree.Current().State().(junqi.State) }

// ended reports whether the game has a result, or the file has said that it has none.
func (r *Replay) ended() bool {
	return r.Tree.Current().Result().Over || r.Tree.Current().Move() == junqi.BrokenOff
}

// enter plays the entry that begins at some byte of the file.
func (r *Replay) enter(entry []byte, at int) error {
	kind, army, detail := entry[1], armyNumbered(entry[2]), entry[3]
	switch {
	case entry[0] == moveEntry:
		return r.move(entry)
	case entry[0] != eventEntry || kind < missedTurn || kind > gameEnd || kind != gameEnd && army == junqi.Nobody:
		return diag.New("jgs.bad-entry", r.Moves(), at, fmt.Sprintf("% X", entry[:3]))
	}
	if err := r.checkEvent(kind, army, detail); err != nil {
		return diag.New("jgs.false-event", r.Moves(), at, err)
	}
	return r.happen(kind, army, detail)
}

// happen plays an event that has been checked.
func (r *Replay) happen(kind byte, army junqi.Colour, cause byte) error {
	switch fate, isStated := statedFates[cause]; {
	case r.ended():
		return nil
	case kind == gameEnd && cause == drawCause:
		return r.Tree.Play(junqi.Drawn)
	case kind == gameEnd:
		return r.Tree.Play(junqi.BrokenOff)
	case r.state().Fates()[army] != junqi.Playing: // as when the player of a fallen army leaves
		return nil
	case kind == missedTurn:
		r.missed[army]++
		return r.Tree.Play(junqi.MissedTurn)
	case kind == armyOut && isStated:
		return r.Tree.Play(junqi.Leave(army, fate))
	}
	return r.Tree.Play(junqi.Leave(army, junqi.Left))
}

// move plays a move. If that is illegal or has a false outcome, the tree stays as it was.
func (r *Replay) move(entry []byte) error {
	before, number := r.Tree.Current(), r.Moves()+1
	m, err := readMove(entry[2:6])
	if err != nil {
		return diag.New("jgs.at-move", number, err)
	}
	err = r.check(m, entry)
	if err != nil {
		for _, added := range before.Children() {
			r.Tree.Delete(added)
		}
		return diag.New("jgs.bad-move", number, m.String(), err)
	}
	return nil
}

func readMove(places []byte) (m junqi.Move, err error) {
	m.From, err = readPoint(places)
	if err != nil {
		return m, err
	}
	m.To, err = readPoint(places[2:])
	return m, err
}

// readPoint reads x to the right and y downwards.
func readPoint(place []byte) (game.Point, error) {
	x, y := int(place[0]), int(place[1])
	p := game.Point{Col: x, Row: junqi.Four.Rows - 1 - y}
	if junqi.Four.GroundAt(p) == junqi.NoPoint {
		return p, diag.New("jgs.no-point", x, y)
	}
	return p, nil
}

// check plays a move, and compares its outcome with the one that its entry states.
func (r *Replay) check(m junqi.Move, entry []byte) error {
	before := r.state()
	army := before.At(m.From).Colour()
	switch {
	case r.ended():
		return diag.New("game.over")
	case before.At(m.From) == 0:
		return diag.New("jgs.no-piece", m.From.String())
	}
	if err := r.checkTurn(army); err != nil {
		return err
	}
	if err := r.Tree.Play(m.String()); err != nil {
		return err
	}
	last, stated, outcome := r.state().Last(), int(entry[1]&(attackerFalls|defenderFalls)), 0
	if last.Falls[army] {
		outcome |= attackerFalls
	}
	if last.Collided() && last.Falls[last.Defender] {
		outcome |= defenderFalls
	}
	switch {
	case stated == outcome:
		return checkShownFlags(before, last, entry[6:])
	case !last.Collided():
		return diag.New("jgs.no-collision", outcomeTerm(stated), m.To.String())
	}
	return diag.New("jgs.false-outcome", outcomeTerm(stated), pieceTerm(before, m.From), pieceTerm(before, m.To), outcomeTerm(outcome))
}

func outcomeTerm(outcome int) diag.Term { return diag.Term("jgs.outcome." + strconv.Itoa(outcome)) }

func pieceTerm(s junqi.State, at game.Point) diag.Term {
	return diag.Term("piece." + s.At(at).Kind().String())
}
