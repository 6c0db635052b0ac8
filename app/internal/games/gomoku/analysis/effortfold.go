package analysis

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
)

func (s *Screen) effortFold() app.UI {
	var counts []ui.Option
	for count := 1; count <= mostLines; count++ {
		counts = append(counts, ui.Option{Value: strconv.Itoa(count), Label: strconv.Itoa(count)})
	}
	return ui.Fold("effort", s.L.T("effort.title"),
		&ui.Select{Name: "lines", Label: s.L.T("effort.lines"), Options: counts, Value: strconv.Itoa(lineCount()), OnChange: func(_ app.Context, count string) { s.c.SetLineCount(count) }},
		ui.Row(
			ui.When(!unlimited.On(), func() app.UI {
				return &ui.NumberField{Name: "seconds", Label: s.L.T("effort.seconds"), Value: seconds(), Invalid: s.c.badSeconds, OnInput: func(_ app.Context, text string) { s.c.SetSeconds(text) }}
			}),
			&ui.Switch{Name: "unlimited", Label: s.L.T("effort.unlimited"), On: unlimited.On(), OnChange: func(_ app.Context, on bool) { s.c.SetUnlimited(on) }},
		).Class("effort-time"),
		ui.When(s.c.badSeconds, func() app.UI { return ui.Notice(ui.Error, s.L.T("effort.bad-seconds", "0.1", mostSeconds)) }),
	)
}
