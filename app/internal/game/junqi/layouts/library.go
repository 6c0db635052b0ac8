package layouts

import (
	"cmp"
	"path"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
)

// library holds the ways to keep a layout: by name, and as a file.
func (e *Editor) library() app.UI {
	l := e.L
	rows := make([]app.UI, len(e.saved))
	for i, saved := range e.saved {
		rows[i] = e.row(saved)
	}
	return app.Section().Class("stack library").Body(
		app.H2().Text(l.T("layouts.saved")),
		ui.Row(&ui.Entry{Name: "layout", Label: l.T("layouts.name"), Placeholder: l.T("layouts.name"), Button: l.T("games.save"), OnSubmit: e.save}),
		ui.When(e.restore != nil, func() app.UI {
			return ui.Notice(ui.Info, l.T("layouts.removed"), &ui.Button{Label: l.T("layouts.restore"), Action: "restore", OnClick: e.bringBack})
		}),
		app.Ul().Class("list").Body(rows...),
		ui.Row(
			&ui.FileButton{Name: "jql", Label: l.T("layouts.open-file"), OnFile: e.open},
			&ui.Button{Label: l.T("layouts.save-file"), Icon: ui.IconDownload, Action: "export", OnClick: func(app.Context) {
				platform.DownloadBytes(cmp.Or(e.name, "layout")+".jql", e.layout().JQL())
			}},
		).Class("even"),
	)
}

func (e *Editor) row(saved entry) app.UI {
	var item app.UI = &ui.Choice{
		Hook: "layout", Value: saved.id, Class: "listed-text", Label: saved.name, Chosen: saved.layout == e.layout(),
		OnChoose: func(app.Context) {
			e.name = saved.name
			e.set(saved.layout, diag.New("layouts.opened", saved.name))
		},
	}
	if saved.err != nil {
		item = app.Div().Class("listed-text").Body(ui.Notice(ui.Warning, e.L.Cause(saved.err)))
	}
	return app.Li().Class("row").Body(item, &ui.Button{
		Label: e.L.T("layouts.delete", saved.name), Icon: ui.IconTrash, IconOnly: true, Action: "delete",
		OnClick: func(app.Context) {
			e.restore = documents.Delete(saved.id)
			e.saved = entries()
		},
	})
}

func (e *Editor) save(_ app.Context, name string) bool {
	if name = cmp.Or(strings.TrimSpace(name), e.name); name == "" {
		e.problem = diag.New("layouts.no-name")
		return false
	}
	e.restore = saveAs(name, e.layout())
	e.name, e.saved, e.problem, e.remark = name, entries(), nil, diag.New("layouts.kept", name)
	return true
}

func (e *Editor) bringBack(app.Context) {
	if e.restore != nil {
		e.restore()
		e.restore, e.saved = nil, entries()
	}
}

// stem returns a file's name without its extension.
func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
