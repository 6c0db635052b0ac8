package records

import (
	"cmp"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/encodings"
	"sanqi/app/internal/ui"
	"sanqi/rules/charset"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/record"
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
	refusal  error  // why the last .lib could not be written in that
	writing  bool   // a large file is about to be written
	written  written
}

// written is the file of a game, which takes time to make, and what it was made for.
type written struct {
	at     game.Position
	format record.Format

	file   string
	losses []error
	err    error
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
			OnChoose: func(app.Context) { e.format, e.chosen, e.written, e.refusal = f, true, written{}, nil },
		})
	}
	isSlow := e.Saved().IsLarge() && (e.format == record.SGF || e.format == record.Lib)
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
	text, isShown, label := e.written.file, !isSlow && content == platform.Text, e.L.T("ui.download")
	if e.writing {
		label = e.L.T("records.writing")
	}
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
			ui.Offer(e.L, content, &ui.Button{Label: label, Icon: ui.IconDownload, Action: "download-record", Primary: true, Disabled: e.written.err != nil || e.writing}, e.produce),
		).Class("even"),
	}
}

// write makes the file, unless it has been made.
func (e *Export) write() {
	if g := e.Saved(); e.written.at != g.Current() || e.written.format != e.format {
		e.written = written{at: g.Current(), format: e.format}
		e.written.file, e.written.losses, e.written.err = record.Convert(toRecord(e.L, e.Game, g), e.format, nil)
	}
}

// produce first lets the button say so, if the file has still to be made.
func (e *Export) produce(ctx app.Context, deliver ui.Deliver) {
	if e.format == record.Lib && e.encoding != charset.UTF8 {
		e.produceEncoded(ctx, deliver)
		return
	}
	save := func(app.Context) {
		e.writing = false
		e.write()
		if e.written.err == nil {
			deliver(platform.BinaryFile(e.Saved().FileName(e.format.String()), []byte(e.written.file)))
		}
	}
	e.writing = e.written.file == ""
	if e.writing {
		ui.After(ctx, drawingTime, save)
	} else {
		save(ctx)
	}
}

// produceEncoded makes a .lib for which it may have to wait for the worker.
func (e *Export) produceEncoded(ctx app.Context, deliver ui.Deliver) {
	g, encoder := e.Saved(), encoderOf(e.encoding)
	r, name := toRecord(e.L, e.Game, g), g.FileName(record.Lib.String())
	e.writing, e.refusal = true, nil
	go func() {
		time.Sleep(drawingTime)
		file, losses, err := record.Convert(r, record.Lib, encoder)
		ctx.Emit(func() {
			e.writing, e.refusal = false, err
			if err == nil && e.open && e.format == record.Lib {
				e.written.losses = losses
				deliver(platform.BinaryFile(name, []byte(file)))
			}
		})
	}()
}
