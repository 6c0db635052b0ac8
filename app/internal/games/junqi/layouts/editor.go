// Package layouts is the editor in which a Junqi army is set up, on a screen of
// its own and at the start of a game, and the layouts that are saved by name.
package layouts

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

const screenName = "layouts"

// AsItIs is the position with which the sheet for a new game takes the layout in the editor.
const AsItIs = "layout"

// Entry returns the editor outside a game, for the game's list of screens. The sheet for a new game offers the layout that is left in it.
func Entry(b *junqi.Board) page.Entry {
	return page.Entry{Name: screenName, Title: "layouts.title", Under: page.Play, Opens: []string{".jql"}, Build: func(v page.Visit) app.UI {
		return &Editor{L: v.L, path: v.Game.Path(screenName), Title: v.L.T("layouts.yours"), Board: b, Colour: junqi.Red, First: firstLayout, OnChange: Remember, Actions: func() []app.UI {
			return []app.UI{ui.Link(newgame.Route(v.Game, AsItIs).String(), ui.IconPlay, v.L.T("layouts.play"), "play").Class("primary")}
		}}
	}}
}

// Link leads to that screen.
func Link(v page.Visit) app.UI {
	return ui.Link(nav.To(v.Game.Path(screenName)).String(), ui.IconEdit, v.L.T("layouts.title"), "layouts")
}

var refusedMarker = board.Marker{Class: "refused"}

// An Editor changes one layout. It never holds an illegal one.
type Editor struct {
	app.Compo
	L        i18n.Lang
	Title    string
	Board    *junqi.Board // on which it will play
	Colour   junqi.Colour
	Secret   bool                // another army's player uses this device too, and must learn nothing
	First    func() junqi.Layout // gives the layout to begin with, or to go on with after storage has changed
	OnChange func(junqi.Layout)  // is called with that, and with each later one
	Actions  func() []app.UI     // the buttons that lead on

	path       string         // of its own screen, to which links lead; "" at the start of a game
	history    []junqi.Layout // the last is on the board
	name       string         // under which it was saved or opened
	chosen     junqi.Place
	refused    junqi.Place
	remark     *diag.Diagnostic
	problem    error
	library    *library
	withdrawal string // as it was when the history began

	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (e *Editor) OnInit() {
	e.withdrawal = withdrawal.Get()
	e.set(e.First(), nil)
	owner := ""
	if e.Secret {
		owner = e.Colour.String()
	}
	e.library = openLibrary(owner)
}

// OnMount implements app.Mounter.
func (e *Editor) OnMount(ctx app.Context) {
	ui.TakeFiles(ctx, &e.listeners, e.open)
	e.listeners.Add(app.Window(), "hashchange", func(app.Event) { ctx.Dispatch(func(app.Context) { e.followLink() }) })
	e.followLink()
	e.listeners.Keep(store.Watch(func() { ctx.Dispatch(e.followStorage) }))
}

// OnDismount implements app.Dismounter.
func (e *Editor) OnDismount() { e.listeners.Stop() }

// followStorage takes up a draft that was out of reach, and drops one that another tab has brought into
// a secret game. Undo forgets every step then, since to forget only some would tell which was brought.
func (e *Editor) followStorage(app.Context) {
	e.library.refresh()
	word := withdrawal.Get()
	layout := e.First()
	if layout != e.layout() {
		e.name = ""
	} else if word == e.withdrawal {
		return
	}
	e.history, e.withdrawal = nil, word
	e.set(layout, nil)
}

// hasOwnScreen is false at the start of a game.
func (e *Editor) hasOwnScreen() bool { return e.path != "" }

func (e *Editor) layout() junqi.Layout { return e.history[len(e.history)-1] }

func (e *Editor) set(layout junqi.Layout, remark *diag.Diagnostic) {
	e.history = append(e.history, layout)
	e.chosen, e.refused, e.remark, e.problem = junqi.Places, junqi.Places, remark, nil
	e.OnChange(layout)
}

func (e *Editor) undo(app.Context) {
	if n := len(e.history) - 2; n >= 0 {
		before := e.history[n]
		e.history = e.history[:n]
		e.set(before, nil)
	}
}

func (e *Editor) pick(_ app.Context, p game.Point) {
	place := junqi.PlaceAt(p)
	e.problem, e.refused, e.remark = nil, junqi.Places, nil
	switch {
	case place == e.chosen:
		e.chosen = junqi.Places
	case e.chosen == junqi.Places && place.Ground() != junqi.Camp:
		e.chosen = place
	case e.chosen == junqi.Places:
		e.problem = diag.New("layout.camp")
	default:
		if swapped, err := e.layout().Swap(e.chosen, place); err != nil {
			e.problem, e.refused = err, place
		} else {
			e.set(swapped, diag.New("layouts.swapped", e.pieceAt(e.chosen), e.pieceAt(place)))
		}
	}
}

// release lets go of the chosen piece on Escape.
func (e *Editor) release(_ app.Context, event app.Event) {
	if ui.Shortcut(event) == "Escape" {
		e.chosen, e.refused, e.problem = junqi.Places, junqi.Places, nil
	}
}

func (e *Editor) pieceAt(place junqi.Place) diag.Term {
	kind, _ := e.layout().At(place)
	return diag.Term("piece." + kind.String())
}

// Render implements app.Composer.
func (e *Editor) Render() app.UI {
	l := e.L
	view, detail := look.Layout(l, e.Board, e.layout(), e.Colour), l.T("layouts.how")
	if e.remark != nil {
		detail = e.L.Explain(e.remark)
	}
	if e.chosen != junqi.Places {
		view.Mark(look.Chosen, l.T("ground.chosen"), e.chosen.Point())
		detail = l.T("layouts.chosen", e.pieceAt(e.chosen))
	}
	if e.refused != junqi.Places {
		view.Mark(refusedMarker, "", e.refused.Point())
	}
	return ui.Stage(
		app.Div().Body(app.P().Class("front-line").Text(l.T("layouts.front")), &board.Board{L: l, View: view, OnPick: e.pick}),
		ui.StatusCard(e.Colour.String(), e.Title, detail),
		ui.Problem(l, e.problem),
		ui.Row(
			&ui.Button{Label: l.T("layouts.random"), Icon: iconDie, Action: "random", Repeats: true, OnClick: func(app.Context) { e.set(Random(), nil) }},
			&ui.Button{Label: l.T("layouts.mirror"), Icon: ui.IconSwap, Action: "mirror", Repeats: true, OnClick: func(app.Context) { e.set(e.layout().Mirror(), nil) }},
			&ui.Button{Label: l.T("ui.undo"), Icon: ui.IconUndo, Action: "undo", Repeats: true, Disabled: len(e.history) < 2, OnClick: e.undo},
		).Class("even"),
		ui.Row(e.Actions()...).Class("even"),
		e.stockPanel(),
		e.libraryPanel(),
	).Class("layouts").OnKeyDown(e.release)
}

const iconDie ui.Icon = "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01"

func (e *Editor) open(ctx app.Context, file platform.File) {
	go func() {
		data, err := file.Read(junqi.JQLSize)
		ctx.Emit(func() {
			var layout junqi.Layout
			if err == nil {
				layout, err = junqi.ReadJQL(data)
			}
			if err != nil {
				e.refuse(diag.New("layouts.bad-file", file.Name(), err))
				return
			}
			e.show(layout, stem(file.Name()), diag.New("layouts.opened", file.Name()))
		})
	}()
}

// show opens a layout, and brings the board into view.
func (e *Editor) show(layout junqi.Layout, name string, remark *diag.Diagnostic) {
	e.name = name
	e.set(layout, remark)
	ui.ScrollToTop()
}

// refuse says why a layout was not opened, and brings that into view.
func (e *Editor) refuse(problem error) {
	e.problem = problem
	ui.ScrollToTop()
}
