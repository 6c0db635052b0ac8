package gomoku

import (
	"sanqi/app/internal/client"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/placing"
	"sanqi/app/internal/ui/board"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/analysis"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/games/gomoku/records"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

const (
	showThreats store.Setting = "show.threats"
	showNumbers store.Setting = "show.numbers"
)

// playBoard implements page.PlayBoard.
type playBoard struct{ touch look.Touch }

func (t *playBoard) Scene(v page.Visit, c *client.Client) page.Scene {
	l, now := v.L, c.Current()
	b, foul := t.touch.Draw(l, now)
	numberStones(&b.View, now)
	var key []app.UI
	if showThreats.On() && c.MayBeAdvised() && !now.Declared() {
		for _, line := range look.DrawThreats(l, &b.View, look.State(now)) {
			key = append(key, app.Li().Body(app.Raw(line.Sample), app.Span().Text(line.Text)))
		}
	}
	task := look.Task(l, now)
	return page.Scene{
		Board: b, Alert: foul, Task: task, Choices: look.Choices(l, look.State(now)),
		Key: ui.Slot(
			ui.When(key != nil, func() app.UI { return app.Ul().Class("threats").Body(key...) }),
			ui.When(task == "", func() app.UI { return look.OpeningLine(l, now) }),
		),
		Switches: []app.UI{
			ui.When(c.MayBeAdvised(), func() app.UI { return screen.SettingSwitch(showThreats, l.T("play.threats")) }),
			screen.SettingSwitch(showNumbers, l.T("play.numbers")),
		},
		Tools:    func(shown *saved.Game, open page.Opener) []app.UI { return tools(v, shown, open) },
		Receiver: func(open page.Opener) app.UI { return &records.Import{L: l, Game: v.Game, Open: open, NoButton: true} },
	}
}

func numberStones(v *board.View, at game.Position) {
	if showNumbers.On() {
		placing.Number(v, at)
	}
}

// Pick leaves a point that cannot be played to Scene, which draws the reason.
func (t *playBoard) Pick(c *client.Client, p game.Point) string { return t.touch.Pick(c.Current(), p) }

func (t *playBoard) Release() { t.touch = look.Touch{} }

func tools(v page.Visit, shown *saved.Game, open page.Opener) []app.UI {
	return []app.UI{
		screen.AnalysisLink(v.L, shown.Route(analysis.Path)),
		&records.Import{L: v.L, Game: v.Game, Open: open},
		&records.Export{L: v.L, Game: v.Game, Saved: func() *saved.Game { return shown }},
	}
}
