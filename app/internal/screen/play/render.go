package play

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// Render implements app.Composer. Every part has a place of a fixed size, so that nothing moves as messages come and go.
func (s *Screen) Render() app.UI {
	c, here := s.c, s.c.Client
	scene := c.Scene(s.Visit)
	reply := c.Reply(s.L, scene.Alert)
	s.keepFocus()
	defer s.sound(scene)
	stage := app.Div().Class("stage table", "seats-"+strconv.Itoa(len(here.Players())), ui.ClassIf(s.wide, "beside"))
	replies := reply.Text != "" && !c.More
	return stage.Body(
		s.seats(scene.SeatNotes),
		app.Div().Class("stage-board covering", ui.ClassIf(here.Covered(), "covered")).Body(s.forgetting(s.board(scene.Board)), ui.When(here.Covered(), s.cover)),
		app.Div().Class("table-panel").Body(
			app.Div().Class("talk", ui.ClassIf(replies, "replying"), ui.ClassIf(here.Current().Result().Over, "ended"), ui.ClassIf(len(scene.Choices) > 0, "choosing")).Body(
				s.standing(scene),
				ui.When(!s.wide, func() app.UI { return s.notes(scene) }),
				app.Div().Class("reply").Aria("live", "polite").Body(ui.When(replies, func() app.UI { return s.notice(reply) })),
			),
			screen.ChoiceButtons(s.L, scene.Choices, here.Hint(), c.Choose),
			ui.When(c.host.CanSkip(), s.skipButton),
			s.actions(),
		),
		ui.When(s.wide, func() app.UI {
			return app.Div().Class("table-side").Body(
				&movelist.List{L: s.L, Game: s.Game, Branch: s.branch, OnShow: s.show},
				s.notes(scene),
				switches(scene),
			)
		}),
		s.dialogs(scene),
	)
}

// board adds to a game's own drawing what every game has: the hint, and taps.
func (s *Screen) board(b *board.Board) app.UI {
	b.OnIdlePick = ui.Do(s.c.ExplainWait)
	if s.c.Client.CanMove() {
		b.OnPick = func(_ app.Context, p game.Point) {
			s.c.Pick(p)
			if s.c.Client.Covered() {
				s.focusBoard()
			}
		}
	}
	for name := range strings.SplitSeq(s.c.Client.Hint(), "-") {
		if p, ok := game.ParsePoint(name); ok && b.View.Contains(p) {
			b.View.Mark(board.Hint, s.L.T("board.hint"), p)
		}
	}
	return b
}
