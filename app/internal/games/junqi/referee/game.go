package referee

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/junqi"
)

// A refereedGame is the game that is being refereed, at one moment.
type refereedGame struct {
	table         *Table
	referee       junqi.Referee
	ended, opened bool
	earlier       []earlier // newest last
}

// A change is made to the game as it is stored at that instant, which another
// tab may have changed since this one looked.
type change func(g *refereedGame) error

var errChanged = diag.New("referee.changed")

func (g *refereedGame) count() int { return len(g.referee.Log()) }

func (g *refereedGame) over() bool { return g.ended || g.referee.Result().Over }

func (g *refereedGame) state() state { return state{g.referee.String(), g.ended, g.opened} }

// follows reports whether the game has every ruling of r, and perhaps later ones.
func (g *refereedGame) follows(r junqi.Referee) bool {
	log, part := g.referee.Log(), r.Log()
	return g.referee.Rules().MinesFall == r.Rules().MinesFall && len(part) <= len(log) && slices.Equal(log[:len(part)], part)
}

// ifStill refuses a change unless the game is as the user saw it.
func ifStill(seen refereedGame, do change) change {
	return func(g *refereedGame) error {
		if g.state() != seen.state() {
			return errChanged
		}
		return do(g)
	}
}

// add adds a ruling after whichever are there.
func add(c junqi.Collision) change {
	return func(g *refereedGame) (err error) {
		if g.ended {
			return diag.New("game.over")
		}
		g.earlier = nil
		g.referee, err = g.referee.Judge(c)
		return err
	}
}

// takeBack removes the last ruling of r, and keeps those that other tabs have added to it.
func takeBack(r junqi.Referee) change {
	return func(g *refereedGame) error {
		if g.ended || len(r.Log()) == 0 || !g.follows(r) {
			return errChanged
		}
		rest, n := anew(r), len(r.Log())
		for _, c := range slices.Delete(g.referee.Log(), n-1, n) {
			rest, _ = rest.Judge(c) // with an entry less, no army is out any sooner
		}
		g.replace(rest, false)
		return nil
	}
}

// anew returns a referee with the same rules that has judged nothing.
func anew(r junqi.Referee) junqi.Referee { return r.Rules().Board.NewReferee(r.Rules().MinesFall) }

func newGame(g *refereedGame) error {
	g.replace(anew(g.referee), true)
	g.ended, g.opened = false, false
	return nil
}

// replace drops rulings, in a way that bringBack can undo.
func (g *refereedGame) replace(r junqi.Referee, newGame bool) {
	g.earlier = append(slices.Clip(g.earlier), earlier{g.state(), len(r.Log()), newGame})
	g.referee = r
}

// undoable returns what bringBack would return to, unless a collision has been judged since.
func (g *refereedGame) undoable() (e earlier, ok bool) {
	if len(g.earlier) == 0 {
		return e, false
	}
	e = g.earlier[len(g.earlier)-1]
	return e, e.Left == g.count()
}

// lastTakenBack returns the game up to the ruling that bringBack would bring back, if it would.
func (g *refereedGame) lastTakenBack() (r junqi.Referee, ok bool) {
	e, ok := g.undoable()
	before, err := g.table.board.ParseReferee(e.Log)
	if !ok || e.NewGame || err != nil {
		return r, false
	}
	r = anew(before)
	for _, c := range before.Log() {
		r, _ = r.Judge(c) // it has taken each of them before
		if !g.follows(r) {
			return r, true
		}
	}
	return r, false
}

// bringBack undoes the last take-back or new game. A log that has been opened stays so.
func bringBack(g *refereedGame) (err error) {
	e, ok := g.undoable()
	if !ok {
		return errChanged
	}
	g.ended, g.opened, g.earlier = e.Ended, e.Opened || g.opened, g.earlier[:len(g.earlier)-1]
	g.referee, err = g.table.board.ParseReferee(e.Log)
	return err
}

func setEnded(ended bool) change {
	return func(g *refereedGame) error {
		g.ended = ended
		return nil
	}
}

// openLog makes sure that nobody reads the log and plays on unnoticed.
func openLog(g *refereedGame) error {
	if !g.over() {
		return errChanged
	}
	g.opened = true
	return nil
}

func setMinesFall(on bool) change {
	return func(g *refereedGame) error {
		if g.count() > 0 {
			return errChanged
		}
		g.referee = g.table.board.NewReferee(on)
		return nil
	}
}
