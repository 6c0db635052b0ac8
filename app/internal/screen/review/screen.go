// Package review is the screen that goes over a game: its
// graph, its bad moves with their reasons, and a second try at each.
package review

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	page "sanqi/app/internal/game"
	"sanqi/app/internal/match"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Coach is what the screen needs to know about one game. The game has no
// secrets, its sides take turns, and its tasks include job.Review and job.Try.
type Coach struct {
	// Board draws a position, ready for the side to move to place a piece.
	Board func(l i18n.Lang, at match.Position) *board.Board
	// Exact says that the values are proved, and never estimates.
	Exact bool
	// Free returns a position without any opening rule, and whether that binds its next
	// move. A move that is bound is never called bad. It is nil if the game has none.
	Free func(game.State) (free game.State, isBound bool)
}

// Entry returns the review screen, for a game's list of screens.
func Entry(c Coach) page.Entry {
	return page.Entry{Name: page.Review, Title: "review.title", Under: page.Play, Build: func(v page.Visit) app.UI {
		return &Screen{Visit: v, coach: c}
	}}
}

// Screen reviews the game that its address names, in the way of the play
// screen's. It never changes that game.
type Screen struct {
	app.Compo
	page.Visit

	coach   Coach
	ctx     app.Context
	address nav.Follower
	played  *match.Match   // nil if the address names no game
	end     match.Position // the last position of that
	replay  *match.Match   // the moves under review, without variations or a resignation
	moves   []string
	plies   []int        // where each position of replay stands in the played line
	bound   map[int]bool // the moves of replay, from 1, that an opening rule bound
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
func (s *Screen) OnInit() {
	s.address = nav.Follow(s.Route)
	s.load()
}

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.start()
}

// OnUpdate follows Back, and links to other games.
func (s *Screen) OnUpdate(app.Context) {
	if s.address.Changed() {
		s.load()
		s.start()
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.stop() }

func (s *Screen) stop() {
	s.job.Stop()
	s.job = nil
}

func (s *Screen) load() {
	s.stop()
	s.moves, s.values, s.notes, s.line, s.retry = nil, nil, nil, nil, nil
	if s.played, s.problem = match.FromRoute(s.Game.Rules, s.address.Route()); s.played == nil {
		return
	}
	s.played.NoteAdvice()
	line := s.played.ReviewedLine()
	start, _ := s.free(line[0])
	s.replay, s.end = match.Scratch(s.Game.Rules, start), line[len(line)-1]
	s.plies, s.bound = []int{line[0].Ply()}, map[int]bool{}
	for _, at := range line[1:] {
		if s.replay.Play(at.Move()) != nil { // a declaration, or a record's move against the rules
			break
		}
		s.moves, s.plies = append(s.moves, at.Move()), append(s.plies, at.Ply())
		_, s.bound[len(s.moves)] = s.free(at.Before())
	}
}

func (s *Screen) free(at match.Position) (game.State, bool) {
	if s.coach.Free == nil {
		return at.State(), false
	}
	return s.coach.Free(at.State())
}

func (s *Screen) start() {
	if len(s.moves) == 0 {
		return
	}
	request := s.Game.CoachRequest(job.Review, s.replay.Start().State(), s.moves...)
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
	s.notes = coach.Notes(s.replay.Start().State(), s.moves, values, s.result())
	s.notes = slices.DeleteFunc(s.notes, func(n coach.Note) bool { return s.bound[n.Ply] })
}

// result says how the game ended. Records often stop short of the five, so the
// result that a file states counts, and so does a win that is proved.
func (s *Screen) result() game.Result {
	turn, winIn := s.end.State().Turn(), s.values[len(s.moves)].WinIn
	switch stated := s.played.StatedResult(); {
	case s.end.Result().Over:
		return s.end.Result()
	case stated.Over && s.end.Ply() == s.played.PlayedEnd().Ply():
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
	return s.find(func(n coach.Note) bool { return n.Ply == s.replay.Current().Ply() })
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
	s.replay.Show(s.replay.Line()[min(max(ply, 0), len(s.moves))])
}
