package play

import (
	"encoding/json"
	"slices"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/match"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

// savedForm is the stored form of a Form. It does not say that a cover was
// lifted, so a preparation always comes back covered.
type savedForm struct {
	Address   string      `json:"address"` // at which it was open
	Position  string      `json:"position,omitempty"`
	Draft     string      `json:"draft"`
	Level     int         `json:"level,omitempty"`
	Seat      game.Seat   `json:"seat,omitempty"`
	Waiting   []game.Seat `json:"waiting,omitempty"`
	Cancelled bool        `json:"cancelled,omitempty"`
}

func (c *Controller) formDraft() store.Draft { return store.Draft("form." + c.game.Rules.Name) }

// KeepForm stores the form if it is open and has changed. It does not wait.
func (c *Controller) KeepForm() {
	f := c.Form
	if f == nil {
		return
	}
	draft, ok := f.Draft.(page.Resumable)
	if !ok {
		return
	}
	saved := savedForm{Address: c.address.Route().String(), Position: f.position, Draft: draft.Text(), Level: f.Level, Seat: f.Seat}
	if p := f.Preparation; p != nil {
		saved.Waiting, saved.Cancelled = p.Waiting, p.Cancelled
	}
	if text, _ := json.Marshal(saved); string(text) != c.keptForm { // it holds only what JSON can
		c.keptForm = string(text)
		c.formDraft().Set(c.keptForm)
	}
}

// dropForm closes the form for good.
func (c *Controller) dropForm() {
	if c.Form = nil; c.keptForm != "" {
		c.keptForm = ""
		c.formDraft().Set("")
	}
}

// leaveForm follows the user's going elsewhere. Only a preparation that is under
// way waits for their return.
func (c *Controller) leaveForm() {
	if c.Form.preparing() == nil {
		c.dropForm()
	}
	c.keptForm = ""
}

// resumeForm opens the stored form, and reports whether it did. A form comes
// back at the address at which it was open, and a preparation also when it is wanted.
func (c *Controller) resumeForm(wanted bool) bool {
	text := c.formDraft().Get()
	f, address := c.parseForm(text)
	if f == nil || address != c.address.Route().String() && (!wanted || f.preparing() == nil) {
		return false
	}
	c.keptForm = text
	c.showForm(f)
	return true
}

// parseForm reads what KeepForm stored. It returns nil for anything else.
func (c *Controller) parseForm(text string) (f *Form, address string) {
	var saved savedForm
	if json.Unmarshal([]byte(text), &saved) != nil || saved.Seat < 0 {
		return nil, ""
	}
	draft, err := c.game.NewDraft(nil, saved.Position)
	if resumable, ok := draft.(page.Resumable); err != nil || !ok || resumable.Resume(saved.Draft) != nil {
		return nil, ""
	}
	f = &Form{Draft: draft, Level: saved.Level, Seat: saved.Seat, position: saved.Position}
	if len(saved.Waiting) == 0 {
		return f, saved.Address
	}
	planned, err := f.match(c.game.Rules)
	isStranger := func(seat game.Seat) bool { return !slices.Contains(match.People(planned.Players()), seat) }
	if _, prepares := draft.(page.Preparer); err != nil || !prepares || slices.ContainsFunc(saved.Waiting, isStranger) {
		return nil, ""
	}
	f.Preparation = newPreparation(planned, saved.Waiting)
	f.Preparation.Cancelled = saved.Cancelled
	return f, saved.Address
}
