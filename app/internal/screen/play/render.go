package play

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/screen/seatcard"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// Render implements app.Composer. Every part has a place of a fixed size, so that nothing moves as messages come and go.
func (v *View) Render() app.UI {
	v.c, v.wide = v.Controller(), isWide()
	c, here := v.c, v.c.Client
	scene := c.Scene(v.Visit)
	v.parts = v.Parts(scene, v.wide)
	reply := c.Reply(v.L, scene.Alert)
	v.keepFocus()
	defer v.sound(scene)
	stage := app.Div().Class("stage table", ui.ClassIf(scene.Corners != nil, "with-corners"), ui.ClassIf(v.wide, "beside"))
	replies := reply.Text != "" && !c.More
	cards := v.cards(scene.SeatNotes)
	return stage.Body(
		ui.When(scene.Corners == nil, func() app.UI { return seatcard.Row(v.L, cards) }),
		app.Div().Class("stage-board covering", ui.ClassIf(here.Covered(), "covered")).Body(
			seatcard.InCorners(v.L, v.forgetting(v.board(scene)), cards, scene.Corners),
			ui.When(here.Covered(), v.cover),
		),
		app.Div().Class("table-panel").Body(
			app.Div().Class("talk", ui.ClassIf(replies, "replying"), ui.ClassIf(here.Current().Result().Over, "ended"), ui.ClassIf(len(scene.Choices) > 0, "choosing")).Body(
				v.standing(scene),
				ui.When(!v.wide, func() app.UI { return v.notes(scene) }),
				app.Div().Class("reply").Aria("live", "polite").Body(ui.When(replies, func() app.UI { return v.notice(reply) })),
			),
			screen.ChoiceButtons(v.L, scene.Choices, here.Hint(), c.Choose),
			v.parts.Choices,
			v.actions(),
		),
		ui.When(v.wide, func() app.UI {
			return app.Div().Class("table-side").Body(
				&movelist.List{L: v.L, Game: v.Game, Branch: v.branch, OnShow: v.show},
				v.notes(scene),
				switches(scene),
			)
		}),
		v.dialogs(scene),
	)
}

// board adds to a game's own drawing what every game has: taps, the hint, and a move that is on its way.
func (v *View) board(scene page.Scene) app.UI {
	b := scene.Board
	b.OnIdlePick = func(_ app.Context, p game.Point) { v.c.PickWhileWaiting(scene, p) }
	if v.c.CanMove() {
		b.OnPick = func(_ app.Context, p game.Point) {
			v.c.Pick(p)
			if v.c.Client.Covered() {
				v.focusBoard()
			}
		}
	}
	markMove(&b.View, v.c.Client.Hint(), board.Hint, v.L.T("board.hint"))
	if sent := v.c.table.State().Sent; sent != nil {
		markMove(&b.View, sent.Text, board.Waiting, v.L.T("board.waiting"))
	}
	return b
}

// markMove marks the points that a move names.
func markMove(view *board.View, move string, marker board.Marker, label string) {
	for name := range strings.SplitSeq(move, "-") {
		if p, ok := game.ParsePoint(name); ok && view.Contains(p) {
			view.Mark(marker, label, p)
		}
	}
}
