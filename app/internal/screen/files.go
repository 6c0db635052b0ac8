package screen

import (
	"path"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	page "sanqi/app/internal/game"
	"sanqi/app/internal/match"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
)

// GameOfFile returns the game whose Files have the extension of a name, or nil.
func GameOfFile(games []*page.Game, name string) *page.Game {
	for _, g := range games {
		if g.Files != nil && strings.EqualFold(path.Ext(name), g.Files.Extension) {
			return g
		}
	}
	return nil
}

// A FileFault is why one of a game's Files was not opened. The zero FileFault is none.
type FileFault struct {
	err   error
	sound nav.Route // shows the game up to the fault, if it has begun by then
}

// OpenFile reads one of a game's Files, keeps its game and shows it. First it calls done, with any fault.
func OpenFile(ctx app.Context, g *page.Game, file platform.File, done func(FileFault)) {
	go func() {
		data, err := file.Read(g.Files.MaxBytes)
		ctx.Dispatch(func(app.Context) {
			var route nav.Route
			if err == nil {
				route, err = keep(g, data)
			}
			if err != nil {
				done(FileFault{diag.New("files.not-opened", file.Name(), err), route})
				return
			}
			done(FileFault{})
			nav.Go(route)
		})
	}()
}

// keep stores a file's game, and returns its address. After a fault it stores nothing, and returns a link to what went before.
func keep(g *page.Game, data []byte) (nav.Route, error) {
	record, fault := g.Files.Read(data)
	if record.Tree == nil {
		return nav.Route{}, fault
	}
	m, err := match.Import(g.Rules, record)
	if err != nil {
		return nav.Route{}, err
	}
	if fault == nil {
		m.Save()
	}
	return m.Route(g.Path(g.Files.Screen)), fault
}

// Notice holds the place of the fault, and offers the sound part of the game.
func (f FileFault) Notice(l i18n.Lang) app.UI {
	return ui.When(f.err != nil, func() app.UI {
		var offer app.UI
		if f.sound != (nav.Route{}) {
			offer = ui.Link(f.sound.String(), ui.IconReview, l.T("files.open-part"), "open-part")
		}
		return ui.Answer(f.err, ui.Notice(ui.Error, l.Explain(f.err), offer))
	})
}
