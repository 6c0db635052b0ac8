package replay

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// viewers chooses whose view is shown. Each army goes by its player's name, if the record has one.
func (s *Screen) viewers() app.UI {
	l, r := s.L, s.replay
	choice := func(a junqi.Colour, hook, label, picture, spoken string) app.UI {
		return &ui.Choice{
			Hook: "viewer", Value: hook, Label: label, Picture: picture, Spoken: spoken, Chosen: r.Viewer == a,
			OnChoose: func(app.Context) { s.watch(a, r.SeesPartner) },
		}
	}
	choices := []app.UI{choice(junqi.Nobody, "all", l.T("four.all"), ui.Swatch("all-armies"), "")}
	for seat, a := range r.start().Seats() {
		army, name := look.Army(l, a), s.played.Players().Names()[seat]
		spoken := ""
		if name != "" {
			spoken = name + ", " + army
		}
		choices = append(choices, choice(a, a.String(), cmp.Or(name, army), ui.Swatch(a.String()), spoken))
	}
	return ui.Group(l.T("four.viewer"), choices...).Class("segments viewers")
}

func (s *Screen) switches() app.UI {
	r := s.replay
	return ui.Row(
		playing.ProofsSwitch(s.L),
		ui.When(!r.start().Fates().IsDuel(), func() app.UI {
			return &ui.Switch{Name: "sees-partner", Label: s.L.T("four.sees-partner"), On: r.SeesPartner, OnChange: func(_ app.Context, on bool) { s.watch(r.Viewer, on) }}
		}),
	).Class("switches-row")
}

// watch changes the view, and keeps it in the address for a reload.
func (s *Screen) watch(viewer junqi.Colour, seesPartner bool) {
	r := s.replay
	r.endRetry()
	r.Viewer, r.SeesPartner = viewer, seesPartner
	s.address.Replace(r.withViewer(s.address.Route()))
}
