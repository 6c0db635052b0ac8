package replay

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

const iconNextCollision ui.Icon = "M3 12h8M8 8l4 4l-4 4M16 9l6 6M22 9l-6 6"

// viewersPanel lets the user choose whose view is shown.
func (s *Screen) viewersPanel(display *playing.Display) panel {
	l, r := s.L, s.replay
	next, collides := r.NextCollision()
	return panel{
		class: "replay4", status: s.status(display),
		next: &ui.Button{
			Label: l.T("four.next-collision"), Icon: iconNextCollision, Primary: true, Action: "next-collision", Repeats: true,
			Disabled: !collides, OnClick: func(app.Context) { r.ShowPly(next) },
		},
		controls: []app.UI{
			s.viewers(),
			ui.When(r.Viewer != junqi.Nobody, func() app.UI { return s.switches(!display.View.Fates.IsDuel()) }),
			&slider{Label: l.T("moves.title"), Ply: r.Ply(), Last: r.End().Ply(), OnPly: r.ShowPly},
		},
		last: app.Div().Class("tools").Body(
			ui.When(!s.played.IsStudy(), s.playLink), &Opener{Visit: s.Visit}, s.gamesLink(), screen.CopyLinkButton(l, s.played, s.Game.Path(page.Review)),
		),
	}
}

// status tells of the move on the board, or of the result.
func (s *Screen) status(display *playing.Display) app.UI {
	l, now, end := s.L, s.replay.Current(), s.replay.End()
	if end.Declared() && end.IsNumbered() { // an agreed draw is no move to count
		end = end.Before()
	}
	heading, detail := l.T("four.move-of", now.Number(), end.Number()), display.Latest(l)
	if result := now.Result(); result.Over {
		heading, detail = s.Game.Outcome(l, now.View(), result), s.Game.Why(l, now.View(), result)
	} else if now.Ply() == 0 {
		heading, detail = l.T("four.start", end.Number()), cmp.Or(s.played.Name(), screen.Opponents(l, s.played), s.Game.Variant(l, now.View()))
	}
	return ui.StatusCard("", heading, detail).DataSet("moves", now.Ply())
}

// viewers chooses whose view is shown. Each army goes by its player's name, if the record has one.
func (s *Screen) viewers() app.UI {
	l, r := s.L, s.replay
	choice := func(a junqi.Colour, hook, label, picture, spoken string) app.UI {
		return &ui.Choice{
			Hook: "viewer", Value: hook, Label: label, Picture: picture, Spoken: spoken, Chosen: r.Viewer == a, OnChoose: func(app.Context) { r.Viewer = a },
		}
	}
	choices := []app.UI{choice(junqi.Nobody, "all", l.T("four.all"), ui.Swatch("all-armies"), "")}
	for seat, a := range r.Start().State().(junqi.State).Seats() {
		army, name := look.Army(l, a), s.played.Players().Names()[seat]
		spoken := ""
		if name != "" {
			spoken = name + ", " + army
		}
		choices = append(choices, choice(a, a.String(), cmp.Or(name, army), ui.Swatch(a.String()), spoken))
	}
	return ui.Group(l.T("four.viewer"), choices...).Class("segments viewers")
}

func (s *Screen) switches(hasPartners bool) app.UI {
	r := s.replay
	return ui.Row(
		playing.ProofsSwitch(s.L),
		ui.When(hasPartners, func() app.UI {
			return &ui.Switch{Name: "sees-partner", Label: s.L.T("four.sees-partner"), On: r.SeesPartner, OnChange: func(_ app.Context, on bool) { r.SeesPartner = on }}
		}),
	).Class("switches-row")
}

// A slider goes to any move of a long game.
type slider struct {
	app.Compo
	Label     string
	Ply, Last int
	OnPly     func(int)
}

func (s *slider) Render() app.UI {
	if s.Mounted() { // once it has been dragged, the attribute no longer moves it
		s.JSValue().Set("max", s.Last)
		s.JSValue().Set("value", s.Ply)
	}
	return app.Input().Type("range").Class("ply-slider").Attr("name", "ply").Aria("label", s.Label).Attr("max", s.Last).Attr("value", s.Ply).OnInput(s.input)
}

func (s *slider) input(ctx app.Context, _ app.Event) {
	ply, _ := strconv.Atoi(ctx.JSSrc().Get("value").String())
	s.OnPly(ply)
}
