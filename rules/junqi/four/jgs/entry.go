package jgs

import (
	"fmt"
	"strconv"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi/four"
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

// drawCause is the cause of the end of a game that is drawn.
const drawCause = 2

// The bits of a move's second byte that give its outcome.
const (
	defenderFalls = 1 << iota
	attackerFalls
)

func (r Replay) state() four.State { return r.Tree.Current().State().(four.State) }

// ended reports whether the game has a result, or the file has said that it has none.
func (r Replay) ended() bool {
	return r.Tree.Current().Result().Over || r.Tree.Current().Move() == four.BrokenOff
}

// enter plays the entry that begins at some byte of the file.
func (r Replay) enter(entry []byte, at int) error {
	kind, army, cause := entry[1], four.Army(entry[2]), entry[3]
	switch {
	case entry[0] == moveEntry:
		return r.move(entry)
	case entry[0] != eventEntry || kind < missedTurn || kind > gameEnd || kind != gameEnd && army >= four.Armies:
		return diag.New("jgs.bad-entry", r.Moves(), at, fmt.Sprintf("% X", entry[:3]))
	case r.ended():
		return nil
	case kind == gameEnd && cause == drawCause:
		return r.Tree.Play(four.Drawn)
	case kind == gameEnd:
		return r.Tree.Play(four.BrokenOff)
	case r.state().Fates()[army] != four.Playing: // as when the player of a fallen army leaves
		return nil
	case kind == missedTurn:
		return r.playFor(army, four.MissedTurn)
	case kind == armyOut && cause >= 2 && cause <= 4:
		return r.Tree.Play(four.Leave(army, [...]four.Fate{2: four.NoMove, 3: four.OutOfTime, 4: four.Resigned}[cause]))
	}
	return r.Tree.Play(four.Leave(army, four.Left))
}

// playFor makes an army's move, after every army before it has missed its turn.
func (r Replay) playFor(a four.Army, move string) error {
	for r.state().ToMove() != a {
		if err := r.Tree.Play(four.MissedTurn); err != nil {
			return err
		}
	}
	return r.Tree.Play(move)
}

// move plays a move. If that is illegal or has a false outcome, the tree stays as it was.
func (r Replay) move(entry []byte) error {
	before, number := r.Tree.Current(), r.Moves()+1
	m, err := readMove(entry[2:6])
	if err != nil {
		return diag.New("jgs.at-move", number, err)
	}
	if err = r.check(m, entry[1]); err != nil {
		for _, added := range before.Children() {
			r.Tree.Delete(added)
		}
		return diag.New("jgs.bad-move", number, m.String(), err)
	}
	return nil
}

// readMove reads two points, each as x to the right and y downwards.
func readMove(place []byte) (four.Move, error) {
	var points [2]game.Point
	for i := range points {
		x, y := int(place[2*i]), int(place[2*i+1])
		if points[i] = (game.Point{Col: x, Row: four.Size - 1 - y}); four.GroundAt(points[i]) == four.NoPoint {
			return four.Move{}, diag.New("jgs.no-point", x, y)
		}
	}
	return four.Move{From: points[0], To: points[1]}, nil
}

// check plays a move, and compares its outcome with the one that the file states.
func (r Replay) check(m four.Move, flags byte) error {
	before := r.state()
	army := before.ArmyAt(m.From)
	switch {
	case r.ended():
		return diag.New("game.over")
	case army == four.Nobody:
		return diag.New("jgs.no-piece", m.From.String())
	}
	if err := r.playFor(army, m.String()); err != nil {
		return err
	}
	last, stated, outcome := r.state().Last(), int(flags&(attackerFalls|defenderFalls)), 0
	if last.Falls[army] {
		outcome |= attackerFalls
	}
	if last.Collided() && last.Falls[last.Defender] {
		outcome |= defenderFalls
	}
	switch {
	case stated == outcome:
		return nil
	case !last.Collided():
		return diag.New("jgs.no-collision", outcomeTerm(stated), m.To.String())
	}
	view := before.View(army)
	return diag.New("jgs.false-outcome", outcomeTerm(stated), pieceTerm(&view, m.From), pieceTerm(&view, m.To), outcomeTerm(outcome))
}

func outcomeTerm(outcome int) diag.Term { return diag.Term("jgs.outcome." + strconv.Itoa(outcome)) }

func pieceTerm(view *four.View, at game.Point) diag.Term {
	piece, _ := view.At(at)
	kind, _ := piece.Kinds.Single()
	return diag.Term("piece." + kind.String())
}
