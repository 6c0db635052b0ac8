package play

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/match"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	s.c.KeepForm() // a game's fields change its Draft themselves, and each change is drawn
	if f := s.c.Form; f != nil && f.Preparation != nil {
		return s.preparation(f.Preparation)
	}
	return s.stage()
}

func (s *Screen) stage() app.UI {
	c, m := s.c, s.c.Match
	scene := c.table.Scene(s.Visit, m)
	defer s.sound(scene)
	over, reviewed := m.Current().Result().Over, s.Game.Has(page.Review)
	return ui.Stage(
		app.Div().Class("covering").Body(s.forgetting(s.board(scene.Board)), ui.When(m.Covered(), s.cover)),
		s.status(scene.Detail),
		ui.When(scene.Alert != "", func() app.UI { return ui.Notice(ui.Error, scene.Alert) }),
		s.notices(),
		ui.When(over && reviewed, func() app.UI { return screen.ReviewLink(s.Game, m, s.L.T("review.open"), "review").Class("primary") }),
		ui.Row(
			&ui.Button{Label: s.L.T("play.undo"), Icon: ui.IconUndo, Action: "undo", Repeats: true, Disabled: !m.CanUndo(), OnClick: on(m.Undo)},
			s.computerButton(),
			&ui.Button{Label: s.L.T("play.new"), Icon: ui.IconPlus, Action: "new", Primary: over && !reviewed, OnClick: on(c.OpenForm)},
		).Class("even"),
		ui.Row(scene.Switches...).Class("switches-row"),
		ui.When(scene.Warning != "", func() app.UI { return ui.Notice(ui.Warning, scene.Warning) }),
		ui.Slot(scene.Key),
		ui.Slot(scene.SeatNotes...),
		ui.Slot(scene.Dialog),
		s.players(),
		&movelist.List{L: s.L, Game: s.Game, Match: func() *match.Match { return c.Match }, OnShow: m.Show},
		ui.Fold("more", s.L.T("play.more"), s.more(scene)...),
		ui.When(c.Form != nil, s.formDialog),
		ui.When(c.Resigning, s.resignDialog),
		ui.When(m.Awaited() != nil, s.takeBackDialog),
	)
}

// board adds to a game's own drawing what every game has: the hint, and taps.
func (s *Screen) board(b *board.Board) app.UI {
	if s.c.Match.CanMove() {
		b.OnPick = func(_ app.Context, p game.Point) {
			if s.c.Pick(p); s.c.Match.Covered() {
				s.focusBoard()
			}
		}
	}
	for name := range strings.SplitSeq(s.c.Match.Hint(), "-") {
		if p, ok := game.ParsePoint(name); ok && b.View.Contains(p) {
			b.View.Mark(board.Hint, s.L.T("board.hint"), p)
		}
	}
	return b
}

// more holds what a newcomer need not see.
func (s *Screen) more(scene page.Scene) []app.UI {
	m := s.c.Match
	var tools []app.UI
	if scene.Tools != nil {
		tools = scene.Tools(s.open)
	}
	return []app.UI{
		s.forgetting(screen.MoveEntry(s.L, s.c.Type)),
		app.Div().Class("tools").Body(
			&ui.Button{Label: s.L.T("play.resign"), Icon: ui.IconFlag, Action: "resign", Disabled: !m.CanResign(), OnClick: on(s.c.AskToResign)},
			s.myGamesLink("games"),
			screen.CopyLinkButton(s.L, m, s.c.path()),
			ui.Slot(tools...),
			ui.When(m.HasSecrets(), func() app.UI { return app.P().Class("muted no-link").Text(s.L.T("play.no-link")) }),
		),
	}
}

func (s *Screen) myGamesLink(action string) app.UI {
	return ui.Link(nav.To(screen.MyGames).String(), ui.IconList, s.L.T("games.title"), action)
}

func (s *Screen) notices() app.UI {
	m := s.c.Match
	return ui.Slot(
		ui.Problem(s.L, s.c.Refusal()),
		ui.Problem(s.L, s.c.Problem),
		ui.When(m.Copied(), func() app.UI {
			return ui.Notice(ui.Info, s.L.T("play.copied"), &ui.Button{Label: s.L.T("ui.close"), Action: "dismiss", OnClick: on(m.ForgetCopied)})
		}),
		ui.When(m.Assisted(), func() app.UI {
			return app.P().Class("assisted").DataSet("assisted", true).Body(app.Strong().Text(s.L.T("play.assisted")), app.Span().Text(s.L.T("play.assisted-why")))
		}),
		ui.When(m.SecretsWereShown(), func() app.UI { return ui.Notice(ui.Warning, s.L.T("play.exposed")) }),
		ui.When(s.c.Linked, s.linkNotice),
	)
}

func (s *Screen) linkNotice() app.UI {
	actions := []app.UI{&ui.Button{Label: s.L.T("play.keep"), Action: "keep", OnClick: func(app.Context) { s.open(s.c.Match, nil) }}}
	if s.c.HasOwnGame {
		actions = append(actions, ui.Link(nav.To(s.c.path()).String(), "", s.L.T("play.back-to-mine"), "mine"))
	}
	return ui.Notice(ui.Info, s.L.T("play.linked"), actions...)
}
