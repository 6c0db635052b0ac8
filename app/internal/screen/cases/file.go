package cases

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen/encodings"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
	"sanqi/rules/judge"
)

// open replaces the text with a file's. The encoding is the user's choice, or "".
func (d *document) open(ctx app.Context, game judge.Game, file platform.File, encoding string) {
	d.problem = judge.CheckSize(file.Size())
	if d.problem != nil {
		return
	}
	d.opened++
	mine := d.opened
	go func() {
		data, err := file.Read(judge.MaxInput)
		text, warning, invalid := d.decode(game, data, encoding)
		ctx.Dispatch(func(app.Context) {
			if d.opened != mine {
				return
			}
			isNoText := !d.anyBytes && !charset.IsText(text)
			switch {
			case err != nil:
				d.problem = diag.New("cases.unreadable", file.Name(), err)
			case isNoText:
				d.problem = diag.New("cases.not-text", file.Name())
			case invalid != nil:
				d.problem = invalid
			default:
				d.replace(text)
			}
			if d.problem == nil && d.empty() {
				warning = diag.New("cases.empty-file", file.Name())
			}
			d.file, d.warning = encodings.File{File: file, Sample: string(charset.Sample(data))}.After(invalid, isNoText), warning
		})
	}()
}

func (d *document) decode(game judge.Game, data []byte, encoding string) (text string, warning, err error) {
	if !d.anyBytes {
		return judge.Decode(game, data, encoding)
	}
	text, warning = charset.Decode(data, encoding) // what is not valid makes its line wrong
	return text, warning, nil
}
