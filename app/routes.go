package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/mygames"
	"sanqi/app/internal/screen/progress"
)

// A place is one path of the page, and the screen there.
type place struct {
	path string
	game *page.Game // nil for a screen that belongs to no game
	page.Entry
}

// places lists every screen but the home screen.
func places() (all []place) {
	for _, g := range games {
		for _, entry := range g.Screens {
			all = append(all, place{g.Path(entry.Name), g, entry})
		}
	}
	return append(all, place{path: screen.MyGames, Entry: page.Entry{Title: "games.title", Build: func(v page.Visit) app.UI {
		return &mygames.Screen{L: v.L, Games: games}
	}}}, place{path: screen.Progress, Entry: page.Entry{Title: "progress.title", Build: func(v page.Visit) app.UI {
		return &progress.Screen{L: v.L, Games: games}
	}}})
}

func placeAt(path string) (place, bool) {
	for _, p := range places() {
		if p.path == path {
			return p, true
		}
	}
	return place{}, false
}
