package replay

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/coach"
)

var turningMarker = board.Marker{Class: "turning"}

// card tells of the position on the board, and marks there what it speaks of.
func (s *Screen) card(display *playing.Display, b *board.Board) app.UI {
	var status app.HTMLDiv
	var button app.UI
	switch point, isTurning := s.replay.point(); {
	case s.replay.retry != nil:
		status, button = s.retryStatus(display, b)
	case isTurning:
		status, button = s.pointStatus(point, display, &b.View)
	default:
		status = s.plainStatus(display)
	}
	return app.Div().Class("replay-card").Body(status.DataSet("moves", s.replay.Ply()), ui.Slot(button))
}

// plainStatus tells of the move on the board, or of the result.
func (s *Screen) plainStatus(display *playing.Display) app.HTMLDiv {
	l, now, end := s.L, s.replay.Current(), s.replay.End()
	if end.Declared() && end.IsNumbered() { // an agreed draw is no move to count
		end = end.Before()
	}
	switch result := now.Result(); {
	case result.Over:
		return ui.StatusCard("", s.Game.Outcome(l, now.View(), result), s.Game.Why(l, now.View(), result))
	case now.Ply() == 0:
		return ui.StatusCard("", l.T("four.start", end.Number()), cmp.Or(s.played.Name(), screen.Opponents(l, s.played), s.Game.Variant(l, now.View())))
	}
	heading := l.T("four.move-of", now.Number(), end.Number())
	if standing := s.standing(); standing != "" {
		heading += " · " + standing
	}
	return ui.StatusCard("", heading, display.Latest(l))
}

func (s *Screen) heading(p coach.TurningPoint) string {
	heading := s.L.T("turning."+string(p.Verdict), look.Army(s.L, p.Army))
	if p.Verdict == coach.Mistake {
		return s.L.T("replay.with-move", heading, s.replay.moves[p.Ply-1])
	}
	return heading
}

// pointStatus says why the move on the board is a turning point. A mistake also has a button.
func (s *Screen) pointStatus(p coach.TurningPoint, display *playing.Display, v *board.View) (status app.HTMLDiv, button app.UI) {
	l, r, now := s.L, s.replay, s.replay.Current()
	if playing.IsMove(now) {
		v.Mark(turningMarker, l.T("replay.marked"), display.View.Last.Move().To)
	}
	heading, detail := s.heading(p), display.Latest(l)
	switch side := r.sideOf(p.Army); p.Verdict {
	case coach.Mistake:
		detail = s.offerBetter(p, v)
		button = &ui.Button{Label: l.T("replay.try-it"), Action: "try-again", OnClick: s.retrier(p, true)}
	case coach.BadLuck:
		detail = l.T("coach.sentences", detail, l.T("replay.risk", look.Army(l, p.Army), p.Risk))
	case coach.BadFlip:
		detail = l.T("coach.sentences", detail, l.T("replay.sound-flip"))
	case coach.Setback:
		detail = l.T("coach.sentences", detail, l.T("replay.falls", r.percentOf(side, p.Ply-1), r.percentOf(side, p.Ply)))
	case coach.FlagTaken, coach.GoesOut:
		if result := now.Result(); result.Over && display.View.Rules.Board.Teams {
			heading, detail = s.Game.Outcome(l, now.View(), result), s.Game.Why(l, now.View(), result)
		}
	}
	return ui.StatusCard("", heading, detail).Class("decisive").DataSet("turning", string(p.Verdict)), button
}

// offerBetter marks the better move of a mistake, and returns what speaks for it.
func (s *Screen) offerBetter(p coach.TurningPoint, v *board.View) string {
	markMove(v, p.Better, board.Hint, s.L.T("review.better"))
	text := s.L.T("replay.better", p.Better.String(), look.Army(s.L, p.Army), p.Possible, p.Played)
	if p.Reason == (coach.Reason{}) {
		return text
	}
	return s.L.T("coach.sentences", text, p.Reason.Sentence())
}

func markMove(v *board.View, m junqi.Move, marker board.Marker, label string) {
	v.Mark(marker, label, m.From)
	if !m.IsFlip() {
		v.Mark(marker, label, m.To)
	}
}

func (s *Screen) retrier(p coach.TurningPoint, showsBetter bool) func(app.Context) {
	return func(ctx app.Context) {
		s.replay.tryAgain(p, showsBetter)
		ui.ScrollToTop()
		ui.FocusWhenDrawn(ctx, board.TabStop)
	}
}

// retryStatus lets the board take a move, and says how the last try went.
func (s *Screen) retryStatus(display *playing.Display, b *board.Board) (status app.HTMLDiv, button app.UI) {
	l, r, t := s.L, s.replay, s.replay.retry
	b.OnPick = func(_ app.Context, p game.Point) { r.pick(p) }
	army := look.Army(l, t.Army)
	outcome, heading, detail := "open", l.T("review.find", army), l.T("replay.as-known", r.moves[t.Ply-1], army)
	if t.showsBetter && t.tried == "" {
		heading, detail = l.T("replay.try-better", t.Better.String()), s.offerBetter(t.TurningPoint, &b.View)
		display.MarkAdvice(&b.View, t.Better.String())
	}
	if tried, ok := junqi.ParseMove(t.tried); ok {
		markMove(&b.View, tried, turningMarker, l.T("replay.marked-try"))
	}
	tally := l.T("replay.tried", t.tried, t.trial.Percent, t.Played)
	switch {
	case t.failure != nil:
		detail = l.Explain(t.failure)
	case t.tried == "":
		detail = cmp.Or(t.selection.Alert(l), detail)
	case r.search.Running():
		outcome, detail = "checking", l.T("coach.checking")
	case t.trial.Mends:
		outcome, heading, detail = "right", l.T("review.right"), tally
	default:
		outcome, heading, detail = "wrong", l.T("replay.not-that", t.tried), tally
	}
	if !t.showsBetter || t.tried != "" && t.tried != t.Better.String() {
		button = &ui.Button{Label: l.T("replay.answer"), Action: "answer", OnClick: func(ctx app.Context) {
			r.showBetter()
			ui.FocusWhenDrawn(ctx, board.TabStop)
		}}
	}
	return ui.StatusCard("", heading, detail).DataSet("outcome", outcome), button
}
