package records

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/encodings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// maxLink is the length of the longest address that browsers keep.
const maxLink = 2 << 20

// lastFile outlasts the dialog and its screen, since wrong characters show only once a record is open.
var lastFile encodings.File

// Import is a button, and the dialog that opens a record. While it is on the
// screen, a record may also be dropped or pasted anywhere on the page.
type Import struct {
	app.Compo
	L    i18n.Lang
	Game *page.Game
	Open page.Opener
	// NoButton leaves only dropping and pasting.
	NoButton bool

	ctx       app.Context
	showing   bool
	data      []byte   // what was last read
	name      string   // of its file, or ""
	reading   *reading // nil unless that is under way
	options   record.Options
	games     []record.Record
	listed    int
	problem   error
	listeners platform.Listeners
}

// OnMount implements app.Mounter.
func (m *Import) OnMount(ctx app.Context) {
	m.ctx, m.options.Insists = ctx, true // a choice here is for one file
	ui.TakeFiles(ctx, &m.listeners, m.readFile)
	m.listeners.Add(app.Window(), "paste", func(e app.Event) {
		if text := e.Get("clipboardData").Call("getData", "text").String(); text != "" && !ui.InField(e) {
			ctx.Emit(func() { m.readText(text, fromPage) })
		}
	})
}

// OnDismount implements app.Dismounter.
func (m *Import) OnDismount() { m.listeners.Stop() }

func (m *Import) readFile(ctx app.Context, file platform.File) { m.readFileIn(ctx, file, "") }

func (m *Import) readFileIn(_ app.Context, file platform.File, encoding string) {
	go func() {
		data, err := file.Read(record.MaxBytes)
		m.ctx.Emit(func() {
			lastFile, m.options.Encoding = encodings.File{}, encoding
			m.games, m.problem, m.showing = nil, err, true
			if err == nil {
				lastFile = encodings.File{File: file, Sample: string(record.Sample(data))}
				m.read(data, file.Name(), fromFile)
			}
		})
	}()
}

// readText takes what was typed or pasted for UTF-8, whichever encoding it names.
func (m *Import) readText(text string, from source) {
	lastFile, m.options.Encoding = encodings.File{}, charset.UTF8
	m.read([]byte(text), "", from)
}

// read opens a lone, sound game that is surely meant as one. Anything else needs the user's eye.
func (m *Import) read(data []byte, name string, from source) {
	if len(data) <= maxLink {
		if route, ok := nav.OwnLink(strings.TrimPrefix(string(data), "\ufeff")); ok {
			m.close(nil)
			nav.Go(route)
			return
		}
	}
	m.data, m.name, m.showing, m.listed = data, name, true, pageSize
	m.parse(func() {
		if len(m.games) == 1 && isSound(m.games[0]) && isMeant(m.games[0], data, from) {
			m.open(m.games[0])
		}
	})
}

func (m *Import) open(r record.Record) {
	if r.Tree.Book() != nil { // which has no title of its own
		r.Title = cmp.Or(r.Title, strings.TrimSuffix(m.name, path.Ext(m.name)))
	}
	opened, err := toStudy(r)
	m.problem = err
	if err == nil {
		m.close(nil)
		m.Open(opened, cmp.Or(r.Warnings...))
		ui.Toast(m.ctx, m.L.T("records.opened", look.Variant(m.L, opened.Current().View()))) // a record may state neither
	}
}

func (m *Import) close(app.Context) {
	m.showing, m.data, m.games, m.problem, m.reading = false, nil, nil, nil, nil
}

// Render implements app.Composer.
func (m *Import) Render() app.UI {
	return ui.Slot(
		ui.When(!m.NoButton, func() app.UI {
			return &ui.Button{Label: m.L.T("records.import"), Icon: ui.IconOpen, Action: "import", OnClick: func(app.Context) { m.showing = true }}
		}),
		ui.When(m.showing, func() app.UI {
			return &ui.Dialog{L: m.L, Title: m.L.T("records.import"), Content: m.content, OnClose: m.close}
		}),
	)
}

// unreadable returns the fault of the first game whose text is not valid in its encoding.
func (m *Import) unreadable() error {
	for _, r := range m.games {
		if r.Unreadable != nil {
			return r.Unreadable
		}
	}
	return nil
}

func (m *Import) content() []app.UI {
	problem := cmp.Or(m.problem, m.unreadable())
	file := lastFile.After(problem, errors.Is(problem, diag.New("record.foreign")))
	file.Failed = file.Failed || errors.Is(problem, diag.New("record.encoding"))
	isChosen := m.options.Encoding != ""
	return []app.UI{
		ui.Problem(m.L, problem),
		ui.When(m.reading != nil, m.progress),
		file.Offer(m.L, m.readFileIn),
		ui.When(m.games != nil && (isChosen || !file.Failed || len(m.games) > 1), m.list),
		app.Label().Class("field").Body(
			app.Span().Text(m.L.T("records.paste")),
			app.Textarea().Attr("name", "record").Rows(4).Spellcheck(false).Attr("placeholder", "h8 i9 i7 …"),
		),
		ui.Row(
			&ui.FileButton{Name: "record-file", Label: m.L.T("records.file"), OnFile: m.readFile},
			&ui.Button{Label: m.L.T("records.read"), Primary: !file.Failed, Action: "read-record", OnClick: func(app.Context) {
				m.readText(m.JSValue().Call("querySelector", "textarea").Get("value").String(), fromDialog)
			}},
		).Class("even"),
		ui.Fold("record-options", m.L.T("records.options"), m.optionFields()...),
	}
}

// optionFields supply what a file leaves unsaid. A change reads the file again.
func (m *Import) optionFields() []app.UI {
	again := func() {
		if m.data != nil {
			m.parse(func() {})
		}
	}
	rules, chosen := []ui.Option{{Value: "any", Label: m.L.T("records.any-rule")}}, "any"
	if m.options.Rule != nil {
		chosen = m.options.Rule.String()
	}
	for rule := range gomoku.Renju + 1 {
		rules = append(rules, ui.Option{Value: rule.String(), Label: m.L.T("rule." + rule.String())})
	}
	return []app.UI{
		look.SizeSelect(m.L, "record-size", m.options.Size, func(size int) {
			m.options.Size = size
			again()
		}, ui.Option{Value: "0", Label: m.L.T("records.any-size")}),
		&ui.Select{Name: "record-rule", Label: m.L.T("play.rule"), Options: rules, Value: chosen, OnChange: func(_ app.Context, value string) {
			m.options.Rule = nil
			if rule, ok := gomoku.ParseRule(value); ok {
				m.options.Rule = &rule
			}
			again()
		}},
	}
}
