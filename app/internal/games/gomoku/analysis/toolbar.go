package analysis

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/explore"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/screen/setup"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

const (
	iconStones   ui.Icon = "M9 5a5 5 0 1 0 0 10a5 5 0 0 0 0-10zM14 9.1a5 5 0 1 1-3.9 5.8"
	iconPass     ui.Icon = "M5 6l7 6l-7 6M12 6l7 6l-7 6"
	iconTurn     ui.Icon = "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13"
	iconMirror   ui.Icon = "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z"
	iconFlip     ui.Icon = "M3 12h18M7 8l10-5v5zM7 16l10 5v-5z"
	iconTriangle ui.Icon = "M12 5l8 14H4z"
	iconLeaveOut ui.Icon = "M12 4a8 8 0 1 0 0 16a8 8 0 0 0 0-16zM6.5 17.5l11-11"
)

var pens = []struct {
	name, label string
	icon        ui.Icon
}{
	{labelPen, "tool.label", "M6 20l6-16l6 16M8.2 14.5h7.6"},
	{"triangle", "shape.triangle", iconTriangle},
	{"square", "shape.square", "M5 5h14v14H5z"},
	{"circle", "shape.circle", "M12 5a7 7 0 1 0 0 14a7 7 0 0 0 0-14z"},
	{"cross", "shape.cross", ui.IconClose},
}

var transforms = []struct {
	name string
	icon ui.Icon
	explore.Transform
}{
	{"clockwise", iconTurn, explore.Transform{Symmetry: gomoku.TurnClockwise}},
	{"mirror", iconMirror, explore.Transform{Symmetry: gomoku.MirrorLeftRight}},
	{"flip", iconFlip, explore.Transform{Symmetry: gomoku.MirrorUpDown}},
	{"left", ui.IconLeft, explore.Transform{Shift: game.Point{Col: -1}}},
	{"up", ui.IconUp, explore.Transform{Shift: game.Point{Row: 1}}},
	{"down", ui.IconDown, explore.Transform{Shift: game.Point{Row: -1}}},
	{"right", ui.IconRight, explore.Transform{Shift: game.Point{Col: 1}}},
}

func (s *Screen) toolButton(t tool, icon ui.Icon) app.UI {
	return &ui.Button{Label: s.L.T("tool." + string(t)), Icon: icon, Action: string(t), OnClick: func(ctx app.Context) {
		s.c.openTool(t)
		ui.ScrollToTop()
		ui.FocusWhenDrawn(ctx, ".tool-bar button")
	}}
}

func (s *Screen) toolBar() app.UI {
	var controls []app.UI
	switch s.c.tool {
	case marking:
		for _, pen := range pens {
			controls = append(controls, &ui.Choice{
				Hook: "pen", Value: pen.name, Picture: pen.icon.Markup(), Spoken: s.L.T(pen.label),
				Chosen: s.c.pen == pen.name, OnChoose: func(app.Context) { s.c.pen = pen.name },
			})
		}
	case turning:
		for _, t := range transforms {
			controls = append(controls, &ui.Button{
				Label: s.L.T("turn." + t.name), Icon: t.icon, IconOnly: true, Repeats: true, Action: "turn-" + t.name,
				OnClick: func(app.Context) { s.c.Transform(t.Transform) },
			})
		}
	case leaving, settingUp:
	}
	done := func(ctx app.Context) {
		s.c.tool = ""
		ui.FocusWhenDrawn(ctx, board.TabStop)
	}
	return app.Div().Class("tool-bar").Body(
		ui.When(controls != nil, func() app.UI { return ui.Group(s.L.T("tool."+string(s.c.tool)), controls...) }),
		ui.When(s.c.tool == settingUp, s.brushes),
		ui.When(s.c.tool != settingUp, func() app.UI { return app.P().Class("muted").Text(s.L.T("tool-note." + string(s.c.tool))) }),
		ui.When(s.c.tool == settingUp, s.turnChoice),
		&ui.Button{Label: s.L.T("analysis.done"), Primary: true, Action: "tool-done", OnClick: done},
		&ui.Layer{OnBack: done},
	)
}

func (s *Screen) brushes() app.UI {
	return setup.Brushes(s.L, []string{gomoku.Black.String(), gomoku.White.String()}, gomoku.StoneOf(s.c.state().Turn()).String(), &s.c.brush)
}

// turnChoice is a button, and not a choice of two, to leave room for Done beside it.
func (s *Screen) turnChoice() app.UI {
	other := s.c.state().Turn().Other()
	return &ui.Button{
		Label: s.L.T("tool.give-turn", look.Figure(s.L, other).Name), Action: "give-turn",
		OnClick: func(app.Context) { s.c.SetTurn(other) },
	}
}

// useTool gives the board to a tool that takes points.
func (s *Screen) useTool(b *board.Board) {
	if !s.c.toolTakesPoints() {
		return
	}
	b.OnPick, b.OnAim, b.Placing, b.Aimed = s.pick, nil, "", false
	if s.c.tool == settingUp {
		b.Placing, b.Erasing, b.Aimed = s.c.brush, s.c.brush == setup.Eraser, true
	}
}

func (s *Screen) labelDialog() app.UI {
	p := *s.c.labelling
	owner, title := explore.LabelOwner(s.c.study.Current(), p), s.L.T("tool.label-on", p.String())
	return &ui.Dialog{L: s.L, Title: title, OnClose: func(app.Context) { s.c.labelling = nil }, Content: func() []app.UI {
		return []app.UI{
			&ui.Entry{Name: "label", Label: title, Button: s.L.T("analysis.done"), Value: explore.LabelAt(owner, p), Focused: true, OnSubmit: func(_ app.Context, text string) bool {
				s.c.SetLabel(text)
				return false
			}},
			app.P().Class("muted").Text(s.L.T("tool.label-note")),
		}
	}}
}
