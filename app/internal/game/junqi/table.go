package junqi

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/game/junqi/guide"
	"sanqi/app/internal/game/junqi/layouts"
	"sanqi/app/internal/game/junqi/playing"
	"sanqi/app/internal/match"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

const showProofs store.Setting = "show.proofs"

// table implements page.Releaser.
type table struct {
	at        match.Position // the position to which the selection belongs
	covered   bool
	selection playing.Selection
}

// sight lets go of the chosen piece if the board has changed, or a cover has come or gone.
func (t *table) sight(m *match.Match) *playing.Sight {
	if t.at != m.Current() || t.covered != m.Covered() {
		t.at, t.covered = m.Current(), m.Covered()
		t.selection.Forget()
	}
	return playing.See(m, showProofs.On())
}

func (t *table) Scene(v page.Visit, m *match.Match) page.Scene {
	l, sight := v.L, t.sight(m)
	return page.Scene{
		Board: sight.Board(l, &t.selection), Detail: sight.Report(l), Alert: t.selection.Alert(l),
		Warning: sight.Warning(l), SeatNotes: t.selection.SeatNotes(l, sight),
		Dialog: ui.Slot(t.selection.GuessDialog(l, sight, func(g playing.Guesses) { g.Save(m) }), t.selection.FallenDialog(l, sight)),
		Switches: []app.UI{
			ui.When(m.ViewsDiffer(), func() app.UI { return screen.SettingSwitch(showProofs, l.T("playing.proofs")) }),
		},
		Tools: func(page.Opener) []app.UI {
			return []app.UI{
				ui.Link(nav.To(guide.Path).String(), ui.IconInfo, l.T("playing.rules"), "rules"),
				ui.Link(nav.To(layouts.Path).String(), ui.IconEdit, l.T("layouts.title"), "layouts"),
			}
		},
	}
}

func (t *table) Release() { t.selection = playing.Selection{} }

func (t *table) Pick(m *match.Match, p game.Point) string {
	sight := t.sight(m)
	return t.selection.Pick(sight, p)
}
