package replay

import (
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/screen/advice"
	"sanqi/rules/game"
	"sanqi/rules/junqi/coach"
)

// A retry is a second try at a mistake.
type retry struct {
	coach.TurningPoint
	showsBetter bool
	selection   playing.Selection

	tried   string // the last move that was tried, or ""
	trial   coach.Trial
	failure error
}

// tryAgain steps to the position before a mistake, and lets the user move there.
func (r *Replay) tryAgain(mistake coach.TurningPoint, showsBetter bool) {
	r.ShowPly(mistake.Ply - 1)
	r.retry = &retry{TurningPoint: mistake, showsBetter: showsBetter}
}

func (r *Replay) endRetry() {
	if r.retry != nil {
		r.Stop()
		r.retry = nil
	}
}

// pick takes a tap during a second try. The worker is asked about a move only if the review has not valued it.
func (r *Replay) pick(p game.Point) {
	t := r.retry
	if t == nil {
		return
	}
	r.Stop()
	display := r.Display(false)
	t.tried, t.failure = t.selection.Pick(display, p), nil
	switch t.tried {
	case "":
	case t.Better.String():
		t.trial = coach.Trial{Percent: t.Possible, Mends: true}
	case r.moves[t.Ply-1]:
		t.trial = coach.Trial{Percent: t.Played}
	default:
		request := job.About(display.View.Rules.Board.Name, job.Try, "", display.View.String(), t.tried, t.Better.String())
		request.Seed = coach.Seed(t.Ply)
		advice.Ask(&r.search, request, parsing(coach.ParseTrial), func(trial coach.Trial, err error) { t.trial, t.failure = trial, err })
	}
}

// showBetter gives the answer of a second try away.
func (r *Replay) showBetter() {
	if r.retry != nil {
		r.tryAgain(r.retry.TurningPoint, true)
	}
}
