package replay

import (
	"slices"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/screen/advice"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/coach"
)

// last is the review that was finished last, so that coming back to it is instant.
var last struct {
	request  job.Request
	findings coach.Review
}

// Run has the worker review the game, unless that is the one that it reviewed last.
func (r *Replay) Run(worker job.Worker) {
	r.search.Worker = worker
	r.Restart()
}

// Restart is Run after the review has failed.
func (r *Replay) Restart() {
	definition := r.start().Rules().Board.Definition()
	rules, position := definition.WriteStart(r.start())
	request := job.About(definition.Name, job.Review, rules, position, r.moves...)
	r.failure = nil
	if request == last.request {
		r.findings = last.findings
		return
	}
	if len(r.moves) == 0 {
		return
	}
	advice.Ask(&r.search, request, parsing(coach.ParseReview), func(found coach.Review, err error) {
		r.failure = err
		if err == nil {
			r.findings = found
		}
		if r.isReviewed() {
			last.request, last.findings = request, found
		}
	})
}

// parsing returns a reader of the worker's replies, given one of their texts.
func parsing[T any](parse func(string) (T, error)) func(job.Reply) (T, error) {
	return func(reply job.Reply) (found T, err error) {
		if reply.Stage == job.Failed {
			return found, reply.Err()
		}
		return parse(reply.Text)
	}
}

// Stop ends any search, as the user leaves the game.
func (r *Replay) Stop() { r.search.Stop() }

func (r *Replay) isReviewed() bool { return r.findings.Done == 100 }

func (r *Replay) isWorking() bool { return len(r.moves) > 0 && !r.isReviewed() && r.failure == nil }

// chances returns that of the first side at each ply. They are even until the worker has found them.
func (r *Replay) chances() []int {
	chances := slices.Clone(r.findings.Chances)
	if chances == nil {
		return slices.Repeat([]int{coach.Full / 2}, r.End().Ply()+1)
	}
	for len(chances) <= r.End().Ply() {
		chances = append(chances, finalChance(r.End().Result(), chances[len(chances)-1]))
	}
	return chances
}

// finalChance returns the chance that follows another when a game is given up, or agreed to be drawn.
func finalChance(result game.Result, before int) int {
	switch {
	case !result.Over:
		return before
	case result.Drawn:
		return coach.Full / 2
	case result.Winner == game.First:
		return coach.Full
	}
	return 0
}

// percentOf returns the chance of a side at a ply.
func (r *Replay) percentOf(side game.Side, ply int) int {
	percent := (100*r.chances()[ply] + coach.Full/2) / coach.Full
	if !r.Line()[ply].Result().Over {
		percent = min(max(percent, 1), 99)
	}
	if side == game.First {
		return percent
	}
	return 100 - percent
}

// sideOf returns the side for which an army played.
func (r *Replay) sideOf(army junqi.Colour) game.Side { return r.End().State().(junqi.State).Side(army) }

// points returns the turning points. With a Viewer, they are that army's own and those at which any army goes out.
func (r *Replay) points() []coach.TurningPoint {
	return slices.DeleteFunc(slices.Clone(r.findings.Points), func(p coach.TurningPoint) bool {
		return r.Viewer != junqi.Nobody && p.Army != r.Viewer && p.Verdict != coach.FlagTaken && p.Verdict != coach.GoesOut
	})
}

// point returns the turning point that is on the board or is being tried again, if there is one.
func (r *Replay) point() (coach.TurningPoint, bool) {
	if r.retry != nil {
		return r.retry.TurningPoint, true
	}
	for _, p := range r.points() {
		if p.Ply == r.Ply() {
			return p, true
		}
	}
	return coach.TurningPoint{}, false
}

// nextPoint returns the ply of the next turning point, and after the last one that of the first. It reports whether there is any.
func (r *Replay) nextPoint() (ply int, ok bool) {
	points, from := r.points(), r.Ply()
	if len(points) == 0 {
		return 0, false
	}
	if r.retry != nil {
		from = r.retry.Ply
	}
	next := slices.IndexFunc(points, func(p coach.TurningPoint) bool { return p.Ply > from })
	return points[max(next, 0)].Ply, true
}
