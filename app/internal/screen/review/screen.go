// Package review is the screen that goes over a game of Tomek or Gomoku: its
// graph, its bad moves with their reasons, and a second try at each.
package review

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/game/gomoku/records"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/session"
	"sanqi/rules/coach"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// Screen reviews the game that its address names, in the way of the play
// screen's. It never changes that game.
type Screen struct {
	app.Compo
	L     i18n.Lang
	Game  string
	Route nav.Route

	ctx     app.Context
	shown   nav.Route
	session *session.Session // nil if the address names no game
	tree    *game.Tree       // the branch under review, without its variations
	end     *game.Node       // its last node in the session
	moves   []string
	problem error

	job     *engine.Job // the review or the check of a try, while it runs
	percent int
	values  []coach.Value // nil until the review is done
	notes   []coach.Note
	line    *advice.Line // the better move's line, while it is on the board
	retry   *retry
}

// last is the review that was finished last, so that coming back to it is instant.
var last struct {
	request job.Request
	values  []coach.Value
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.load(s.Route) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.start(ctx)
}

// OnUpdate follows Back, and links to other games.
func (s *Screen) OnUpdate(ctx app.Context) {
	if route := nav.Current(); route != s.shown && route.Path == s.shown.Path {
		s.load(route)
		s.start(ctx)
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.stop() }

func (s *Screen) stop() {
	s.job.Stop()
	s.job = nil
}

func (s *Screen) load(route nav.Route) {
	s.stop()
	s.shown, s.moves, s.values, s.notes, s.line, s.retry = route, nil, nil, nil, nil, nil
	if s.session, s.problem = session.FromRoute(s.Game, route); s.session == nil {
		return
	}
	s.tree = game.NewTree(s.session.Tree.Root().State())
	story := s.session.Story()
	s.end = story[len(story)-1]
	for _, n := range story[1:] {
		if !n.Resigned() && s.tree.Play(n.Move()) == nil {
			s.moves = append(s.moves, n.Move())
		}
	}
}

func (s *Screen) start(app.Context) {
	if len(s.moves) == 0 {
		return
	}
	request := job.About(job.Review, s.tree.Root().State(), s.moves...)
	if request == last.request {
		s.finish(last.values)
		return
	}
	s.percent = 0
	s.job = engine.Ask(s.ctx, request, func(_ app.Context, reply job.Reply) {
		found, err := job.ParseFindings(reply)
		switch s.percent = found.Reached; {
		case err != nil:
			s.job, s.problem = nil, diag.New("coach.failed", err)
		case reply.Stage == job.Done:
			s.job, last.request, last.values = nil, request, found.Values
			s.finish(found.Values)
		}
	})
}

func (s *Screen) finish(values []coach.Value) {
	s.values = values
	s.notes = coach.Notes(s.tree.Root().State(), s.moves, values, s.result())
}

// result says how the game ended. Records often stop short of the five, so the
// result that a file states counts, and so does a win that is proved.
func (s *Screen) result() game.Result {
	turn, winIn := s.end.State().Turn(), s.values[len(s.moves)].WinIn
	switch stated := records.Stated(s.session); {
	case s.end.Result().Over:
		return s.end.Result()
	case stated.Over:
		return stated
	case winIn > 0:
		return game.Result{Over: true, Winner: turn}
	case winIn < 0:
		return game.Result{Over: true, Winner: turn.Other()}
	}
	return game.Result{}
}

// note returns the note on the move that is on the board, or nil.
func (s *Screen) note() *coach.Note {
	return s.find(func(n coach.Note) bool { return n.Ply == s.tree.Current().Ply() })
}

func (s *Screen) find(match func(coach.Note) bool) *coach.Note {
	if i := slices.IndexFunc(s.notes, match); i >= 0 {
		return &s.notes[i]
	}
	return nil
}

// show steps to the position after a move, and ends any second try.
func (s *Screen) show(ply int) {
	if s.retry != nil {
		s.stop()
	}
	s.line, s.retry = nil, nil
	s.tree.Goto(s.tree.Line()[min(max(ply, 0), len(s.moves))])
}
