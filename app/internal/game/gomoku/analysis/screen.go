// Package analysis is the screen on which the engine studies a Gomoku position
// while the user tries moves, and keeps them as variations with comments.
package analysis

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/session"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Path is the path of the screen. It takes the parameters of the play screen,
// or a position as "p" with any "rule". A "ply" is the move to start at, and a
// "back" the address to return to.
const Path = "/gomoku/analysis"

// Screen is the analysis board.
type Screen struct {
	app.Compo
	L     i18n.Lang
	Route nav.Route

	ctx     app.Context
	session *session.Session
	shown   nav.Route // the address that the session came from or was given
	back    nav.Route
	copied  bool  // the session is a copy of a game that was played here
	problem error // what was wrong with the address, the file or the last move
	study   study
	line    *advice.Line // the engine's line that is on the board, if any
	touched *game.Point  // the point last aimed at or picked in this position
	deleted string       // the tree before the last deletion, until the next edit
	writing bool         // the comment's dialog is open
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.load(s.Route) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.settle()
}

// OnUpdate follows Back, and links to other games.
func (s *Screen) OnUpdate(app.Context) {
	if route := nav.Current(); route != s.shown && route.Path == Path {
		s.load(route)
		s.settle()
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.study.job.Stop() }

// load opens what an address names, or failing that an empty board.
func (s *Screen) load(route nav.Route) {
	var opened *session.Session
	s.shown, s.back, s.deleted, s.writing = route, nav.To("/gomoku/play"), "", false
	if position := strings.TrimSpace(route.Get("p")); position != "" {
		s.back = nav.To("/gomoku").With("p", position)
		if opened, s.problem = session.New(session.Saved{Setup: session.Setup{Game: "gomoku", Rule: route.Get("rule"), Start: position}}); s.problem != nil {
			s.problem = diag.New("session.broken-link", s.problem)
		}
	} else if opened, s.problem = session.FromRoute("gomoku", route); opened != nil {
		s.back = opened.Route(s.back.Path)
	}
	if back := route.Get("back"); back != "" {
		s.back = nav.Parse(back)
	}
	if opened == nil {
		opened, _ = session.New(session.Saved{Setup: session.Setup{Game: "gomoku"}})
	}
	// A game that was played here stays as it was played, ready to go on.
	if s.copied = opened.ID() != "" && !opened.Record; s.copied {
		opened, _ = session.New(s.copyOf(opened))
	}
	if ply, err := strconv.Atoi(route.Get("ply")); err == nil && ply >= 0 && ply < len(opened.Story()) {
		opened.Tree.Goto(opened.Story()[ply])
	}
	opened.Record = true
	s.session = opened
}

func (s *Screen) copyOf(g *session.Session) session.Saved {
	return session.Saved{
		Setup: g.Setup, Moves: g.Tree.String(), Name: cmp.Or(g.Name, s.L.T("analysis.title")), Players: g.Players,
		Record: true, Extra: g.Extra,
	}
}

func (s *Screen) state() gomoku.State { return s.session.Node().State().(gomoku.State) }

// settle follows every change of the move on the board.
func (s *Screen) settle() {
	s.touched, s.study.threat = nil, false
	s.think()
}

// keep stores an edit. A game that is only looked at is not stored.
func (s *Screen) keep() {
	s.session.Keep()
	s.problem, s.deleted = nil, ""
	s.readdress()
}

func (s *Screen) readdress() {
	if route := s.session.Route(Path).With("back", s.back.String()); route != s.shown {
		s.shown = route
		nav.Replace(route)
	}
}

// open shows a game that was imported.
func (s *Screen) open(opened *session.Session, warning error) {
	opened.Keep()
	s.session, s.copied, s.problem, s.deleted = opened, false, warning, ""
	s.shown = opened.Route(Path).With("back", s.back.String())
	nav.Go(s.shown)
	s.settle()
}

// play adds moves at the cursor, up to the first that is illegal.
func (s *Screen) play(moves ...string) bool {
	from := s.session.Node()
	var err error
	for i := 0; i < len(moves) && err == nil; i++ {
		err = s.session.Tree.Play(moves[i])
	}
	if s.session.Node() != from {
		s.keep()
		s.settle()
	}
	s.problem = err
	return err == nil
}

// pick leaves a forbidden point to Render, which draws the reason.
func (s *Screen) pick(_ app.Context, p game.Point) {
	s.touched = &p
	if _, forbidden := look.FoulAt(s.state(), p); !forbidden {
		s.play(p.String())
	}
}

func (s *Screen) show(_ app.Context, n *game.Node) {
	s.session.Goto(n)
	s.problem = nil
	s.settle()
}
