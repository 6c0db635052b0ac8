package play

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

// rankAfter shows the rank to which a stored game has led, and what it gained. It is empty unless the game is rated.
type rankAfter struct {
	app.Compo
	page.Visit
	ID string

	tallied string // the ID for which the games were counted
	tally   *saved.Tally
}

// OnInit implements app.Initializer.
func (r *rankAfter) OnInit() { r.tallied, r.tally = r.ID, saved.NewTally() }

// OnMount implements app.Mounter.
func (r *rankAfter) OnMount(ctx app.Context) { screen.FinishTally(ctx, r.tally, func() {}) }

// OnUpdate implements app.Updater.
func (r *rankAfter) OnUpdate(ctx app.Context) {
	if r.tallied != r.ID {
		r.OnInit()
		r.OnMount(ctx)
	}
}

// Render implements app.Composer.
func (r *rankAfter) Render() app.UI {
	games := r.tally.Counted()
	i := slices.IndexFunc(games, func(g saved.Counted) bool { return g.ID == r.ID })
	return ui.When(r.tally.Unread() == 0 && i >= 0 && r.Game.Rates(games[i]), func() app.UI {
		standing := r.Game.Standing(games[i:], games[i].Ended)
		return screen.RankWithGain(r.L, standing, standing.Points()-standing.Before(1))
	})
}
