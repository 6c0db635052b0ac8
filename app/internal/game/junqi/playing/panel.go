package playing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/game/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
)

// Key says how to play, and lists the pieces that have fallen.
func (s *Sight) Key(l i18n.Lang) app.UI {
	return ui.Slot(
		ui.When(s.Guesses != nil, func() app.UI { return app.P().Class("muted").Text(l.T("playing.how-to-guess")) }),
		ui.When(s.View.Quiet >= junqi.QuietLimit/2 && s.View.Quiet < junqi.QuietLimit, func() app.UI {
			return ui.Notice(ui.Info, l.T("playing.quiet", junqi.QuietLimit-s.View.Quiet))
		}),
		s.losses(l, junqi.Red),
		s.losses(l, junqi.Blue),
	)
}

// losses lists one side's fallen: by name where the viewer saw them, and else
// by their backs, with what is proved of each if that is switched on.
func (s *Sight) losses(l i18n.Lang, colour junqi.Colour) app.UI {
	fallen := slices.DeleteFunc(slices.Clone(s.pieces()), func(p junqi.Piece) bool { return p.Colour != colour || p.Square != junqi.Off })
	slices.SortStableFunc(fallen, func(a, b junqi.Piece) int {
		if !a.Shown && !s.Proofs {
			return 0
		}
		return cmp.Compare(a.Kinds&-a.Kinds, b.Kinds&-b.Kinds) // by the highest rank that each can be
	})
	var tiles strings.Builder
	for _, p := range fallen {
		kind, _ := p.Kinds.Single()
		tile, name := look.TileBack(colour), look.Piece(l, p)
		switch {
		case p.Shown:
			tile = look.Tile(kind, colour)
		case s.Proofs:
			tile, name = `<span class="proof" aria-hidden="true">`+shortKinds(l, p.Kinds)+`</span>`, longKinds(l, p.Kinds)
		}
		tiles.WriteString(`<li title="` + name + `">` + tile + `<span class="spoken">` + name + `</span></li>`)
	}
	return ui.When(len(fallen) > 0, func() app.UI {
		return app.Div().Class("losses").DataSet("losses", colour.String()).Body(
			app.P().Class("muted").Text(l.T("playing.lost", len(fallen), look.Army(l, colour))),
			app.Raw("<ul>"+tiles.String()+"</ul>"),
		)
	})
}
