package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/session"
	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// Path returns the path of a game's play screen.
func Path(gameName string) string { return "/" + gameName + "/play" }

// FromHere returns the address that starts a new game from a set-up position.
func FromHere(gameName, position string) nav.Route { return nav.To(Path(gameName)).With("p", position) }

// Screen is the play screen of one game.
type Screen struct {
	app.Compo
	L     i18n.Lang
	Game  string
	Route nav.Route

	ctx       app.Context // the screen's own, which outlives the button that starts a search
	table     Table
	session   *session.Session
	shown     nav.Route // the address that the session came from or was given
	linked    bool      // the session came from a link
	problem   error     // what was wrong with the address or the file
	refusal   error     // why the last move was not made
	form      *form     // the form for a new game, while it is open
	resigning bool      // the user is being asked to confirm that
	opponent  opponent
	listeners platform.Listeners
}

// New returns a game's play screen. Once it is mounted it keeps its table.
func New(l i18n.Lang, gameName string, route nav.Route, table Table) *Screen {
	return &Screen{L: l, Game: gameName, Route: route, table: table}
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.load(s.Route) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.listeners.Add(app.Window(), "storage", func(app.Event) { ctx.Dispatch(s.catchUp) })
	s.settle()
}

// OnUpdate follows Back, and links to other games.
func (s *Screen) OnUpdate(app.Context) {
	if route := nav.Current(); route != s.shown && route.Path == Path(s.Game) {
		s.load(route)
		s.settle()
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.opponent.stop()
	s.listeners.Stop()
}

// load opens the game that an address names. Failing that it shows an empty
// board, which is stored only once somebody moves.
func (s *Screen) load(route nav.Route) {
	opened, err := session.FromRoute(s.Game, route)
	s.shown, s.linked, s.problem, s.form = route, opened != nil && session.IsLink(route), err, nil
	if opened == nil {
		draft, _ := s.table.Draft(nil, "")
		level, computer := s.firstOpponent()
		opened, _ = session.New(session.Saved{Setup: draft.Setup(), Level: level, Computer: computer})
	}
	s.session, s.opponent.paused = opened, opened.Node() != opened.End()
	if position := route.Get("p"); position != "" {
		if err := s.openForm(position); err != nil {
			s.problem = diag.New("session.broken-link", err)
		}
	}
}

// catchUp follows what another tab does to the game. The computer answers a
// move in the tab where it was made.
func (s *Screen) catchUp(app.Context) {
	if s.session.CatchUp() {
		s.opponent.paused = true
		s.settle()
	}
}

// settle follows every change of the game or of the move on the board.
func (s *Screen) settle() {
	s.refusal, s.resigning = nil, false
	if s.session.ID() != "" && s.form == nil && nav.Current().Path == Path(s.Game) {
		s.linked = false
		if s.shown = s.session.Route(Path(s.Game)); store.SaveError() != nil {
			s.shown = s.session.Link(Path(s.Game)) // so that a reload keeps it all the same
		}
		if s.shown != nav.Current() {
			nav.Replace(s.shown)
		}
	}
	s.prompt()
}

// open is the screen's Opener. Back returns to the game before.
func (s *Screen) open(opened *session.Session, warning error) {
	opened.Succeed(s.session)
	opened.Save()
	s.session, s.problem, s.form, s.opponent.paused = opened, warning, nil, false
	if left := nav.Current(); left.Get("id") != "" || session.IsLink(left) {
		nav.Go(opened.Route(Path(s.Game)))
	}
	s.settle()
	s.ctx.Defer(func(app.Context) { app.Window().Call("scrollTo", 0, 0) })
}

// play makes a move for either side, and reports whether it was legal.
func (s *Screen) play(move string) bool {
	if s.refusal = s.session.Play(move); s.refusal != nil {
		return false
	}
	s.problem, s.opponent.paused = nil, false
	s.settle()
	return true
}

// personsTurn reports whether the board takes a move from the user.
func (s *Screen) personsTurn() bool {
	return !s.session.Node().Result().Over && !s.session.ComputersTurn() && !s.covered()
}

func (s *Screen) pick(_ app.Context, p game.Point) {
	if !s.personsTurn() {
		return
	}
	if move := s.table.Pick(s.session, p); move != "" {
		s.play(move)
	}
}

// show steps to another move. The computer does not answer moves that are only
// being looked at.
func (s *Screen) show(_ app.Context, n *game.Node) {
	s.session.Goto(n)
	s.opponent.paused = n != s.session.End()
	s.settle()
}

func (s *Screen) undo(ctx app.Context) {
	if n := s.session.UndoTarget(); n != nil {
		s.show(ctx, n)
	}
}

// resigner returns the side of the person who has the device.
func (s *Screen) resigner() game.Side {
	if s.session.Level > 0 {
		return s.session.Computer.Other()
	}
	return s.session.Node().State().Turn()
}

func (s *Screen) resign(app.Context) {
	s.resigning = false
	s.play(game.Resign(s.resigner()))
}
