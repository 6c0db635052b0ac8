package review

import (
	"slices"
	"strconv"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/study"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// A Controller is one visit to the review screen, without the drawing. It reviews the
// game that the address names, in the way of the play screen's, and never changes its moves.
type Controller struct {
	game    *page.Game
	puzzles Puzzles // may be nil
	address nav.Follower
	played  *saved.Game   // nil if the address names no game
	end     game.Position // the last position of that
	replay  *study.Study  // the moves under review, without variations or a resignation
	moves   []string
	reached []game.Position // where each position of replay stands in the played game
	excuses []coach.Reason  // why the first moves are not judged
	problem error

	search    advice.Search // the review, or the check of a try
	percent   int
	values    []coach.Value // nil until the review is done
	notes     []coach.Note
	line      *advice.Line // one of a note's lines, while it is on the board
	showsLoss bool         // that is the line of the move played, and not the better one
	retry     *retry
	practice  practice
}

// last is the review that was finished last, so that coming back to it is instant.
var last struct {
	request job.Request
	review  coach.Review
}

// NewController opens what an address names. Nothing else happens until Run.
func NewController(g *page.Game, puzzles Puzzles, route nav.Route) *Controller {
	c := &Controller{game: g, puzzles: puzzles, address: nav.Follow(route)}
	c.load()
	return c
}

// Run starts the review.
func (c *Controller) Run(worker job.Worker) {
	c.search.Worker = worker
	c.Start()
}

// Stop ends any search, as the user cancels it or leaves the screen.
func (c *Controller) Stop() { c.search.Stop() }

// FollowAddress follows Back, and links to other games.
func (c *Controller) FollowAddress() {
	if c.address.Changed() {
		c.load()
		c.Start()
	}
}

func (c *Controller) load() {
	c.Stop()
	c.moves, c.values, c.notes, c.line, c.retry = nil, nil, nil, nil, nil
	c.practice = practice{}
	c.played, c.problem = saved.FromRoute(c.game.Rules, c.address.Route())
	if c.played == nil {
		return
	}
	c.played.NoteAdvice()
	line := c.played.ReviewedLine()
	c.replay, c.end = study.New(c.game.Rules, coach.Free(line[0].State())), line[len(line)-1]
	var before []game.State
	for _, at := range line[1:] {
		if c.replay.Play(at.Move()) != nil { // a declaration, or a record's move against the rules
			break
		}
		c.moves, before = append(c.moves, at.Move()), append(before, at.Before().State())
	}
	c.reached, c.excuses = line[:len(c.moves)+1], coach.Excuses(before, c.moves)
	if ply, err := strconv.Atoi(c.address.Route().Get("ply")); err == nil {
		c.replay.ShowPly(ply)
	}
}

// before returns the position in which a move was made, which is numbered from 1. It
// keeps its opening rule only if that confines the move, and the move obeyed.
func (c *Controller) before(ply int) game.Position {
	if ply <= len(c.moves) {
		at := c.reached[ply].Before()
		if _, err := at.State().Play(c.moves[ply-1]); err == nil && coach.Confined(at.State()) {
			return at
		}
	}
	return c.replay.Line()[ply-1]
}

// judged returns the part of the game that comes after the moves that are excused.
func (c *Controller) judged() (start game.State, moves []string) {
	return c.before(len(c.excuses) + 1).State(), c.moves[len(c.excuses):]
}

// isPartial reports whether a set-up keeps some of the game's moves out of the review.
func (c *Controller) isPartial() bool {
	end := c.played.End()
	return c.reached[0].Ply() > 0 || c.end.Ply() < end.Ply() && !game.IsChoice(end.Move())
}

// Start has the worker review the game, unless that is the one that it reviewed last.
func (c *Controller) Start() {
	if len(c.moves) == 0 || c.search.Worker == nil {
		return
	}
	start, moves := c.judged()
	request := c.game.CoachRequest(job.Review, start, moves...)
	if request == last.request {
		c.finish(last.review)
		return
	}
	c.percent = 0
	advice.Ask(&c.search, request, job.ParseFindings, func(found job.Findings, err error) {
		c.percent = found.Reached
		switch {
		case err != nil:
			c.problem = err
		case !c.search.Running():
			last.request, last.review = request, coach.Review{Values: found.Values, Rescues: found.Rescues}
			c.finish(last.review)
		}
	})
}

// Restart is Start after the review was cancelled, or has failed.
func (c *Controller) Restart() {
	c.problem = nil
	c.Start()
}

// isStopped reports whether a review that is not done waits for Restart.
func (c *Controller) isStopped() bool { return c.search.Worker != nil && !c.search.Running() }

// finish takes the review of the moves that are judged. Those before them have the
// chance that they led to.
func (c *Controller) finish(review coach.Review) {
	c.values = review.Values
	for range c.excuses {
		c.values = append([]coach.Value{{Chance: coach.Certain - c.values[0].Chance}}, c.values...)
	}
	start, moves := c.judged()
	c.notes = review.Notes(start, moves, c.result())
	for i := range c.notes {
		c.notes[i].Ply += len(c.excuses)
	}
	c.keepMistakes()
}

// result says how the game ended. Records often stop short of the five, so the
// result that a file states counts, and so does a win that is proved.
func (c *Controller) result() game.Result {
	turn, winIn := c.end.State().Turn(), c.values[len(c.moves)].WinIn
	switch stated := c.played.StatedResult(); {
	case c.end.Result().Over:
		return c.end.Result()
	case stated.Over && c.end.Ply() == c.played.End().Ply():
		return stated
	case winIn > 0:
		return game.Result{Over: true, Winner: turn}
	case winIn < 0:
		return game.Result{Over: true, Winner: turn.Other()}
	}
	return game.Result{}
}

// note returns the note on the move that is on the board, or nil.
func (c *Controller) note() *coach.Note {
	return c.find(func(n coach.Note) bool { return n.Ply == c.replay.Current().Ply() })
}

func (c *Controller) find(match func(coach.Note) bool) *coach.Note {
	if i := slices.IndexFunc(c.notes, match); i >= 0 {
		return &c.notes[i]
	}
	return nil
}

// Show steps to the position after a move, and ends any second try.
func (c *Controller) Show(ply int) {
	if c.retry != nil {
		c.Stop()
	}
	c.line, c.retry = nil, nil
	c.replay.ShowPly(ply)
}

// Open steps to a bad move. Where no reason says what is wrong with it, or it missed
// a win, the better line is on the board from the first.
func (c *Controller) Open(n coach.Note) {
	c.Show(n.Ply)
	if n.Best.WinIn > 1 && n.Played.WinIn >= 0 || !n.Fault().Concrete() {
		c.ToggleLine(n, false)
	}
}

// ToggleLine puts the line of the loss or the better one on the board, or takes it off.
func (c *Controller) ToggleLine(n coach.Note, loss bool) {
	switch {
	case c.line != nil && c.showsLoss == loss:
		c.line = nil
	case loss:
		c.line = advice.NewLine(n.Before, n.Played.Line)
	default:
		c.line = advice.NewLine(n.Before, advice.Moves(n.Best))
	}
	c.showsLoss = loss
}
