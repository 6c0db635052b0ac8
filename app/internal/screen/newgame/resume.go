package newgame

import (
	"encoding/json"
	"slices"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
)

// savedForm is the stored form of a Form. It does not say that a cover was
// lifted, so a preparation always comes back covered.
type savedForm struct {
	Choices               // with no Level, people play
	Position  string      `json:"position,omitempty"`
	Options   string      `json:"draft"`
	Waiting   []game.Seat `json:"waiting,omitempty"`
	Cancelled bool        `json:"cancelled,omitempty"`
}

func formDraft(g *page.Game) store.Draft { return store.Draft("form." + g.Rules.Name) }

// text returns the stored form of a form.
func (f *Form) text() string {
	stored := savedForm{Choices: f.Choices, Position: f.position, Options: f.Part.Text()}
	if p := f.Preparation; p != nil {
		stored.Waiting, stored.Cancelled = p.Waiting(), p.Cancelled
	}
	text, _ := json.Marshal(stored) // it holds only what JSON can
	return string(text)
}

// Keep stores the form if it has changed. It does not wait.
func (c *Controller) Keep() {
	if text := c.Form.text(); !c.done && text != c.kept {
		c.kept = text
		formDraft(c.game).Set(text)
	}
}

// drop ends the form for good.
func (c *Controller) drop() {
	c.done = true
	if c.kept != "" {
		c.kept = ""
		formDraft(c.game).Set("")
	}
}

// resume opens the stored form, and reports whether it did. A form comes back
// for the position for which it was open, and a preparation for none. A position
// takes the place of one person's preparation, but several people are first asked.
func (c *Controller) resume() bool {
	text, position := formDraft(c.game).Get(), c.address.Route().Get("p")
	f := parseForm(c.game, text)
	if f == nil {
		return false
	}
	switch p := f.Preparation; {
	case p == nil && f.position != position:
		return false
	case p != nil && position != "" && p.Turn().Alone:
		return false
	}
	c.Form, c.kept, c.Asks = f, text, f.Preparation != nil && position != ""
	return true
}

// GoOn answers Asks: the preparation goes on, and the position is not used.
func (c *Controller) GoOn() {
	if c.Asks {
		c.Asks = false
		c.Form.Preparation.BringBack()
		c.nameInAddress()
	}
}

// StartAnew answers Asks: a sheet for the position takes the preparation's place.
func (c *Controller) StartAnew() {
	if c.Asks {
		c.Asks = false
		c.openForm()
		c.Keep()
	}
}

// holdsOthersWork reports whether the stored form has a preparation of several people,
// which only they may give up. It may wait for storage.
func holdsOthersWork(g *page.Game) bool {
	f := parseForm(g, formDraft(g).Get())
	return f != nil && f.Preparation != nil && !f.Preparation.Turn().Alone
}

// Redirect returns the sheet's address, if an address of the play screen stands
// for it: one that has a set-up position, or that names no game while a
// preparation waits. Otherwise it returns the plain sheet's, and false. It may wait for storage.
func Redirect(g *page.Game, route nav.Route) (nav.Route, bool) {
	if position := route.Get("p"); position != "" {
		return Route(g, position), true
	}
	f := parseForm(g, formDraft(g).Get())
	return Route(g, ""), f.preparing() != nil && !saved.NamesGame(route)
}

// parseForm reads what Keep stored. It returns nil for anything else.
func parseForm(g *page.Game, text string) *Form {
	var stored savedForm
	if json.Unmarshal([]byte(text), &stored) != nil {
		return nil
	}
	f, err := newForm(g, stored.Position)
	if err != nil {
		return nil
	}
	if f.Part.Resume(stored.Options) != nil {
		return nil
	}
	f.Choices, f.People = stored.Choices, stored.People || stored.Level <= 0
	f.fit(g)
	if len(stored.Waiting) == 0 {
		return f
	}
	_, players, err := f.plan()
	isStranger := func(seat game.Seat) bool { return !slices.Contains(players.People(), seat) }
	if err != nil || f.setUps() == nil || slices.ContainsFunc(stored.Waiting, isStranger) || f.waitFor(stored.Waiting) != nil {
		return nil
	}
	f.Preparation.Cancelled = stored.Cancelled
	return f
}
