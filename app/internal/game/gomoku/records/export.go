package records

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/match"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/gomoku/record"
)

// Export is a button, and the dialog that gives a game as a record file.
type Export struct {
	app.Compo
	L     i18n.Lang
	Match func() *match.Match

	open    bool
	format  record.Format
	written written
}

// written is the text of a game, which takes time to make, and what it was made for.
type written struct {
	text   string
	at     match.Position
	format record.Format
}

// OnInit implements app.Initializer.
func (e *Export) OnInit() { e.format = record.SGF }

// Render implements app.Composer.
func (e *Export) Render() app.UI {
	return ui.Slot(
		&ui.Button{Label: e.L.T("records.export"), Icon: ui.IconDownload, Action: "export", OnClick: func(app.Context) { e.open = true }},
		ui.When(e.open, func() app.UI {
			return &ui.Dialog{L: e.L, Title: e.L.T("records.export"), Content: e.content, OnClose: func(app.Context) { e.written, e.open = written{}, false }}
		}),
	)
}

func (e *Export) content() []app.UI {
	var formats []app.UI
	for _, f := range []record.Format{record.SGF, record.Pos, record.PSQ} {
		formats = append(formats, &ui.Choice{
			Hook: "format", Value: f.String(), Label: f.String(), Chosen: e.format == f, OnChoose: func(app.Context) { e.format = f },
		})
	}
	if m := e.Match(); e.written.at != m.Current() || e.written.format != e.format {
		e.written = written{record.Write(fromMatch(m), e.format), m.Current(), e.format}
	}
	text := e.written.text
	shown, _ := ui.Shorten(text)
	return []app.UI{
		ui.Segments(e.L.T("records.format"), formats...),
		app.P().Class("muted rule-note").Text(e.L.T("format-note." + e.format.String())),
		app.Pre().Class("record").DataSet("record", true).TabIndex(0).Text(shown),
		ui.Row(
			&ui.Button{Label: e.L.T("ui.copy"), Icon: ui.IconCopy, Action: "copy-record", OnClick: func(ctx app.Context) { ui.Copy(ctx, e.L, text) }},
			&ui.Button{Label: e.L.T("ui.download"), Icon: ui.IconDownload, Action: "download-record", Primary: true, OnClick: func(app.Context) {
				platform.Download(e.Match().FileName(e.format.String()), "application/octet-stream", text)
			}},
		).Class("even"),
	}
}
