// Package friends is the screen of a table between devices: first the invitation and the seats, and then
// the game. A Controller holds all that the screen knows, and a Screen draws it.
package friends

import (
	"time"

	"sanqi/app/internal/client"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/remote"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/think"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Controller is one visit to a table between devices, without the drawing. Its address is the table's
// invitation, or on the device that holds the table the ID under which that is stored.
type Controller struct {
	Place   remote.Place // nil if there is a Problem
	Status  remote.Status
	Problem error            // what is wrong with the address
	Play    *play.Controller // nil before the first game
	// HeldHere is the address at which this device holds the table, if the user has come by its invitation.
	HeldHere *nav.Route

	ShowsTable bool      // the invitation and the seats are open over the game
	Leaving    bool      // the user is being asked to confirm that
	GivingUp   game.Seat // which the user is being asked to confirm giving to the computer, or game.Nobody

	game    *page.Game
	address nav.Follower
	holder  *remote.Holder // the Place, if this device holds the table
	round   int            // which Play shows

	world     remote.World
	redraw    func() // nil unless the screen is running
	dismissed string // the remark that the user has closed, for as long as it holds
}

// NewController opens the table that an address names. Nothing is sent until Run.
func NewController(g *page.Game, route nav.Route) *Controller {
	c := &Controller{game: g, address: nav.Follow(route)}
	c.load()
	return c
}

// load waits for storage.
func (c *Controller) load() {
	*c = Controller{game: c.game, address: c.address, world: c.world, redraw: c.redraw, GivingUp: game.Nobody}
	switch route := c.address.Route(); {
	case remote.IsInvitation(route):
		c.Problem = c.visit(route)
	case route.Get("id") != "":
		c.Problem = c.hold(route.Get("id"))
	default:
		c.Problem = diag.New("friends.no-invitation")
	}
	if c.Place != nil {
		c.follow()
	}
}

func (c *Controller) visit(route nav.Route) error {
	invitation, err := remote.ParseInvitation(route)
	if err != nil {
		return err
	}
	c.Place = remote.Visit(c.game.Rules, invitation)
	if id := remote.HeldID(c.game.Rules, invitation); id != "" {
		c.HeldHere = new(c.game.HeldTable(id))
	}
	return nil
}

func (c *Controller) hold(id string) error {
	holder, err := remote.Reopen(c.game.Rules, id, remote.Supply{
		SetUp:   c.game.SetUps.Computer,
		Rematch: func(start game.Position) game.State { return newgame.StartLike(c.game, start) },
	})
	if err == nil {
		c.Place, c.holder = holder, holder
	}
	return err
}

// Run connects to the table, and calls redraw whenever there is something new to show, until Stop.
func (c *Controller) Run(w remote.World, redraw func()) {
	c.world, c.redraw = w, redraw
	if c.Place == nil {
		return
	}
	c.Place.Run(w, c.changed)
	c.Play = nil // it was made without a timer
	c.changed()
}

// Stop tells the others that this device is away.
func (c *Controller) Stop() {
	if c.Place != nil && c.redraw != nil {
		c.Place.Stop()
	}
}

// Reopen takes the table up again as it is stored, also from another tab.
func (c *Controller) Reopen() {
	c.Stop()
	c.load()
	c.Run(c.world, c.redraw)
}

// FollowAddress follows Back, and links to other tables.
func (c *Controller) FollowAddress() {
	if c.address.Changed() {
		c.Reopen()
	}
}

func (c *Controller) changed() {
	c.follow()
	c.redraw()
}

// follow takes up how things stand at the table.
func (c *Controller) follow() {
	c.Status = c.Place.Status()
	switch {
	case c.Status.Round == 0:
	case c.Play == nil || c.round != c.Status.Round:
		c.beginGame()
	default:
		c.Play.Client.Update()
	}
	if c.Play != nil && c.remark() == "" {
		c.dismissed = ""
	}
	if c.GivingUp != game.Nobody && !c.CanGiveUp(c.GivingUp) {
		c.GivingUp = game.Nobody // its person is back
	}
}

func (c *Controller) beginGame() {
	at := client.New(c.Place)
	at.Run(nil, tableTimer{c.world.Timer, c.Place})
	c.Play, c.round = play.NewController(c.game, c, at, c.world.Timer), c.Status.Round
	c.ShowsTable = false
}

// tableTimer tells the time by the table's clocks.
type tableTimer struct {
	think.Timer
	place remote.Place
}

func (t tableTimer) Now() time.Time { return t.place.Now() }

// Holds reports whether this device holds the table.
func (c *Controller) Holds() bool { return c.holder != nil }

// Link returns the whole address of the invitation.
func (c *Controller) Link() string {
	return nav.Link(c.Place.Invitation().Route(c.game.Path(page.Table)))
}

// ShowTable opens the invitation and the seats over the game, in place of the sheet of further actions.
func (c *Controller) ShowTable() {
	if c.Play != nil {
		c.ShowsTable, c.Play.More = true, false
	}
}

// Review returns the address of the finished game's review, which leads back to the table.
func (c *Controller) Review() nav.Route { return c.detour(page.Review).With("id", c.Status.Finished) }

// detour returns the address of another of the game's screens, with the way back to the table.
func (c *Controller) detour(screen string) nav.Route {
	return nav.To(c.game.Path(screen)).With("back", c.address.Route().String())
}

// AskToLeave leaves, but wants a second word where that takes something from anybody.
func (c *Controller) AskToLeave() {
	c.Leaving = c.LeavingMeans() != ""
	if !c.Leaving {
		c.Leave()
	}
}

// Leave gives up the place for good, which on the table's device closes the table, and goes to the home screen.
func (c *Controller) Leave() {
	if c.Place != nil {
		c.Place.Leave()
		c.Place, c.holder, c.Play, c.Leaving = nil, nil, nil, false
		c.address.Replace(nav.To("/"))
	}
}
