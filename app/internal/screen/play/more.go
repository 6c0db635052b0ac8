package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// moreSheet holds what a newcomer need not see, and what a small window has no room for.
func (v *View) moreSheet(scene page.Scene) app.UI {
	c := v.c
	return &ui.Dialog{L: v.L, Title: v.L.T("play.more"), Sheet: true, OnClose: func(app.Context) { c.More = false }, Content: func() []app.UI {
		return []app.UI{
			v.tools(),
			ui.When(!v.wide, func() app.UI { return switches(scene) }),
			v.typing(),
			v.parts.Sheet(),
			ui.When(!v.wide && c.Client.End().Ply() > 0, func() app.UI {
				return &movelist.List{L: v.L, Game: v.Game, Branch: v.branch, NoSteps: true, OnShow: func(at game.Position) {
					c.More = false
					v.show(at)
				}}
			}),
			ui.When(!v.wide, v.provenance),
		}
	}}
}

func (v *View) tools() app.UI {
	c := v.c
	return app.Div().Class("tools tiles").Body(append([]app.UI{
		&ui.Button{Label: v.resignLabel(), Icon: ui.IconFlag, Action: "resign", Disabled: !c.CanResign(), OnClick: ui.Do(c.AskToResign)},
		&ui.Button{Label: v.L.T("table.offer-draw"), Icon: ui.IconDraw, Action: "offer-draw", Disabled: !c.CanOfferDraw(), OnClick: ui.Do(c.OfferDraw)},
		v.pictureButton(v.L.T("postcard.title"), "more-picture"),
	}, v.parts.Tools()...)...)
}

// typing is the field for a move, with what answers it.
func (v *View) typing() app.UI {
	c := v.c
	return ui.Slot(
		ui.When(c.replies.refusal != nil || c.replies.waited != nil, func() app.UI { return ui.Answer(c.replies, v.notice(c.Reply(v.L, ""))) }),
		v.forgetting(screen.MoveEntry(v.L, c.Type)),
	)
}

func switches(scene page.Scene) app.UI { return ui.Row(scene.Switches...).Class("switches-row") }
