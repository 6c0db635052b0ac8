package newgame

import (
	"cmp"
	"slices"

	"sanqi/app/internal/page"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Preparation is a table whose game has not begun. It takes each person in turn through
// what a page.Preparer asks of them, and hands in their set-ups.
type Preparation struct {
	Cancelled bool // but it can still be brought back

	table  *table.Table
	lifted bool // the cover, in this turn
}

// prepare opens the table afresh. Every seat that has nothing to prepare hands in its set-up at once.
func (f *Form) prepare() error {
	_, players, err := f.plan()
	if err != nil {
		return err
	}
	var waiting []game.Seat
	if f.Part.Preparer != nil {
		waiting = f.Part.Preparer.Prepare(players.People())
	}
	return f.waitFor(waiting)
}

// waitFor opens the table, and hands in the set-up of every seat but some.
func (f *Form) waitFor(waiting []game.Seat) error {
	t, err := f.newTable()
	if err != nil {
		return err
	}
	p := &Preparation{table: t}
	players := p.public().Players
	for seat, setUp := range f.setUps() {
		if players[seat].IsComputer() && f.game.SetUps.Computer != nil {
			setUp = f.game.SetUps.Computer(players[seat].Level)
		}
		if !slices.Contains(waiting, game.Seat(seat)) {
			err = cmp.Or(err, p.handIn(game.Seat(seat), setUp))
		}
	}
	if err == nil {
		f.Preparation = p
	}
	return err
}

func (p *Preparation) handIn(seat game.Seat, setUp string) error {
	c := p.table.Snapshot(seat).Command(table.SetUp)
	c.Text, p.lifted = setUp, false
	return p.table.Do(c)
}

func (p *Preparation) public() *table.Snapshot { return p.table.Snapshot(game.Nobody) }

// Waiting returns the seats that have still to prepare. It is the turn of the first.
func (p *Preparation) Waiting() []game.Seat { return p.public().SettingUp }

// Turn describes the turn in progress, without its Actions.
func (p *Preparation) Turn() page.Turn {
	s := p.public()
	people := s.Players.People()
	return page.Turn{Seat: s.SettingUp[0], Alone: len(people) == 1, Secret: s.KeepsSecrets(people)}
}

// Covered reports whether the device is changing hands.
func (p *Preparation) Covered() bool { return !p.lifted && p.Turn().Secret }

// Uncover says that a seat's person has the device. It takes the seat for which
// the cover was drawn, so that a late tap cannot lift the next one.
func (p *Preparation) Uncover(seat game.Seat) {
	p.lifted = p.lifted || slices.Index(p.Waiting(), seat) == 0
}

// BringBack undoes CancelPreparation, under the cover.
func (p *Preparation) BringBack() { p.Cancelled, p.lifted = false, false }

// preparing returns the preparation that is under way, or nil.
func (f *Form) preparing() *Preparation {
	if f == nil || f.Preparation == nil || f.Preparation.Cancelled {
		return nil
	}
	return f.Preparation
}

// Ready ends a seat's turn to prepare, if it is that seat's. The last starts the game.
func (c *Controller) Ready(seat game.Seat) {
	f, p := c.Form, c.Form.preparing()
	if c.done || p == nil || p.Covered() || p.Turn().Seat != seat {
		return
	}
	f.Problem = p.handIn(seat, f.setUps()[seat])
	if f.Problem != nil {
		f.Preparation = nil // the sheet says why
	}
	c.startIfReady()
}

// CancelPreparation returns one who prepares alone to the sheet. Among several
// people it holds the others' work too, so that is dropped only by Close.
func (c *Controller) CancelPreparation() {
	switch p := c.Form.preparing(); {
	case p == nil:
	case p.Turn().Alone:
		c.Form.Preparation = nil
		c.nameInAddress()
	default:
		p.Cancelled = true
	}
}
