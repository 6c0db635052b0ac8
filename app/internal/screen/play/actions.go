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
	c := s.c
	return app.Div().Class("actions").Body(
		&ui.Button{Label: s.L.T("play.undo"), Icon: ui.IconUndo, Action: "undo", Repeats: true, Disabled: !c.CanUndo(), OnClick: ui.Do(c.Undo)},
		app.Div().Class("slot in-play").Body(
			s.computerButton(),
			ui.When(!s.wide, func() app.UI { return &movelist.Steps{L: s.L, Branch: s.branch, OnShow: s.show, Short: true} }),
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
	switch c := s.c; {
	case c.Thinking():
		return &ui.Button{Label: s.L.T("play.stop"), Icon: ui.IconStop, Action: "stop", OnClick: ui.Do(c.StopThinking)}
	case c.Client.ComputersTurn():
		return &ui.Button{Label: s.L.T("play.go-on"), Icon: ui.IconPlay, Action: "go-on", Primary: true, OnClick: ui.Do(c.GoOn)}
	default:
		return &ui.Button{Label: s.L.T("play.hint"), Icon: ui.IconHint, Action: "hint", Disabled: !c.Client.CanMove(), OnClick: ui.Do(c.AskForHint)}
	}
}

// skipButton is for people who are out of a game that the computers play on.
func (s *Screen) skipButton() app.UI {
	h, label := s.c.host, s.L.T("table.skip")
	if h.Skipping() {
		label = s.L.T("table.skipping", s.c.Client.Current().Number())
	}
	return ui.Group(s.L.T("play.choices"),
		&ui.Button{Label: label, Icon: ui.IconLast, Action: "skip", Disabled: h.Skipping(), OnClick: ui.Do(h.Skip)},
	).Class("move-choices")
}
