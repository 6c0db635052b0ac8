package tomek

import (
	"sanqi/app/internal/client"
	"sanqi/app/internal/page"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"

	"sanqi/app/internal/screen"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/tomek"
	"sanqi/rules/tomek/solver"
)

const showValues store.Setting = "show.values"

// playBoard implements page.PlayBoard.
type playBoard struct {
	solved  tomek.State // the position that options belongs to
	options []solver.Option
}

func (t *playBoard) Scene(v page.Visit, c *client.Client) page.Scene {
	l, now := v.L, c.Current()
	scene := page.Scene{
		Board:    drawPosition(l, now),
		Switches: []app.UI{ui.When(c.MayBeAdvised(), func() app.UI { return screen.SettingSwitch(showValues, l.T("play.values")) })},
	}
	if showValues.On() && c.MayBeAdvised() && !now.Result().Over {
		state := now.View().(tomek.State)
		t.drawValues(l, &scene.Board.View, state)
		scene.Advises = true
		scene.Key = app.P().Class("muted").Text(l.T("play.values-key", figure(l, state, state.Turn()).Name))
	}
	return scene
}

// drawValues writes on each empty square what it is worth.
func (t *playBoard) drawValues(l i18n.Lang, v *board.View, state tomek.State) {
	if t.options == nil || t.solved != state {
		t.solved, t.options = state, solver.Options(state)
	}
	for _, o := range t.options {
		label := l.T("value."+o.Value.Outcome.String(), o.Value.Moves)
		v.SetLabel(o.Point, label)
		v.Mark(board.Marker{Class: "value-" + o.Value.Outcome.String()}, label, o.Point)
	}
}

func (*playBoard) Pick(_ *client.Client, p game.Point) string { return p.String() }

func (*playBoard) Release() {}
