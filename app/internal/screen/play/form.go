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

	Preparation *Preparation // set between the form and the first move

	position string // the set-up position from which the Draft began, or ""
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

// OpenForm opens the form for a new game, with the choices of the one on the
// board. A preparation that was left half done goes on in its place.
func (c *Controller) OpenForm() {
	if c.Problem = nil; !c.resumeForm(true) {
		c.Problem = c.openForm("")
	}
}

func (c *Controller) openForm(position string) error {
	draft, err := c.game.NewDraft(c.Match.Start().View(), position)
	if err != nil {
		return err
	}
	f := &Form{Draft: draft, Level: c.Match.Level(), position: position}
	if c.Match.HasComputer() {
		f.Seat = max(c.Match.Holder(), 0)
	} else if position != "" {
		f.Level = c.game.Computer.FirstLevel
	}
	c.showForm(f)
	return nil
}

// showForm covers the game on the board, since another person may have the
// device when the form closes.
func (c *Controller) showForm(f *Form) {
	c.Form = f
	c.Match.Cover()
}

// CloseForm drops the form, and the preparation that follows it.
func (c *Controller) CloseForm() {
	c.dropForm()
	if c.address.Route().Get("p") != "" {
		c.address.Replace(nav.To(c.path()))
	}
}

// SubmitForm starts the game, or first its preparation.
func (c *Controller) SubmitForm() {
	f := c.Form
	if f == nil || f.Preparation != nil { // a second click within one frame
		return
	}
	if preparer, ok := f.Draft.(page.Preparer); ok {
		if planned, err := f.match(c.game.Rules); err == nil {
			f.Preparation = newPreparation(planned, preparer.Prepare(match.People(planned.Players())))
		}
	}
	if f.Preparation == nil {
		c.start()
	}
}

// start begins the game that the form describes, or else shows the form with the reason.
func (c *Controller) start() {
	started, err := c.Form.match(c.game.Rules)
	if c.Form.Problem, c.Form.Preparation = err, nil; err == nil {
		c.CloseForm()
		c.Open(started, nil)
	}
}
