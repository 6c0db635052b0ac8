package table

import (
	"cmp"
	"slices"
	"time"

	"sanqi/rules/game"
)

// This file carries out the commands that need nobody's consent.

func (t *Table) setUp(c Command) error {
	r := &t.record
	if !slices.Contains(r.SettingUp, c.Seat) || t.rules.Deploy == nil {
		return ErrNotAllowed
	}
	start, err := t.rules.Deploy(t.tree.Root().State(), c.Seat, c.Text)
	if err != nil {
		return err
	}
	t.setTree(game.NewTree(start))
	r.SettingUp = without(r.SettingUp, c.Seat)
	if len(r.SettingUp) == 0 {
		t.outdate()
	}
	return nil
}

func without(seats []game.Seat, seat game.Seat) []game.Seat {
	return slices.DeleteFunc(seats, func(other game.Seat) bool { return other == seat })
}

func (t *Table) move(c Command) error {
	if c.Seat != t.seating().ToAct || !game.IsPlayersMove(c.Text) {
		return ErrNotAllowed
	}
	if err := game.CheckNew(t.state(), c.Text); err != nil {
		return err
	}
	return t.play(c.Text, c.Time)
}

func (t *Table) resign(c Command) error {
	if slices.Contains(t.seating().Out, c.Seat) {
		return ErrNotAllowed
	}
	return t.play(t.rules.Resign(t.state(), c.Seat), c.Time)
}

// play makes a move where the game stands. Moves that were taken back there become a variation.
func (t *Table) play(move string, now time.Time) error {
	from, seating := t.tree.Current(), t.seating()
	if err := t.tree.Play(move); err != nil {
		return err
	}
	earns := from.Ply() > 0 && game.IsPlayersMove(move) && !game.IsChoice(move)
	t.record.Clocks = t.record.Clocks.press(from.Ply(), seating, earns, now)
	t.goTo(t.tree.Current())
	return nil
}

// goTo makes any node the position where the game stands, and ends any request.
func (t *Table) goTo(n *game.Node) {
	t.tree.Promote(n)
	if n.Parent() != nil {
		for _, beside := range n.Parent().Children() {
			if beside.IsBlank() {
				t.tree.Delete(beside) // the line has gone on
			}
		}
	}
	if t.tree.MainEnd().Result().Over && !n.Result().Over {
		EndMainLine(t.tree, n) // or an old ending would pass for this game's
	}
	t.standAt(n)
	r := &t.record
	r.Request, r.DrawDeclined, r.Moved = nil, false, r.Version
	t.outdate()
}

// EndMainLine makes variations of the moves that follow a node of the main line.
func EndMainLine(tree *game.Tree, n *game.Node) {
	if tree.MainEnd().LastChange() == n {
		return
	}
	tree.Goto(n)
	if tree.Play(game.NoMove) == nil { // which only a full tree refuses
		tree.Promote(tree.Current())
	}
	tree.Goto(n)
}

func (t *Table) noteAdvice() error {
	if t.record.Help.Has(Advice) {
		return errNoChange
	}
	t.record.Help = t.record.Help.With(Advice)
	return nil
}

// reseat gives no computer's seat to a person while the seats know different things, since
// that person would see its secrets.
func (t *Table) reseat(levels []int) error {
	r := &t.record
	showsNothing := func(p Player, level int) bool { return level > 0 || !p.IsComputer() }
	switch {
	case len(levels) != len(r.Players) || slices.Min(levels) < 0:
		return ErrNotAllowed
	case t.rules.Hides(t.tree) == game.HiddenBySeat && !slices.EqualFunc(r.Players, levels, showsNothing):
		return ErrNotAllowed
	case slices.Equal(levels, r.Players.Levels()):
		return errNoChange
	}
	for seat, level := range levels {
		r.Players[seat].Level = level
	}
	if t.tree.MainEnd().Ply() > 1 { // before that, the players are still sitting down
		r.Help = r.Help.With(Reseated)
	}
	r.Request = nil
	t.outdate()
	return nil
}

// startClock is refused before the first move, which is free, and while a request waits.
func (t *Table) startClock(now time.Time) error {
	clocks := &t.record.Clocks
	switch {
	case clocks.Control.IsZero() || t.tree.Current().Ply() == 0 || t.record.Request != nil:
		return ErrNotAllowed
	case clocks.Turn.Running:
		return errNoChange
	}
	clocks.Turn = clocks.Turn.Start(now)
	return nil
}

func (t *Table) stopClock(now time.Time) error {
	turn := &t.record.Clocks.Turn
	if !turn.Running {
		return errNoChange
	}
	*turn = turn.Stop(now)
	return nil
}

func (t *Table) isOutOfTime(now time.Time) bool {
	clocks, toAct := t.record.Clocks, t.seating().ToAct
	return clocks.Turn.Running && clocks.left(t.tree.Current().Ply(), toAct, toAct, now) == 0
}

// timeOut makes the seat to act lose on time, and refuses the command that came too late.
func (t *Table) timeOut(c Command) error {
	t.record.Version++
	err := t.play(t.rules.TimeOut(t.state(), t.seating().ToAct), c.Time)
	if c.Kind == Tick {
		return err
	}
	return cmp.Or(err, ErrNotAllowed)
}
