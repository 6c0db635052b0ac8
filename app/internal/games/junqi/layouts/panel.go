package layouts

import (
	"cmp"
	"path"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
)

// stockPanel offers the stock layouts, each with its line.
func (e *Editor) stockPanel() app.UI {
	var choices []app.UI
	for _, offer := range Stock() {
		choices = append(choices, &ui.Choice{
			Hook: "stock", Value: offer.Key, Label: offer.Note(e.L), Picture: "<b>" + offer.Title(e.L) + "</b>", Chosen: offer.Layout == e.layout(),
			OnChoose: func(app.Context) {
				e.show(offer.Layout, offer.Title(e.L), diag.New("layouts.opened", diag.Term("offer."+offer.Key)))
			},
		})
	}
	title := e.L.T("layouts.stock")
	return app.Section().Class("stack library").Body(app.H2().Text(title), ui.Group(title, choices...).Class("stock"))
}

// libraryPanel holds the ways to keep a layout: by name, and as a file.
func (e *Editor) libraryPanel() app.UI {
	l, title, army := e.L, e.L.T("layouts.saved"), look.Army(e.L, e.Colour)
	if e.Secret {
		title = l.T("layouts.private", army)
	}
	return app.Section().Class("stack library").Body(
		app.H2().Text(title),
		ui.When(e.Secret, func() app.UI { return app.P().Class("muted").Text(l.T("layouts.private-note", army)) }),
		ui.Row(&ui.Entry{Name: "layout", Label: l.T("layouts.name"), Placeholder: l.T("layouts.name"), Button: l.T("games.save"), OnSubmit: e.save}),
		list(e.library.rows(), e.ownRow),
		ui.When(len(e.library.shared) > 0, func() app.UI {
			return ui.Slot(app.H2().Text(l.T("layouts.shared")), app.P().Class("muted").Text(l.T("layouts.shared-note")), list(e.library.shared, e.item))
		}),
		ui.Row(
			&ui.FileButton{Name: "jql", Label: l.T("layouts.open-file"), OnFile: e.open},
			ui.Offer(l, platform.Binary, &ui.Button{Label: l.T("layouts.save-file"), Icon: ui.IconDownload, Action: "export"}, func(_ app.Context, deliver ui.Deliver) {
				deliver(platform.BinaryFile(cmp.Or(e.name, "layout")+".jql", e.layout().JQL()))
			}),
			ui.When(e.hasOwnScreen(), func() app.UI {
				return &ui.Button{Label: l.T("ui.copy-link"), Icon: ui.IconLink, Action: "copy-layout", OnClick: e.copyLink}
			}),
		).Class("even"),
	)
}

func list(entries []entry, row func(entry) app.UI) app.UI {
	rows := make([]app.UI, len(entries))
	for i, saved := range entries {
		rows[i] = app.Li().Class("row").Body(row(saved))
	}
	return app.Ul().Class("list").Body(rows...)
}

// ownRow has one button, which keeps the focus as it deletes a layout and brings it back.
func (e *Editor) ownRow(saved entry) app.UI {
	l, name := e.L, cmp.Or(saved.name, e.L.T("layouts.unreadable"))
	if saved.removal == nil {
		return ui.Slot(e.item(saved), &ui.Button{
			Label: l.T("layouts.delete", name), Icon: ui.IconTrash, IconOnly: true, Action: "delete",
			OnClick: func(app.Context) { e.library.delete(saved) },
		})
	}
	text := l.T("layouts.deleted", name)
	if saved.removal.replaced {
		text = l.T("layouts.replaced", name)
	}
	return ui.Slot(
		app.P().Class("listed-text muted").Role("status").Text(text),
		&ui.Button{Label: l.T("layouts.restore"), Action: "restore", OnClick: func(app.Context) { e.library.bringBack(saved.removal) }},
	)
}

func (e *Editor) item(saved entry) app.UI {
	if saved.err != nil {
		return app.Div().Class("listed-text").Body(ui.Notice(ui.Warning, e.L.Cause(saved.err)))
	}
	label := saved.name
	if saved.conflict {
		label = e.L.T("layouts.conflict", saved.name)
	}
	return &ui.Choice{
		Hook: "layout", Value: saved.id, Class: "listed-text", Label: label, Chosen: saved.layout == e.layout(),
		OnChoose: func(app.Context) { e.show(saved.layout, saved.name, diag.New("layouts.opened", saved.name)) },
	}
}

func (e *Editor) save(_ app.Context, name string) bool {
	name = strings.TrimSpace(name)
	if name == "" {
		name = e.library.saveNear(cmp.Or(e.name, e.L.T("layouts.unnamed")), e.layout())
	} else {
		e.library.saveAs(name, e.layout())
		e.name = name
	}
	e.problem, e.remark = nil, diag.New("layouts.kept", name)
	return true
}

// stem returns a file's name without its extension.
func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
