package replay

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/match"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi/four/jgs"
)

// Files opens QQ's replays.
var Files = &page.Files{Extension: ".jgs", MaxBytes: jgs.MaxBytes, Read: read, Screen: page.Review}

// saverProperty is the property of a record's start that names the army of the player who saved it.
const saverProperty = "SAVER"

func read(data []byte) (match.Record, error) {
	file, err := jgs.Read(data)
	if file.Tree != nil {
		file.Tree.Root().Properties = []game.Property{{Name: saverProperty, Values: []string{file.Saver.String()}}}
		file.Tree.Rewind()
	}
	return match.Record{Tree: file.Tree, Players: file.Names}, err
}

// An Opener is the button that opens a replay. While it is on the screen, one may also be dropped anywhere on the page.
type Opener struct {
	app.Compo
	page.Visit
	NoButton bool // leaves only dropping

	ctx       app.Context
	fault     screen.FileFault
	listeners platform.Listeners
}

// OnMount implements app.Mounter.
func (o *Opener) OnMount(ctx app.Context) {
	o.ctx = ctx
	o.listeners.Add(app.Window(), "dragover", func(e app.Event) { ui.AcceptFiles(ctx, e) })
	o.listeners.Add(app.Window(), "drop", func(e app.Event) {
		if file, ok := ui.DroppedFile(e); ok {
			o.open(ctx, file)
		}
	})
}

// OnUpdate closes the fault when the user has gone on to the game before it.
func (o *Opener) OnUpdate(app.Context) { o.fault = screen.FileFault{} }

// OnDismount implements app.Dismounter.
func (o *Opener) OnDismount() { o.listeners.Stop() }

func (o *Opener) open(_ app.Context, file platform.File) {
	screen.OpenFile(o.ctx, o.Game, file, func(fault screen.FileFault) { o.fault = fault })
}

// Render implements app.Composer.
func (o *Opener) Render() app.UI {
	label := o.L.T("four.open")
	return ui.Slot(
		ui.When(!o.NoButton, func() app.UI { return &ui.FileButton{Name: "jgs", Label: label, OnFile: o.open} }),
		ui.When(o.fault != screen.FileFault{}, func() app.UI {
			return &ui.Dialog{L: o.L, Title: label, OnClose: o.OnUpdate, Content: func() []app.UI { return []app.UI{o.fault.Notice(o.L)} }}
		}),
	)
}
