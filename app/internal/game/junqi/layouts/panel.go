package layouts

import (
	"cmp"
	"path"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/game/junqi/look"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
)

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
		e.list(e.library.own, true),
		app.Div().Class("slot").Role("status").Body(ui.When(len(e.library.removed) > 0, e.removalNotice)),
		ui.When(len(e.library.shared) > 0, func() app.UI {
			return ui.Slot(app.H2().Text(l.T("layouts.shared")), app.P().Class("muted").Text(l.T("layouts.shared-note")), e.list(e.library.shared, false))
		}),
		ui.Row(
			&ui.FileButton{Name: "jql", Label: l.T("layouts.open-file"), OnFile: e.open},
			&ui.Button{Label: l.T("layouts.save-file"), Icon: ui.IconDownload, Action: "export", OnClick: func(app.Context) {
				platform.DownloadBytes(cmp.Or(e.name, "layout")+".jql", e.layout().JQL())
			}},
		).Class("even"),
	)
}

func (e *Editor) list(entries []entry, deletable bool) app.UI {
	rows := make([]app.UI, len(entries))
	for i, saved := range entries {
		rows[i] = app.Li().Class("row").Body(e.item(saved), ui.When(deletable, func() app.UI {
			return &ui.Button{
				Label: e.L.T("layouts.delete", e.label(saved.name)), Icon: ui.IconTrash, IconOnly: true, Action: "delete",
				OnClick: func(app.Context) { e.library.delete(saved) },
			}
		}))
	}
	return app.Ul().Class("list").Body(rows...)
}

func (e *Editor) item(saved entry) app.UI {
	if saved.err != nil {
		return app.Div().Class("listed-text").Body(ui.Notice(ui.Warning, e.L.Cause(saved.err)))
	}
	return &ui.Choice{
		Hook: "layout", Value: saved.id, Class: "listed-text", Label: saved.name, Chosen: saved.layout == e.layout(),
		OnChoose: func(app.Context) {
			e.name = saved.name
			e.set(saved.layout, diag.New("layouts.opened", saved.name))
		},
	}
}

// label names a saved layout, even one whose name cannot be read.
func (e *Editor) label(name string) string { return cmp.Or(name, e.L.T("layouts.unreadable")) }

// removalNotice offers the last removal back, and after that the one before.
func (e *Editor) removalNotice() app.UI {
	last, key := e.library.removed[len(e.library.removed)-1], "layouts.deleted"
	if last.replaced {
		key = "layouts.replaced"
	}
	return ui.Notice(ui.Info, e.L.T(key, e.label(last.name)),
		&ui.Button{Label: e.L.T("layouts.restore"), Action: "restore", OnClick: func(app.Context) { e.library.bringBack() }})
}

func (e *Editor) save(_ app.Context, name string) bool {
	if name = strings.TrimSpace(name); name == "" {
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
