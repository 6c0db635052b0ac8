package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/sound"
	"sanqi/rules/game"
)

// moreSheet holds what a newcomer need not see, and what a small window has no room for.
func (s *Screen) moreSheet(scene page.Scene) app.UI {
	c := s.c
	return &ui.Dialog{L: s.L, Title: s.L.T("play.more"), Sheet: true, OnClose: func(app.Context) { c.More = false }, Content: func() []app.UI {
		return []app.UI{
			s.tools(scene),
			ui.When(!s.wide, func() app.UI { return switches(scene) }),
			s.typing(),
			s.players(),
			ui.When(!s.wide && c.Client.End().Ply() > 0, func() app.UI {
				return &movelist.List{L: s.L, Game: s.Game, Branch: s.branch, NoSteps: true, OnShow: func(at game.Position) {
					c.More = false
					s.show(at)
				}}
			}),
			ui.When(c.Client.HasSecrets(), func() app.UI { return app.P().Class("muted no-link").Text(s.L.T("play.no-link")) }),
			ui.When(!s.wide, s.provenance),
		}
	}}
}

func (s *Screen) tools(scene page.Scene) app.UI {
	c, shown := s.c, s.c.Game()
	var own []app.UI
	if scene.Tools != nil {
		own = scene.Tools(shown, c.Open)
	}
	return app.Div().Class("tools tiles").Body(
		&ui.Button{Label: s.resignLabel(), Icon: ui.IconFlag, Action: "resign", Disabled: c.Client.Resigner() == game.Nobody, OnClick: ui.Do(c.AskToResign)},
		&ui.Button{Label: s.L.T("table.offer-draw"), Icon: iconDraw, Action: "offer-draw", Disabled: !c.Client.CanOfferDraw(), OnClick: ui.Do(c.OfferDraw)},
		ui.When(!c.Client.HasSecrets(), func() app.UI {
			return screen.ReviewLink(s.Game, shown, s.L.T("ending.review"), "review-so-far")
		}),
		ui.Slot(own...),
		screen.CopyLinkButton(s.L, shown, c.path()),
		sound.Mute(s.L),
		ui.Link(nav.To(screen.MyGames).String(), ui.IconList, s.L.T("games.title"), "games"),
		ui.When(c.Client.Current().Result().Over, func() app.UI { return s.newLink(s.L.T("play.new"), "new-game") }),
		ui.When(c.IsLinked() && !s.wide, func() app.UI { return ui.Slot(s.linkActions()...) }),
	)
}

// typing is the field for a move, with what answers it.
func (s *Screen) typing() app.UI {
	c := s.c
	return ui.Slot(
		ui.When(c.replies.refusal != nil || c.replies.waited != nil, func() app.UI { return ui.Answer(c.replies, s.notice(c.Reply(s.L, ""))) }),
		s.forgetting(screen.MoveEntry(s.L, c.Type)),
	)
}

func switches(scene page.Scene) app.UI { return ui.Row(scene.Switches...).Class("switches-row") }
