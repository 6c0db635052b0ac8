package play

import (
	"sanqi/app/internal/client"
	"sanqi/app/internal/host"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/store"
	"sanqi/app/internal/think"
	"sanqi/rules/table"
)

// Local is one visit to a game's play screen, without the drawing. It opens the game
// that the address names, and keeps the address in step with it. It implements Table.
type Local struct {
	Controller
	HasOwnGame bool // there is a stored game to go back to from a link

	address nav.Follower
	host    *host.Host
	left    *saved.Game // the last game that was left for a new one, to which Back returns

	engine think.Engine
	linked bool // the last load was from a link
	hidden bool // the app is out of sight
	noGame bool // the address names none, and none has been played
	unread bool // storage was failing at the last load, which may have missed the game
}

// NewLocal opens what an address names. Nothing else happens until Run.
func NewLocal(g *page.Game, route nav.Route) *Local {
	c := &Local{address: nav.Follow(route)}
	c.Controller = Controller{game: g, board: g.NewBoard(), table: c}
	c.load()
	return c
}

// Run lets the computer play and the address follow the game, until Stop.
func (c *Local) Run(engine think.Engine, timer think.Timer) {
	c.engine, c.timer = engine, timer
	c.run()
}

// Stop ends any search, as the user leaves the screen.
func (c *Local) Stop() {
	c.timer = nil
	c.leaveTable()
}

// run starts the game, unless the address belongs to the sheet for a new one.
func (c *Local) run() {
	if c.timer == nil {
		return
	}
	if sheet, ok := newgame.Redirect(c.game, c.address.Route()); ok || c.noGame {
		c.address.Redirect(sheet)
		return
	}
	c.Client.Run(c.engine, c.timer)
	c.host.Run(c.engine, c.timer)
	c.nameInAddress()
}

// load opens the game that the address names. Failing that it shows a new one,
// which is stored only once somebody moves.
func (c *Local) load() {
	g, problem := saved.FromRoute(c.game.Rules, c.address.Route())
	c.linked = g != nil && saved.IsLink(c.address.Route())
	c.unread = g == nil && store.SaveError() != nil
	c.noGame = g == nil && problem == nil && !c.unread
	if g == nil {
		g = newgame.Blank(c.game)
	}
	c.sitDown(g)
	c.Problem = problem
	c.HasOwnGame = c.IsLinked() && saved.CurrentID(c.game.Rules) != ""
}

// sitDown puts a game on the board.
func (c *Local) sitDown(g *saved.Game) {
	c.host = host.New(g)
	c.host.SetHidden(c.hidden)
	c.setClient(client.New(c.host))
	c.Client.SetCursor(c.host.Shown())
	c.host.Changed = c.tableChanged
}

func (c *Local) leaveTable() {
	c.host.Changed = c.Client.Update // the address may be another game's by now
	c.Client.Stop()
	c.host.Stop()
}

func (c *Local) reload() {
	c.leaveTable()
	c.load()
	c.run()
}

// Game returns the game on the board as it is stored, or as it would be.
func (c *Local) Game() *saved.Game { return c.host.Game() }

// IsLinked reports whether the game came from a link, and is not stored.
func (c *Local) IsLinked() bool {
	return c.linked && c.Game().ID() == ""
}

// FollowAddress follows Back, and links to other games.
func (c *Local) FollowAddress() {
	if c.address.Changed() {
		c.reload()
	}
}

// FollowStorage follows other tabs, and what has become of the last save.
func (c *Local) FollowStorage() {
	if c.unread && store.SaveError() == nil && c.Game().ID() == "" {
		c.reload()
	}
	c.host.CatchUp()
	c.nameInAddress()
}

// SetHidden says whether the app is out of sight, where no clock runs.
func (c *Local) SetHidden(hidden bool) {
	c.hidden = hidden
	c.host.SetHidden(hidden)
}

func (c *Local) tableChanged() {
	c.Client.Update()
	c.nameInAddress()
}

func (c *Local) path() string { return c.game.Path(page.Play) }

func (c *Local) nameInAddress() {
	if c.Game().ID() == "" || c.timer == nil {
		return
	}
	route := c.Game().Route(c.path())
	if left := c.host.Left(); left != nil && left != c.left {
		c.left = left
		c.address.Go(route)
	} else {
		c.address.Replace(route)
	}
}

// Open is the screen's Opener. Back returns to the game before.
func (c *Local) Open(opened *saved.Game, warning error) {
	c.leaveTable()
	opened.ReplaceCurrent()
	c.sitDown(opened)
	c.Problem, c.More = warning, false
	if saved.NamesGame(c.address.Route()) {
		c.address.Go(opened.Route(c.path()))
	}
	c.run()
}

// Keep stores a game that came from a link.
func (c *Local) Keep() { c.Open(c.Game(), nil) }

// State implements Table. Undo only looks in a game that is over, or in which nobody has played here.
func (c *Local) State() TableState {
	g := c.Game()
	return TableState{
		OnlyLooks: c.Client.Snapshot().IsOver() || g.IsStudy() || g.ID() == "", Assisted: g.Assisted(),
		Thinking: c.host.Thinking(), ComputerWaits: c.ComputerWaits(), CanSkip: c.host.CanSkip(), Skipping: c.host.Skipping(),
		Remark: c.remark(), Failure: c.host.Failure(),
	}
}

func (c *Local) remark() string {
	s := c.Client.Snapshot()
	isNew := c.host.Left() != nil && !s.IsOver() // a result must not be hidden
	switch {
	case isNew && s.Help.Has(table.PlayedOn):
		return "play.played-on"
	case isNew:
		return "play.record-stays"
	case c.Game().Copied():
		return "play.copied"
	}
	return ""
}

// DismissRemark implements Table.
func (c *Local) DismissRemark() { c.host.DismissNotice() }
