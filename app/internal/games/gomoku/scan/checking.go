package scan

import (
	"cmp"
	"fmt"
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

const iconCorners ui.Icon = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"

var unsure = board.Marker{Class: "unsure"}

// uses are the screens that can take the position.
var uses = []struct {
	screen, label, action string
	icon                  ui.Icon
}{
	{page.Analysis, "scan.analyse", "analyse", ui.IconAnalyse},
	{page.New, "scan.play", "play-from-here", ui.IconPlay},
	{page.Judge, "scan.judge", "judge", ui.IconBoard},
}

// checking shows the result over the picture.
func (s *Screen) checking() app.UI {
	r := s.c.result
	return ui.Stage(
		&board.Board{L: s.L, View: s.view(), Cycles: true, OnPick: func(_ app.Context, p game.Point) { s.c.Correct(p) }},
		s.findings(),
		s.useLinks(),
		ui.Row(
			ui.When(s.c.HasPicture(), func() app.UI {
				return &ui.Button{Label: s.L.T("scan.corners"), Icon: iconCorners, Action: "corners", OnClick: s.step(s.c.PlaceCorners)}
			}),
			&ui.Button{Label: s.L.T("scan.swap"), Icon: ui.IconSwap, Action: "swap-colours", OnClick: ui.Do(s.c.SwapColours)},
		).Class("even"),
		s.sources("scan.another"),
		ui.Problem(s.L, s.c.problem),
	).Class("scan").DataSet("position", r.Stones)
}

func (s *Screen) view() board.View {
	r := s.c.result
	b := r.board()
	v := look.Board(s.L, &b)
	v.Backdrop += fmt.Sprintf(`<image href="%s" width="%d" height="%[2]d"/>`, html.EscapeString(r.Picture), b.Size())
	v.Mark(unsure, s.L.T("scan.unsure-point"), r.Unsure...)
	return v
}

// findings says how far the result can be trusted, and what it holds.
func (s *Screen) findings() app.UI {
	r := s.c.result
	b := r.board()
	var text string
	tone := ui.Warning
	switch {
	case r.Doubtful:
		text = s.L.T("scan.doubtful")
	case len(r.Unsure) > b.Size():
		text = s.L.T("scan.many-unsure", len(r.Unsure))
	case len(r.Unsure) > 0:
		text = s.L.T("scan.unsure", len(r.Unsure))
	case r.fault() != nil:
		text = s.L.Explain(r.fault())
	case !r.isEven():
		text = s.L.T("scan.uneven")
	default:
		tone, text = ui.Info, s.L.T("scan.sure")
	}
	counts := s.L.T("scan.counts", b.Size(), b.Count(gomoku.Black), b.Count(gomoku.White))
	if !r.isOver() {
		counts = s.L.T("scan.to-move", counts, look.Figure(s.L, b.Turn()).Name)
	}
	return app.Div().Class("scan-findings").Aria("live", "polite").Body(app.P().Text(counts), ui.Notice(tone, text))
}

// useLinks lead on with the position. The screen from which the user came stands out.
func (s *Screen) useLinks() app.UI {
	r, wanted := s.c.result, cmp.Or(s.Route.Get("for"), s.Game.Path(page.Analysis))
	var links []app.UI
	for _, use := range uses {
		path := s.Game.Path(use.screen)
		if use.screen == page.Judge || r.fault() == nil {
			link := ui.Link(nav.To(path).With("p", r.Stones).String(), use.icon, s.L.T(use.label), use.action)
			links = append(links, link.Class(ui.ClassIf(path == wanted, "primary")))
		}
	}
	return ui.Row(links...).Class("even")
}
