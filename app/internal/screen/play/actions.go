package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/ui"
)

const (
	iconMore ui.Icon = "M5 11a1 1 0 1 0 0 2a1 1 0 0 0 0-2zM12 11a1 1 0 1 0 0 2a1 1 0 0 0 0-2zM19 11a1 1 0 1 0 0 2a1 1 0 0 0 0-2z"
	iconDraw ui.Icon = "M5 9h14M5 15h14"
	iconCup  ui.Icon = "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a4 4 0 0 0 3.5 4M17 6h3v1a4 4 0 0 1-3.5 4M12 14v6M8 20h8"
)

// actions is the one row of buttons. Where there is no move list, it also steps through the moves.
func (s *Screen) actions() app.UI {
	m := s.c.Match
	return app.Div().Class("actions").Body(
		&ui.Button{Label: s.L.T("play.undo"), Icon: ui.IconUndo, Action: "undo", Repeats: true, Disabled: !m.CanUndo(), OnClick: on(m.Undo)},
		app.Div().Class("slot in-play").Body(
			s.computerButton(),
			ui.When(!s.wide, func() app.UI { return &movelist.Steps{L: s.L, Match: s.match, OnShow: m.Show, Short: true} }),
			s.newLink(s.L.T("table.new"), "new"),
		),
		app.Button().Type("button").Class("button").DataSet("action", "more").DataSet("fold", "more").Aria("haspopup", "dialog").
			OnClick(s.openMore).Body(iconMore.UI(), app.Span().Text(s.L.T("play.more"))),
	)
}

func (s *Screen) newLink(label, action string) app.UI {
	return ui.Link(newgame.Route(s.Game, "").String(), ui.IconPlus, label, action)
}

func (s *Screen) openMore(app.Context, app.Event) { s.c.OpenMore() }

// computerButton stops the computer, lets it go on, or asks it for a hint.
func (s *Screen) computerButton() app.UI {
	switch m := s.c.Match; {
	case m.Thinking():
		return &ui.Button{Label: s.L.T("play.stop"), Icon: ui.IconStop, Action: "stop", OnClick: on(m.Pause)}
	case m.ComputersTurn():
		return &ui.Button{Label: s.L.T("play.go-on"), Icon: ui.IconPlay, Action: "go-on", Primary: true, OnClick: on(m.Resume)}
	default:
		return &ui.Button{
			Label: s.L.T("play.hint"), Icon: ui.IconHint, Action: "hint", Disabled: !m.CanMove() || len(s.Game.Computer.Levels) == 0,
			OnClick: on(s.c.AskForHint),
		}
	}
}

// skipButton is for people who are out of a game that the computers play on.
func (s *Screen) skipButton() app.UI {
	m, label := s.c.Match, s.L.T("table.skip")
	if m.Skipping() {
		label = s.L.T("table.skipping", m.Current().Number())
	}
	return ui.Group(s.L.T("play.choices"),
		&ui.Button{Label: label, Icon: ui.IconLast, Action: "skip", Disabled: m.Skipping(), OnClick: on(m.Skip)},
	).Class("move-choices")
}
