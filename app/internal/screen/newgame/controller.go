// Package newgame is the sheet on which a game of any kind is started, and the
// preparation that may follow it. A Controller holds all that the sheet knows,
// and a Screen draws it.
package newgame

import (
	"cmp"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/saved"
	"sanqi/rules/table"
)

// Route returns the address of the sheet, for a game from a set-up position unless that is "".
func Route(g *page.Game, position string) nav.Route {
	return nav.To(g.Path(page.New)).With("p", position)
}

// A Controller is one visit to a game's sheet, without the drawing.
type Controller struct {
	Form *Form
	// Asks says that the address has a position for a new game, while the Form holds the preparation
	// of several people. The user must choose between GoOn and StartAnew.
	Asks bool
	// Tally counts the games by which a level is suggested. Call Suggest after each of its further steps.
	Tally *saved.Tally

	game    *page.Game
	address nav.Follower
	kept    string // the form, as Keep last stored it
	done    bool   // the game has started or the sheet is closed, and the address is about to follow
}

// NewController opens the sheet at an address.
func NewController(g *page.Game, route nav.Route) *Controller {
	c := &Controller{game: g, address: nav.Follow(route), Tally: saved.NewTally()}
	c.load()
	return c
}

// FollowAddress follows Back, and links to other positions.
func (c *Controller) FollowAddress() {
	if c.address.Changed() {
		c.Stop()
		c.load()
	}
}

// load takes up the form that was left, or else begins with the last choices.
func (c *Controller) load() {
	nav.MarkArrival()
	c.done, c.Asks = false, false
	if c.resume() {
		c.Suggest()
	} else {
		c.openForm()
	}
}

// openForm begins with the last choices, and the position in the address.
func (c *Controller) openForm() {
	var err error
	c.Form, err = newForm(c.game, c.address.Route().Get("p"))
	if err != nil {
		c.Form, _ = newForm(c.game, "") // only a set-up position can be at fault
		c.Form.Problem = saved.BrokenLink(err)
	}
	c.Suggest()
	formDraft(c.game).StandIn(c.Form.text())
}

// Stop follows the user's going elsewhere. A preparation waits for their return, whether it is
// under way or can still be brought back. A mere form waits only if the way leads back to it.
func (c *Controller) Stop() {
	if c.Form.Preparation == nil && !c.leadsBack(nav.Current()) {
		c.drop()
	}
	c.kept, c.done = "", true
}

// leadsBack reports whether an address is that of the rules, or of the play screen while it has no game.
func (c *Controller) leadsBack(to nav.Route) bool {
	if to.Path == c.game.Path(page.Play) {
		return !saved.NamesGame(to) && saved.CurrentID(c.game.Rules) == ""
	}
	return to.Path == c.game.Path(page.Rules)
}

// Close drops the form and its preparation, and returns to the screen before.
func (c *Controller) Close() {
	if c.done {
		return
	}
	c.drop()
	if c.Form.position != "" && saved.CurrentID(c.game.Rules) != "" {
		nav.Leave(nav.To(c.game.Path(page.Play)))
	} else {
		nav.Leave(nav.To("/"))
	}
}

// Submit starts the game, or first its preparation.
func (c *Controller) Submit() {
	f := c.Form
	if c.done || f.Preparation != nil { // a second click within one frame
		return
	}
	_, f.Problem = f.newTable()
	if f.Problem != nil {
		return
	}
	f.remember()
	f.Problem = f.prepare()
	c.startIfReady()
}

// Invite opens a table between devices, at which the user has the first seat. Its address takes the
// sheet's place in the history. It is given the relay that the site was built with, or "".
func (c *Controller) Invite(siteRelay string) {
	f := c.Form
	if c.done || f.Preparation != nil {
		return
	}
	plan := remote.Plan{
		HasSetUp: f.setUps() != nil, Level: f.Level, PartnerLevel: f.partnerLevel(), Relay: cmp.Or(remote.OwnRelay.Get(), siteRelay),
		Wish: remote.Wish{Name: remote.OwnName.Get(), Ready: true},
	}
	plan.Table, f.Problem = f.newTable()
	if f.Problem != nil {
		return
	}
	if plan.HasSetUp {
		plan.Wish.SetUp, plan.Wish.Ready = f.Part.Preparer.Own()
	}
	f.remember()
	c.drop()
	c.address.Replace(c.game.HeldTable(remote.Open(c.game.Rules, plan)))
}

// startIfReady begins the game once every seat has set up. The game takes the
// sheet's place in the history, so Back starts nothing.
func (c *Controller) startIfReady() {
	p := c.Form.Preparation
	if p == nil || len(p.Waiting()) > 0 {
		c.nameInAddress()
		return
	}
	c.drop()
	c.Form.Preparation = nil
	c.address.Replace(begin(c.game, p.table))
}

// nameInAddress takes the form's position out of the address during a preparation. So an
// address with a position always asks for a new game, and a reload never does.
func (c *Controller) nameInAddress() {
	position := c.Form.position
	if c.Form.Preparation != nil {
		position = ""
	}
	c.address.Replace(Route(c.game, position))
}

// begin makes the game at a table the current one, and returns its address.
func begin(g *page.Game, t *table.Table) nav.Route {
	started := saved.NewPlayed(g.Rules, t)
	started.ReplaceCurrent()
	return started.Route(g.Path(page.Play))
}
