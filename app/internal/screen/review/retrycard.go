package review

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

func (s *Screen) tryAgain(ctx app.Context, n coach.Note) {
	s.c.TryAgain(n)
	ui.ScrollToTop()
	ui.FocusWhenDrawn(ctx, board.TabStop)
}

// retryCard draws the last try on the board, and says how it went.
func (s *Screen) retryCard(b *board.Board) app.UI {
	r := s.c.retry
	side := s.side(r.Before.Turn())
	b.OnPick = func(_ app.Context, p game.Point) { s.c.Try(p) }
	outcome, sentence := "open", s.L.T("review.find", side.Name)
	detail := s.L.T("review.was-played", r.Played.Move())
	switch {
	case s.c.search.Running():
		outcome, detail = "checking", s.L.T("coach.checking")
	case r.tried.Line == nil:
	case r.IsFixedBy(r.tried):
		outcome, sentence = "right", s.L.T("review.right")
		if deed := coach.Plan(r.Before, r.tried); deed.Concrete() {
			detail = s.L.T("coach.deed", r.tried.Move(), advice.DrawReason(s.L, &b.View, deed))
		}
		advice.DrawMoves(s.Visit, &b.View, r.Before, advice.Preview(r.tried, 1))
	default:
		again := r.Note
		again.Played = r.tried
		outcome, sentence, detail = "wrong", s.L.T("review.wrong", r.tried.Move()), advice.DrawReason(s.L, &b.View, again.Fault())
		advice.DrawMoves(s.Visit, &b.View, r.Before, advice.Preview(r.tried, 2))
	}
	next := s.c.nextNote()
	onward := &ui.Button{Label: s.L.T("review.answer"), Icon: ui.IconHint, Action: "answer", OnClick: func(ctx app.Context) {
		s.c.Show(r.Ply)
		ui.FocusWhenDrawn(ctx, `[data-action="better-line"]`)
	}}
	if outcome == "right" && next != nil {
		onward = &ui.Button{Label: s.L.T("review.next"), Icon: ui.IconArrow, Action: "next-note", Primary: true, OnClick: func(ctx app.Context) { s.tryAgain(ctx, *next) }}
	}
	return ui.Slot(
		ui.StatusCard(side.Swatch, sentence, detail).DataSet("outcome", outcome),
		ui.Problem(s.L, r.refusal),
		ui.Row(onward).Class("even"),
	)
}
