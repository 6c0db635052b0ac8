package replay

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi/jgs"
)

// saverProperty is the property of a record's start that names the army of the player who saved it.
const saverProperty = "SAVER"

// keep stores the game in one of QQ's replays unless it is here already, and returns its address. After a fault it stores
// nothing, and returns a link to what went before, if the game had begun.
func keep(g *page.Game, data []byte) (nav.Route, error) {
	file, fault := jgs.Read(data)
	if file.Tree == nil {
		return nav.Route{}, fault
	}
	file.Tree.Root().Properties = []game.Property{{Name: saverProperty, Values: []string{file.Saver.String()}}}
	file.Tree.Rewind()
	record, err := saved.Import(g.Rules, saved.File{Tree: file.Tree, Names: file.Names})
	if err != nil {
		return nav.Route{}, err
	}
	if fault == nil {
		record.Keep()
	}
	return record.Route(g.Path(page.Review)), fault
}

// welcome asks for a file.
func (s *Screen) welcome() app.UI {
	l := s.L
	return app.Div().Class("page stack games").Body(
		ui.Problem(l, s.problem),
		ui.When(s.played != nil, func() app.UI { return ui.Notice(ui.Info, l.T("four.unfinished"), s.playLink()) }),
		app.Div().Class("replay-welcome stack").Body(
			app.H2().Text(l.T("four.replay-title")),
			app.P().Text(l.T("four.replay-about")),
			&Opener{Visit: s.Visit},
			app.P().Class("muted").Text(l.T("four.replay-kept")),
		),
		ui.Row(s.gamesLink()),
	)
}

func (s *Screen) gamesLink() app.UI {
	return ui.Link(nav.To(screen.MyGames).String(), ui.IconList, s.L.T("games.title"), "games")
}

// An Opener is the button that opens a replay. While it is on the screen, one may also be dropped anywhere on the page.
type Opener struct {
	app.Compo
	page.Visit
	NoButton bool // leaves only dropping

	ctx       app.Context
	fault     error
	sound     nav.Route // shows the game up to the fault
	listeners platform.Listeners
}

// OnMount implements app.Mounter.
func (o *Opener) OnMount(ctx app.Context) {
	o.ctx = ctx
	ui.TakeFiles(ctx, &o.listeners, o.open)
}

// OnUpdate closes the fault when the user has gone on to the game before it.
func (o *Opener) OnUpdate(app.Context) { o.fault = nil }

// OnDismount implements app.Dismounter.
func (o *Opener) OnDismount() { o.listeners.Stop() }

func (o *Opener) open(_ app.Context, file platform.File) {
	go func() {
		data, err := file.Read(jgs.MaxBytes)
		o.ctx.Dispatch(func(app.Context) {
			o.fault, o.sound = nil, (nav.Route{})
			if err == nil {
				o.sound, err = keep(o.Game, data)
			}
			if err != nil {
				o.fault = diag.New("four.not-opened", file.Name(), err)
			} else {
				nav.Go(o.sound)
			}
		})
	}()
}

// Render implements app.Composer.
func (o *Opener) Render() app.UI {
	label := o.L.T("four.open")
	return ui.Slot(
		ui.When(!o.NoButton, func() app.UI { return &ui.FileButton{Name: "jgs", Label: label, OnFile: o.open} }),
		ui.When(o.fault != nil, func() app.UI { return &ui.Dialog{L: o.L, Title: label, OnClose: o.OnUpdate, Content: o.refusal} }),
	)
}

func (o *Opener) refusal() []app.UI {
	var offer app.UI
	if o.sound != (nav.Route{}) {
		offer = ui.Link(o.sound.String(), ui.IconReview, o.L.T("four.open-part"), "open-part")
	}
	return []app.UI{ui.Notice(ui.Error, o.L.Explain(o.fault), offer)}
}
