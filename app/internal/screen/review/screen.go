// Package review is the screen that goes over a game: its
// graph, its bad moves with their reasons, and a second try at each.
package review

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/study"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Coach is what the screen needs to know about one game. The game has no
// secrets, its sides take turns, and its tasks include job.Review and job.Try.
type Coach struct {
	// Board draws a position, ready for the side to move to place a piece.
	Board func(l i18n.Lang, at game.Position) *board.Board
	// Exact says that the values are proved, and never estimates.
	Exact bool
	// Opening names the opening that leads to a position. It is nil if the game has no such names.
	Opening func(l i18n.Lang, at game.Position) app.UI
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
	played  *saved.Game   // nil if the address names no game
	end     game.Position // the last position of that
	replay  *study.Study  // the moves under review, without variations or a resignation
	moves   []string
	reached []game.Position // where each position of replay stands in the played game
	excuses []coach.Reason  // why the first moves are not judged
	problem error

	job       *engine.Job // the review or the check of a try, while it runs
	percent   int
	values    []coach.Value // nil until the review is done
	notes     []coach.Note
	line      *advice.Line // one of a note's lines, while it is on the board
	showsLoss bool         // that is the line of the move played, and not the better one
	retry     *retry
}

// last is the review that was finished last, so that coming back to it is instant.
var last struct {
	request job.Request
	review  coach.Review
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
	s.played, s.problem = saved.FromRoute(s.Game.Rules, s.address.Route())
	if s.played == nil {
		return
	}
	s.played.NoteAdvice()
	line := s.played.ReviewedLine()
	s.replay, s.end = study.New(s.Game.Rules, coach.Free(line[0].State())), line[len(line)-1]
	var before []game.State
	for _, at := range line[1:] {
		if s.replay.Play(at.Move()) != nil { // a declaration, or a record's move against the rules
			break
		}
		s.moves, before = append(s.moves, at.Move()), append(before, at.Before().State())
	}
	s.reached, s.excuses = line[:len(s.moves)+1], coach.Excuses(before, s.moves)
}

// before returns the position in which a move was made, which is numbered from 1. It
// keeps its opening rule only if that confines the move, and the move obeyed.
func (s *Screen) before(ply int) game.Position {
	if ply <= len(s.moves) {
		at := s.reached[ply].Before()
		if _, err := at.State().Play(s.moves[ply-1]); err == nil && coach.Confined(at.State()) {
			return at
		}
	}
	return s.replay.Line()[ply-1]
}

// judged returns the part of the game that comes after the moves that are excused.
func (s *Screen) judged() (start game.State, moves []string) {
	return s.before(len(s.excuses) + 1).State(), s.moves[len(s.excuses):]
}

func (s *Screen) start() {
	if len(s.moves) == 0 {
		return
	}
	start, moves := s.judged()
	request := s.Game.CoachRequest(job.Review, start, moves...)
	if request == last.request {
		s.finish(last.review)
		return
	}
	s.percent = 0
	s.job = engine.Ask(s.ctx, request, func(_ app.Context, reply job.Reply) {
		found, err := job.ParseFindings(reply)
		s.percent = found.Reached
		switch {
		case err != nil:
			s.job, s.problem = nil, diag.New("coach.failed", err)
		case reply.Stage == job.Done:
			s.job, last.request, last.review = nil, request, coach.Review{Values: found.Values, Rescues: found.Rescues}
			s.finish(last.review)
		}
	})
}

// finish takes the review of the moves that are judged. Those before them have the
// chance that they led to.
func (s *Screen) finish(review coach.Review) {
	s.values = review.Values
	for range s.excuses {
		s.values = append([]coach.Value{{Chance: coach.Certain - s.values[0].Chance}}, s.values...)
	}
	start, moves := s.judged()
	s.notes = review.Notes(start, moves, s.result())
	for i := range s.notes {
		s.notes[i].Ply += len(s.excuses)
	}
}

// result says how the game ended. Records often stop short of the five, so the
// result that a file states counts, and so does a win that is proved.
func (s *Screen) result() game.Result {
	turn, winIn := s.end.State().Turn(), s.values[len(s.moves)].WinIn
	switch stated := s.played.StatedResult(); {
	case s.end.Result().Over:
		return s.end.Result()
	case stated.Over && s.end.Ply() == s.played.End().Ply():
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
	s.replay.ShowPly(ply)
}

// open steps to a bad move. Where no reason says what is wrong with it, or it missed
// a win, the better line is on the board from the first.
func (s *Screen) open(n coach.Note) {
	s.show(n.Ply)
	if n.Best.WinIn > 1 && n.Played.WinIn >= 0 || !n.Fault().Concrete() {
		s.toggleLine(n, false)
	}
}

// toggleLine puts the line of the loss or the better one on the board, or takes it off.
func (s *Screen) toggleLine(n coach.Note, loss bool) {
	switch {
	case s.line != nil && s.showsLoss == loss:
		s.line = nil
	case loss:
		s.line = advice.NewLine(n.Before, n.Played.Line)
	default:
		s.line = advice.NewLine(n.Before, advice.Moves(n.Best))
	}
	s.showsLoss = loss
}
