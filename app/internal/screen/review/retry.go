package review

import (
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/screen/advice"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// A retry is a second try at a bad move.
type retry struct {
	coach.Note
	tried   coach.Value // has no Line before the first try
	refusal error
}

// TryAgain steps to the position before a bad move, and lets the user look for a better one.
func (c *Controller) TryAgain(n coach.Note) {
	c.Show(n.Ply - 1)
	c.retry = &retry{Note: n}
}

// Try values a move in place of the bad one. The worker is asked only about one that the review has not valued.
func (c *Controller) Try(p game.Point) {
	r, move := c.retry, p.String()
	if r == nil {
		return
	}
	c.Stop()
	r.tried = coach.Value{}
	_, r.refusal = r.Before.Play(move)
	if r.refusal != nil {
		return
	}
	for _, known := range []coach.Value{r.Best, r.Played} {
		if known.Move() == move {
			r.tried = known
			return
		}
	}
	request := c.game.CoachRequest(job.Try, coach.Free(r.Before), move)
	advice.Ask(&c.search, request, job.ParseFindings, func(found job.Findings, err error) {
		r.refusal = err
		if err == nil {
			r.tried = found.Values[0]
		}
	})
}

// nextNote returns the bad move after the one that is tried again, or nil.
func (c *Controller) nextNote() *coach.Note {
	return c.find(func(n coach.Note) bool { return n.Ply > c.retry.Ply })
}
