package records

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/encodings"
	"sanqi/app/internal/slow"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/record"
	"sanqi/rules/progress"
)

// Export is a button, and the dialog that gives a game as a record file.
type Export struct {
	app.Compo
	L     i18n.Lang
	Game  *page.Game
	Saved func() *saved.Game

	open     bool
	format   record.Format
	chosen   bool   // the user has chosen the format
	encoding string // of a .lib
	refusal  error  // why the last download could not be written
	written  written
}

// written is the file of a game, which takes time to make.
type written struct {
	purpose

	text     string // with a .lib's texts in UTF-8
	download *platform.File
	losses   []error
	err      error
}

// A purpose is what a file was made for.
type purpose struct {
	at       game.Position
	format   record.Format
	encoding string
}

// show opens the dialog. A book is first offered as one.
func (e *Export) show(app.Context) {
	e.encoding, e.refusal = cmp.Or(e.encoding, encodings.ForWriting()), nil
	e.open = true
	if !e.chosen {
		e.format = record.SGF
		if b := look.State(e.Saved().Start()).Board(); e.Saved().HasBook() && b.Size() == libSize {
			e.format = record.Lib
		}
	}
}

// libSize is that of the only board that a .lib holds.
const libSize = 15

// Render implements app.Composer.
func (e *Export) Render() app.UI {
	return ui.Slot(
		&ui.Button{Label: e.L.T("records.export"), Icon: ui.IconDownload, Action: "export", OnClick: e.show},
		ui.When(e.open, func() app.UI {
			return &ui.Dialog{L: e.L, Title: e.L.T("records.export"), Content: e.content, OnClose: func(app.Context) { e.written, e.open = written{}, false }}
		}),
	)
}

func (e *Export) content() []app.UI {
	var formats []app.UI
	for _, f := range []record.Format{record.SGF, record.Lib, record.Pos, record.PSQ} {
		formats = append(formats, &ui.Choice{
			Hook: "format", Value: f.String(), Label: f.String(), Chosen: e.format == f,
			OnChoose: func(app.Context) { e.format, e.chosen, e.refusal = f, true, nil },
		})
	}
	isSlow := e.Saved().IsLarge() && (e.format == record.SGF || e.format == record.Lib)
	e.forgetOtherFile()
	if !isSlow {
		e.write()
	}
	var losses []app.UI
	for _, loss := range e.written.losses {
		losses = append(losses, ui.Notice(ui.Warning, e.L.Explain(loss)))
	}
	content := platform.Text
	if e.format == record.Lib {
		content = platform.Binary
	}
	text, isShown := e.written.text, !isSlow && content == platform.Text
	return []app.UI{
		ui.Segments(e.L.T("records.format"), formats...),
		app.P().Class("muted rule-note").Text(e.L.T("format-note." + e.format.String())),
		ui.Slot(losses...),
		ui.When(e.format == record.Lib, func() app.UI {
			return encodings.Select(e.L, "lib-encoding", e.encoding, false, func(name string) { e.encoding, e.refusal = name, nil })
		}),
		ui.Problem(e.L, cmp.Or(e.written.err, e.refusal)),
		ui.When(isShown, func() app.UI {
			shown, _ := ui.Shorten(text)
			return app.Pre().Class("record").DataSet("record", true).TabIndex(0).Text(shown)
		}),
		ui.Row(
			&ui.Button{Label: e.L.T("ui.copy"), Icon: ui.IconCopy, Action: "copy-record", Disabled: !isShown, OnClick: func(ctx app.Context) { ui.Copy(ctx, e.L, text) }},
			ui.Offer(e.L, content, &ui.Button{Label: e.L.T("ui.download"), Icon: ui.IconDownload, Action: "download-record", Primary: true, Disabled: e.written.err != nil}, e.produce),
		).Class("even"),
	}
}

// forgetOtherFile drops what was written of another game, or in another way.
func (e *Export) forgetOtherFile() {
	if now := (purpose{e.Saved().Current(), e.format, e.encoding}); e.written.purpose != now {
		e.written = written{purpose: now}
	}
}

// write makes the text of a file that is quickly made, unless that has been done.
func (e *Export) write() {
	if e.written.text == "" && e.written.err == nil {
		e.written.text, e.written.losses, e.written.err = record.Convert(toRecord(e.L, e.Game, e.Saved()), e.format, nil)
	}
}

// produce makes the file to download, unless it has been made. A share sheet opens only soon
// after a tap, so a file that took long can be shared by a second.
func (e *Export) produce(_ app.Context, deliver ui.Deliver) {
	g := e.Saved()
	e.forgetOtherFile()
	if e.written.download == nil {
		var file platform.FileWriter
		var losses []error
		err := slow.Do("records.writing", func(report progress.Func) (err error) {
			losses, err = record.Write(&file, toRecord(e.L, e.Game, g), e.format, encoderOf(e.encoding), report)
			return err
		})
		e.refusal = slow.Fault(err)
		if err != nil {
			return
		}
		e.written.download, e.written.losses = new(file.File(g.FileName(e.format.String()), platform.AnyType)), losses
	}
	deliver(*e.written.download)
}
