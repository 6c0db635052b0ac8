package records

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
	"sanqi/rules/gomoku/record"
)

// drawingTime is long enough for the page to be drawn, and workingTime is how long it may then stand still.
const drawingTime, workingTime = 40 * time.Millisecond, 200 * time.Millisecond

// A pacer lets the page be drawn while a large file is read. It implements record.Progress.
type pacer struct {
	ctx     app.Context
	reading *reading
	drawn   time.Time
}

// Reached stops for the page to be drawn, since nothing else runs while WebAssembly computes.
func (p *pacer) Reached(percent int) {
	if time.Since(p.drawn) > workingTime {
		p.ctx.Dispatch(func(app.Context) { p.reading.percent = percent })
		time.Sleep(drawingTime)
		p.drawn = time.Now()
	}
}

// readSlowly carries out a reading beside go-app's loop.
func (m *Import) readSlowly(r *reading) {
	progress, options := &pacer{ctx: m.ctx, reading: r}, r.options
	options.Progress = progress
	go func() {
		progress.Reached(0)
		games, err := record.Read(r.data, options)
		progress.Reached(100)
		m.ctx.Emit(func() { m.c.finish(r, games, err) })
	}()
}

func (m *Import) progress() app.UI {
	text := m.L.T("records.reading")
	return ui.Slot(
		app.P().Role("status").Text(text),
		app.Progress().Class("reading").Max(100).Attr("value", strconv.Itoa(m.c.reading.percent)).Aria("label", text),
	)
}
