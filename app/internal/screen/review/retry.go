package review

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// A retry is a second try at a bad move.
type retry struct {
	coach.Note
	tried   coach.Value // has no Line before the first try
	refusal error
}

func (s *Screen) tryAgain(ctx app.Context, n coach.Note) {
	s.show(n.Ply - 1)
	s.retry = &retry{Note: n}
	ui.ScrollToTop()
	ui.FocusWhenDrawn(ctx, board.TabStop)
}

func (s *Screen) try(_ app.Context, p game.Point) {
	r, move := s.retry, p.String()
	if r == nil {
		return
	}
	s.stop()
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
	s.job = advice.Try(s.ctx, s.Game, coach.Free(r.Before), move, func(v coach.Value, err error) { s.job, r.tried, r.refusal = nil, v, err })
}

// retryCard draws the last try on the board, and says how it went.
func (s *Screen) retryCard(b *board.Board) app.UI {
	r := s.retry
	side := s.side(r.Before.Turn())
	b.OnPick = s.try
	outcome, sentence := "open", s.L.T("review.find", side.Name)
	detail := s.L.T("review.was-played", r.Played.Move())
	switch {
	case s.job != nil:
		outcome, detail = "checking", s.L.T("coach.checking")
	case r.tried.Line == nil:
	case r.Mends(r.tried):
		outcome, sentence = "right", s.L.T("review.right")
		if deed := coach.Plan(r.Before, r.tried); deed.Concrete() {
			detail = s.L.T("coach.deed", r.tried.Move(), advice.Show(s.L, &b.View, deed))
		}
		advice.Draw(s.Visit, &b.View, r.Before, advice.Forced(r.tried, 1))
	default:
		again := r.Note
		again.Played = r.tried
		outcome, sentence, detail = "wrong", s.L.T("review.wrong", r.tried.Move()), advice.Show(s.L, &b.View, again.Fault())
		advice.Draw(s.Visit, &b.View, r.Before, advice.Forced(r.tried, 2))
	}
	next := s.find(func(n coach.Note) bool { return n.Ply > r.Ply })
	onward := &ui.Button{Label: s.L.T("review.answer"), Icon: ui.IconHint, Action: "answer", OnClick: func(ctx app.Context) {
		s.show(r.Ply)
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
