package records

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/slow"
	"sanqi/app/internal/ui"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
	"sanqi/rules/progress"
)

// Import is a button, and the dialog that opens a record. While it is on the
// screen, a record or a picture may also be dropped or pasted anywhere on the page.
type Import struct {
	app.Compo
	L    i18n.Lang
	Game *page.Game
	Open page.Opener
	// NoButton leaves only dropping and pasting.
	NoButton bool

	ctx       app.Context
	c         importer
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (m *Import) OnInit() { m.c = newImporter(m.opened) }

// OnMount implements app.Mounter.
func (m *Import) OnMount(ctx app.Context) {
	m.ctx = ctx
	ui.TakeFiles(ctx, &m.listeners, m.readFile)
	m.listeners.Add(app.Window(), "paste", func(e app.Event) {
		if text := ui.PastedText(e); text != "" && !ui.InField(e) {
			ctx.Emit(func() { m.c.readText(text, fromPage) })
		}
	})
}

// OnDismount implements app.Dismounter.
func (m *Import) OnDismount() { m.listeners.Stop() }

func (m *Import) readFile(ctx app.Context, file platform.File) {
	if file.IsPicture() {
		screen.ReadPicture(m.Game, m.Game.Path(page.Analysis), file)
	} else {
		m.readFileIn(ctx, file, "")
	}
}

func (m *Import) readFileIn(_ app.Context, file platform.File, encoding string) {
	m.ctx.Emit(func() {
		var data []byte
		err := slow.Do("records.reading", func(report progress.Func) (err error) {
			data, err = file.ReadChecked(record.StartSize, record.CheckSize, report.Part(0, 0))
			return err
		})
		m.c.readFile(file, encoding, data, err)
	})
}

func (m *Import) opened(g *saved.Game, warning error) {
	m.Open(g, warning)
	ui.Toast(m.ctx, m.L.T("records.opened", look.Variant(m.L, g.Current().View()))) // a record may state neither
}

// Render implements app.Composer.
func (m *Import) Render() app.UI {
	return ui.Slot(
		ui.When(!m.NoButton, func() app.UI {
			return &ui.Button{Label: m.L.T("records.import"), Icon: ui.IconOpen, Action: "import", OnClick: func(app.Context) { m.c.showing = true }}
		}),
		ui.When(m.c.showing, func() app.UI {
			return &ui.Dialog{L: m.L, Title: m.L.T("records.import"), Content: m.content, OnClose: ui.Do(m.c.close)}
		}),
	)
}

func (m *Import) content() []app.UI {
	file, problem := m.c.outcome()
	isChosen := m.c.options.Encoding != ""
	return []app.UI{
		ui.Problem(m.L, problem),
		file.Offer(m.L, m.readFileIn),
		ui.When(m.c.games != nil && (isChosen || !file.Failed || len(m.c.games) > 1), m.list),
		app.Label().Class("field").Body(
			app.Span().Text(m.L.T("records.paste")),
			app.Textarea().Attr("name", "record").Rows(4).Spellcheck(false).Attr("placeholder", "h8 i9 i7 …"),
		),
		ui.Row(
			&ui.FileButton{Name: "record-file", Label: m.L.T("records.file"), OnFile: m.readFile},
			&ui.Button{Label: m.L.T("records.read"), Primary: !file.Failed, Action: "read-record", OnClick: func(app.Context) {
				m.c.readText(m.JSValue().Call("querySelector", "textarea").Get("value").String(), fromDialog)
			}},
		).Class("even"),
		ui.Fold("record-options", m.L.T("records.options"), m.optionFields()...),
	}
}

// optionFields supply what a file leaves unsaid. A change reads the file again.
func (m *Import) optionFields() []app.UI {
	rules, chosen := []ui.Option{{Value: "any", Label: m.L.T("records.any-rule")}}, "any"
	if m.c.options.Rule != nil {
		chosen = m.c.options.Rule.String()
	}
	for rule := range gomoku.Renju + 1 {
		rules = append(rules, ui.Option{Value: rule.String(), Label: m.L.T("rule." + rule.String())})
	}
	return []app.UI{
		look.SizeSelect(m.L, "record-size", m.c.options.Size, func(size int) {
			m.c.options.Size = size
			m.c.reread()
		}, ui.Option{Value: "0", Label: m.L.T("records.any-size")}),
		&ui.Select{Name: "record-rule", Label: m.L.T("play.rule"), Options: rules, Value: chosen, OnChange: func(_ app.Context, value string) {
			m.c.options.Rule = nil
			if rule, ok := gomoku.ParseRule(value); ok {
				m.c.options.Rule = &rule
			}
			m.c.reread()
		}},
	}
}
