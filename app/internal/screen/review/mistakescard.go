package review

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/saved"
	"sanqi/app/internal/ui"
)

// mistakesCard says what has become of the user's mistakes, or asks whose are to be practised.
func (s *Screen) mistakesCard() app.UI {
	p := s.c.practice
	var claims []app.UI
	for _, seat := range p.unclaimed {
		label := s.Game.Seats(s.L, s.c.end)[seat].Name
		if name := s.c.played.Players()[seat].Name; name != "" {
			label = s.L.T("review.seat", label, name)
		}
		claims = append(claims, &ui.Button{Label: s.L.T("review.claim", label), Action: "claim-" + saved.SeatName(seat), OnClick: func(ctx app.Context) {
			s.c.Claim(seat)
			ui.FocusWhenDrawn(ctx, `[data-action="practise"]`)
		}})
	}
	switch {
	case len(p.open) > 0:
		return ui.Slot(app.Div().Class("review-summary").DataSet("mistakes", len(p.open)).Body(
			app.P().Role("status").Text(s.L.T("review.kept", len(p.open))),
			ui.Link(p.open[0].String(), ui.IconFlag, s.L.T("review.practise"), "practise"),
		))
	case len(claims) > 0:
		return ui.Slot(ui.Notice(ui.Info, s.L.T("review.whose"), claims...))
	case p.known > 0:
		return ui.Slot(app.P().Class("muted").DataSet("mistakes", 0).Text(s.L.T("review.learnt")))
	}
	return ui.Slot()
}
