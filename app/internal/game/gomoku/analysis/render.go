package analysis

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/game/gomoku/look"
	"sanqi/app/internal/game/gomoku/records"
	"sanqi/app/internal/match"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
)

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	if s.ctx == nil { // not mounted, so not yet thinking
		s.search.of = s.state()
	}
	b, foul := s.touch.Draw(s.L, s.study.Current())
	if s.study.CanAdd() {
		b.OnPick = s.pick
	}
	s.drawSearch(&b.View)
	return ui.Stage(
		b,
		s.status(),
		ui.When(foul != "", func() app.UI { return ui.Notice(ui.Error, foul) }),
		ui.Problem(s.L, s.problem),
		ui.When(s.search.job != nil || len(s.search.Values) > 0, s.lines),
		ui.When(s.line != nil, s.lineSteps),
		s.engineRow(),
		&movelist.List{L: s.L, Game: s.Game, Match: s.match, OnShow: s.show},
		s.editing(),
		s.notices(),
		ui.Link(s.back.String(), ui.IconLeft, s.L.T("coach.back"), "leave"),
		ui.Fold("more", s.L.T("play.more"), s.more()...),
		ui.When(s.writing, s.commentDialog),
	)
}

func (s *Screen) notices() app.UI {
	recorded := records.Outcome(s.Visit, s.study.Match)
	return ui.Slot(
		ui.When(recorded != "", func() app.UI { return ui.Notice(ui.Info, recorded) }),
		ui.When(s.study.Copied(), func() app.UI { return ui.Notice(ui.Info, s.L.T("play.copied")) }),
		ui.When(s.study.IsCopy && s.study.ID() != "", func() app.UI { return app.P().Class("muted").Text(s.L.T("analysis.copied")) }),
	)
}

func (s *Screen) more() []app.UI {
	return []app.UI{
		look.RuleChoice(s.L, s.state().Rule(), s.setRule),
		screen.MoveEntry(s.L, func(text string) bool { return s.play(strings.Fields(strings.ToLower(text))...) }),
		app.Div().Class("tools").Body(
			&records.Import{L: s.L, Game: s.Game, Open: s.open},
			&records.Export{L: s.L, Match: s.match},
			screen.CopyLinkButton(s.L, s.match(), Path),
			screen.ReviewLink(s.Game, s.match(), s.L.T("review.title"), "review"),
		),
	}
}

func (s *Screen) match() *match.Match { return s.study.Match }
