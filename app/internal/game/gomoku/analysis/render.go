package analysis

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/game/gomoku/records"
	"sanqi/app/internal/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/session"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	n, state := s.session.Node(), s.state()
	if s.ctx == nil { // not mounted, so not yet thinking
		s.study.of = state
	}
	b := &board.Board{
		L: s.L, View: look.Node(s.L, n), Placing: look.Piece(state, state.Turn()),
		Aimed: true, OnAim: func(_ app.Context, p game.Point) { s.touched = &p },
	}
	if !n.Result().Over {
		b.OnPick = s.pick
	}
	s.drawStudy(&b.View)
	var foul string
	if s.touched != nil {
		foul = look.Foul(s.L, &b.View, state, *s.touched)
	}
	return ui.Stage(
		b,
		s.status(),
		ui.When(foul != "", func() app.UI { return ui.Notice(ui.Error, foul) }),
		ui.Problem(s.L, s.problem),
		ui.When(s.study.job != nil || len(s.study.Values) > 0, s.lines),
		ui.When(s.line != nil, s.lineSteps),
		s.engineRow(),
		&movelist.History{L: s.L, Tree: func() *game.Tree { return s.session.Tree }, OnGoto: s.show},
		s.editing(),
		s.notices(),
		ui.Link(s.back.String(), ui.IconLeft, s.L.T("coach.back"), "leave"),
		ui.Fold("more", s.L.T("play.more"), s.more()...),
		ui.When(s.writing, s.commentDialog),
	)
}

func (s *Screen) notices() app.UI {
	return ui.Slot(
		screen.StorageWarning(s.L),
		ui.When(s.session.Copied, func() app.UI { return ui.Notice(ui.Info, s.L.T("play.copied")) }),
		ui.When(s.copied && s.session.ID() != "", func() app.UI { return app.P().Class("muted").Text(s.L.T("analysis.copied")) }),
	)
}

func (s *Screen) more() []app.UI {
	var rules []app.UI
	for rule := range gomoku.Renju + 1 {
		rules = append(rules, &ui.Choice{
			Hook: "rule", Value: rule.String(), Label: s.L.T("rule." + rule.String()),
			Chosen: s.state().Rule() == rule, OnChoose: func(app.Context) { s.setRule(rule) },
		})
	}
	return []app.UI{
		ui.Segments(s.L.T("play.rule"), rules...),
		&ui.Entry{Name: "move", Label: s.L.T("play.type"), Placeholder: s.L.T("play.type"), Button: s.L.T("play.enter"), OnSubmit: func(_ app.Context, text string) bool {
			return s.play(strings.Fields(strings.ToLower(text))...)
		}},
		app.Div().Class("tools").Body(
			&records.Import{L: s.L, Open: s.open},
			&records.Export{L: s.L, Session: func() *session.Session { return s.session }},
			&ui.Button{Label: s.L.T("ui.copy-link"), Icon: ui.IconLink, Action: "copy-link", OnClick: func(ctx app.Context) {
				ui.Copy(ctx, s.L, nav.Link(s.session.Link(Path)))
			}},
			ui.Link(s.session.Route("/gomoku/review").String(), ui.IconReview, s.L.T("review.title"), "review"),
		),
	}
}

// setRule opens the same moves under another rule, as a game of its own, unless
// that makes one of them illegal.
func (s *Screen) setRule(rule gomoku.Rule) {
	if rule == s.state().Rule() {
		return
	}
	saved, start := s.copyOf(s.session), s.session.Tree.Root().State().(gomoku.State)
	saved.Setup = session.GomokuSetup(start.Board(), start.Turn(), rule)
	changed, err := session.New(saved)
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		s.problem = d.At(0, 0) // its column is in a text that the user never saw
		return
	}
	s.session, s.problem, s.deleted = changed, nil, ""
	s.readdress()
	s.settle()
}
