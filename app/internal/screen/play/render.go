package play

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/session"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	if f := s.form; f != nil && f.preparing != nil {
		return ui.Slot(f.preparing.preparation(s.L, s.start, s.closeForm))
	}
	scene := s.table.Scene(s.L, s.session)
	b := scene.Board
	if s.personsTurn() {
		b.OnPick = s.pick
	}
	for name := range strings.SplitSeq(s.opponent.hint, "-") {
		if p, ok := game.ParsePoint(name); ok {
			b.View.Mark(board.Hint, s.L.T("board.hint"), p)
		}
	}
	over := s.session.Node().Result().Over
	return ui.Stage(
		app.Div().Class("covering").Body(b, ui.Slot(scene.Cover)),
		s.status(scene.Detail),
		ui.When(scene.Alert != "", func() app.UI { return ui.Notice(ui.Error, scene.Alert) }),
		s.notices(),
		ui.When(over && reviewed(s.session), func() app.UI { return reviewLink(s.session, s.L.T("review.open"), "review").Class("primary") }),
		ui.Row(
			&ui.Button{Label: s.L.T("play.undo"), Icon: ui.IconUndo, Action: "undo", Disabled: s.session.UndoTarget() == nil, OnClick: s.undo},
			s.opponentButton(),
			&ui.Button{Label: s.L.T("play.new"), Icon: ui.IconPlus, Action: "new", Primary: over && !reviewed(s.session), OnClick: func(app.Context) { s.problem = s.openForm("") }},
		).Class("even"),
		ui.Row(s.table.Switches(s.L)...).Class("switches-row"),
		ui.Slot(scene.Key),
		s.seats(),
		&movelist.History{L: s.L, Tree: func() *game.Tree { return s.session.Tree }, OnGoto: s.show},
		ui.Fold("more", s.L.T("play.more"), s.more(over)...),
		ui.When(s.form != nil, s.formDialog),
		ui.When(s.resigning, s.resignDialog),
	)
}

// more holds what a newcomer need not see.
func (s *Screen) more(over bool) []app.UI {
	return []app.UI{
		&ui.Entry{Name: "move", Label: s.L.T("play.type"), Placeholder: s.L.T("play.type"), Button: s.L.T("play.enter"), OnSubmit: s.typed},
		app.Div().Class("tools").Body(
			&ui.Button{Label: s.L.T("play.resign"), Icon: ui.IconFlag, Action: "resign", Disabled: over || s.covered(), OnClick: s.askToResign},
			ui.Link(nav.To("/games").String(), ui.IconList, s.L.T("games.title"), "games"),
			&ui.Button{Label: s.L.T("ui.copy-link"), Icon: ui.IconLink, Action: "copy-link", Disabled: s.session.Secret(), OnClick: func(ctx app.Context) {
				ui.Copy(ctx, s.L, nav.Link(s.session.Link(Path(s.Game))))
			}},
			ui.Slot(s.table.Tools(s.L, s.session, s.open)...),
		),
	}
}

func (s *Screen) typed(_ app.Context, text string) bool {
	move := strings.ToLower(strings.Join(strings.Fields(text), ""))
	resigns := move == game.Resign(game.First) || move == game.Resign(game.Second) // that has a button, for one's own side
	return move != "" && !resigns && !s.session.ComputersTurn() && !s.covered() && s.play(move)
}

// status says and announces how the game stands.
func (s *Screen) status(report string) app.UI {
	n := s.session.Node()
	state, result := n.State(), n.Result()
	swatch, sentence, detail := look.Emblem(state, state.Turn()), s.turnSentence(), cmp.Or(report, s.lastMove())
	if result.Over {
		swatch, sentence, detail = look.Emblem(state, result.Winner), look.Outcome(s.L, state, result), s.L.T(result.Reason)
	}
	if result.Drawn {
		swatch = ""
	}
	if s.opponent.hint != "" {
		detail = s.L.T("play.hinted", s.opponent.hint)
	}
	card := ui.StatusCard(swatch, sentence, detail).DataSet("moves", n.Ply())
	switch {
	case result.Drawn:
		card.Class("decisive").DataSet("result", "draw")
	case result.Over:
		card.Class("decisive").DataSet("result", [...]string{"first", "second"}[result.Winner])
	case s.opponent.job != nil:
		card.DataSet("thinking", true)
	}
	return card
}

func (s *Screen) turnSentence() string {
	state := s.session.Node().State()
	side := look.Side(s.L, state, state.Turn())
	switch {
	case s.session.ComputersTurn() && s.opponent.paused:
		return s.L.T("play.paused")
	case s.session.ComputersTurn():
		return s.L.T("play.thinking")
	case s.session.Level > 0:
		return s.L.T("play.your-move", side)
	case s.session.Players[state.Turn()] != "":
		return s.L.T("play.player-to-move", side, s.session.Players[state.Turn()])
	}
	return s.L.T("play.to-move", side)
}

func (s *Screen) lastMove() string {
	n := s.session.Node()
	if n.Parent() == nil {
		return look.Variant(s.L, n.State())
	}
	return s.L.T("play.played", n.Ply(), look.Side(s.L, n.State(), n.Side()), look.Move(s.L, n))
}

func (s *Screen) notices() app.UI {
	return ui.Slot(
		ui.Problem(s.L, s.refusal),
		ui.Problem(s.L, s.problem),
		screen.StorageWarning(s.L, ui.Link(nav.To("/games").String(), ui.IconList, s.L.T("games.title"), "rescue")),
		ui.When(s.session.Copied, func() app.UI {
			return ui.Notice(ui.Info, s.L.T("play.copied"),
				&ui.Button{Label: s.L.T("ui.close"), Action: "dismiss", OnClick: func(app.Context) { s.session.Copied = false }})
		}),
		ui.When(s.session.Exposed(), func() app.UI { return ui.Notice(ui.Warning, s.L.T("play.exposed")) }),
		ui.When(s.linked, s.linkNotice),
	)
}

func (s *Screen) linkNotice() app.UI {
	actions := []app.UI{&ui.Button{Label: s.L.T("play.keep"), Action: "keep", OnClick: func(app.Context) { s.open(s.session, nil) }}}
	if session.InProgress(s.Game) != "" {
		actions = append(actions, ui.Link(nav.To(Path(s.Game)).String(), "", s.L.T("play.back-to-mine"), "mine"))
	}
	return ui.Notice(ui.Info, s.L.T("play.linked"), actions...)
}
