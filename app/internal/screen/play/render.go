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
	c, m := s.c, s.c.Match
	scene := c.table.Scene(s.Visit, m)
	if !m.CanMove() {
		scene.Choices, scene.Task = nil, ""
	}
	reply := c.Reply(s.L, scene.Alert)
	s.keepFocus()
	defer s.sound(scene)
	stage := app.Div().Class("stage table", "seats-"+strconv.Itoa(len(m.Players())), ui.ClassIf(s.wide, "beside"))
	replies := reply.Text != "" && !c.More
	return stage.Body(
		s.seats(scene.SeatNotes),
		app.Div().Class("stage-board covering", ui.ClassIf(m.Covered(), "covered")).Body(s.forgetting(s.board(scene.Board)), ui.When(m.Covered(), s.cover)),
		app.Div().Class("table-panel").Body(
			app.Div().Class("talk", ui.ClassIf(replies, "replying"), ui.ClassIf(m.Current().Result().Over, "ended"), ui.ClassIf(len(scene.Choices) > 0, "choosing")).Body(
				s.standing(scene),
				ui.When(!s.wide, func() app.UI { return s.notes(scene) }),
				app.Div().Class("reply").Aria("live", "polite").Body(ui.When(replies, func() app.UI { return s.notice(reply) })),
			),
			screen.ChoiceButtons(s.L, scene.Choices, m.Hint(), c.Choose),
			ui.When(m.CanSkip(), s.skipButton),
			s.actions(),
		),
		ui.When(s.wide, func() app.UI {
			return app.Div().Class("table-side").Body(
				&movelist.List{L: s.L, Game: s.Game, Match: s.match, OnShow: m.Show},
				s.notes(scene),
				switches(scene),
			)
		}),
		s.dialogs(scene),
	)
}

// board adds to a game's own drawing what every game has: the hint, and taps.
func (s *Screen) board(b *board.Board) app.UI {
	b.OnIdlePick = on(s.c.ExplainWait)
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
