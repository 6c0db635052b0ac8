package play

import (
	page "sanqi/app/internal/game"
	"sanqi/app/internal/match"
	"sanqi/app/internal/nav"
	"sanqi/rules/game"
)

// A Form holds the choices for a new game.
type Form struct {
	Draft   page.Draft
	Level   int       // the computers', or 0 for a game between people
	Seat    game.Seat // the user's, against computers
	Problem error

	Preparing page.Preparer // set between the form and the first move
}

// match returns the game that the form describes.
func (f *Form) match(rules game.Definition) (*match.Match, error) {
	start, err := f.Draft.Start()
	if err != nil {
		return nil, err
	}
	seats := game.Seat(len(rules.Seating(start).Sides))
	return match.New(rules, start, match.Against(f.Level, int(seats), min(f.Seat, seats-1))...), nil
}

// OpenForm opens the form for a new game, with the choices of the one on the board.
func (c *Controller) OpenForm() { c.Problem = c.openForm("") }

func (c *Controller) openForm(position string) error {
	draft, err := c.game.NewDraft(c.Match.Start().View(), position)
	if err != nil {
		return err
	}
	c.Form = &Form{Draft: draft, Level: c.Match.Level()}
	if c.Match.HasComputer() {
		c.Form.Seat = max(c.Match.Holder(), 0)
	} else if position != "" {
		c.Form.Level = c.game.Computer.FirstLevel
	}
	return nil
}

// CloseForm cancels the form, or the preparation that follows it.
func (c *Controller) CloseForm() {
	if c.Form = nil; c.address.Route().Get("p") != "" {
		c.address.Replace(nav.To(c.path()))
	}
}

// SubmitForm starts the game, or first its preparation.
func (c *Controller) SubmitForm() {
	f := c.Form
	if f == nil || f.Preparing != nil { // a second click within one frame
		return
	}
	if p, ok := f.Draft.(page.Preparer); ok {
		if planned, err := f.match(c.game.Rules); err == nil && p.Prepare(match.People(planned.Players())) {
			f.Preparing = p
			return
		}
	}
	c.Start()
}

// Start begins the game that the form describes.
func (c *Controller) Start() {
	if c.Form == nil { // a second click within one frame
		return
	}
	started, err := c.Form.match(c.game.Rules)
	if c.Form.Problem = err; err == nil {
		c.CloseForm()
		c.Open(started, nil)
	}
}
