package records

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
	"sanqi/rules/gomoku/record"
)

const (
	// largeFile is the size from which a file is read with its progress shown.
	largeFile = 256 << 10
	// drawingTime is long enough for the page to be drawn, and workingTime is how long it may then stand still.
	drawingTime, workingTime = 40 * time.Millisecond, 200 * time.Millisecond
)

// A reading is that of one large file. It implements record.Progress.
type reading struct {
	ctx     app.Context
	percent int
	drawn   time.Time
}

// Reached stops for the page to be drawn, since nothing else runs while WebAssembly computes.
func (r *reading) Reached(percent int) {
	if time.Since(r.drawn) > workingTime {
		r.ctx.Dispatch(func(app.Context) { r.percent = percent })
		time.Sleep(drawingTime)
		r.drawn = time.Now()
	}
}

// parse finds the games of the data, and then calls done. That is later for a large
// file, and never if the dialog has been closed or given another by then.
func (m *Import) parse(done func()) {
	data, options := m.data, m.options
	m.reading = nil
	if len(data) < largeFile {
		m.games, m.problem = record.Read(data, options)
		done()
		return
	}
	own := &reading{ctx: m.ctx}
	m.games, m.problem, m.reading, options.Progress = nil, nil, own, own
	go func() {
		own.Reached(0)
		games, err := record.Read(data, options)
		own.Reached(100)
		m.ctx.Emit(func() {
			if m.reading == own {
				m.games, m.problem, m.reading = games, err, nil
				done()
			}
		})
	}()
}

func (m *Import) progress() app.UI {
	text := m.L.T("records.reading")
	return ui.Slot(
		app.P().Role("status").Text(text),
		app.Progress().Class("reading").Max(100).Attr("value", strconv.Itoa(m.reading.percent)).Aria("label", text),
	)
}
