package board

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// A Board shows a View. It is one Tab stop, within which the arrow keys or a
// point's name move, and Enter or Space picks.
type Board struct {
	app.Compo
	L    i18n.Lang
	View View

	// OnPick is called with the point that the user picks. Without it the
	// board can only be read.
	OnPick func(app.Context, game.Point)
	// OnIdlePick, if set, is called when a point is picked on a board that has no OnPick.
	OnIdlePick func(app.Context)
	// Placing is the Code of the piece that a pick would place. It follows the pointer.
	Placing string
	// Erasing says that a pick removes a piece instead.
	Erasing bool
	// Aimed suits points smaller than a finger: a touch only aims, and the
	// aim can be corrected before it is confirmed.
	Aimed bool
	// OnAim, if set, is called with the point at which a touch aims.
	OnAim func(app.Context, game.Point)

	cells     []cell      // of the latest render
	drawn     [][]cell    // the rows as they were last drawn
	cursor    *game.Point // the Tab stop; nil until the user has moved it
	typed     string      // the start of a point's name
	touch     touch
	animator  animator
	listeners platform.Listeners
}

// Render implements app.Composer.
func (b *Board) Render() app.UI {
	v := &b.View
	pieces := v.pieces()
	if b.touch.aiming && (b.touch.pieces != pieces || b.OnPick == nil) {
		b.touch.aiming = false
	}
	b.animate()
	grid := app.Div().Class("points").Role("grid").Aria("label", v.Name).Aria("readonly", b.OnPick == nil).
		DataSet(ui.Repeats, pieces).OnClick(b.click).OnKeyDown(b.key).Body(b.rows()...)
	frame := app.Div().Class("board", v.Look).DataSet("ghost", b.Placing)
	if v.Turned {
		frame.Class("turned")
	}
	if v.Numbered {
		frame.Class("numbered")
	}
	if !ShowCoordinates.On() {
		frame.Class("bare")
	}
	if b.touch.aims = b.Aimed && b.OnPick != nil && ConfirmTouch.On(); b.touch.aims {
		frame.Class("aimed")
	}
	return app.Div().Class("board-box").Body(
		frame.Body(app.Div().Class("field-of-play").Body(
			app.Raw(v.layer("backdrop", v.Backdrop)),
			grid,
			app.Raw(v.layer("strokes", v.strokeMarkup()+b.crosshair())),
			app.Raw(`<div class="motion" aria-hidden="true"></div>`),
		)),
		b.aimBar(),
	)
}

// rows makes each row a component, so that a move redraws only its own row.
func (b *Board) rows() []app.UI {
	v := &b.View
	rows := make([]app.UI, v.Rows)
	stop := b.tabStop()
	b.cells = v.cells(b.cells)
	if len(b.drawn) != v.Rows {
		b.drawn = make([][]cell, v.Rows)
	}
	for i := range rows {
		// go-app compares slices cell by cell, through reflection, unless they are the same one.
		cells := b.cells[i*v.Cols : (i+1)*v.Cols]
		if !slices.Equal(cells, b.drawn[i]) {
			b.drawn[i] = slices.Clone(cells)
		}
		r := &row{Row: v.Rows - 1 - i, Cells: b.drawn[i], TabStop: -1, Aim: -1}
		if v.Numbered {
			r.Number = i + 1
		}
		if stop.Row == r.Row {
			r.TabStop = stop.Col
		}
		if b.touch.aiming && b.touch.aim.Row == r.Row {
			r.Aim = b.touch.aim.Col
		}
		rows[i] = r
	}
	return rows
}

func (b *Board) tabStop() game.Point {
	if b.cursor != nil && b.View.Contains(*b.cursor) {
		return *b.cursor
	}
	return game.Point{Col: (b.View.Cols - 1) / 2, Row: b.View.Rows / 2}
}

func (b *Board) click(ctx app.Context, e app.Event) {
	if p, ok := pointOf(e.Get("target")); ok {
		b.pick(ctx, p)
	}
}

func (b *Board) pick(ctx app.Context, p game.Point) {
	b.cursor = &p
	b.touch.aiming = false
	if b.OnPick != nil && b.View.Contains(p) {
		b.OnPick(ctx, p)
		ui.DrawNow(ctx)
	} else if b.OnPick == nil && b.OnIdlePick != nil {
		b.OnIdlePick(ctx)
	}
}

// pointOf returns the point whose cell holds an element.
func pointOf(element app.Value) (game.Point, bool) {
	if !element.Truthy() {
		return game.Point{}, false
	}
	cell := element.Call("closest", "[data-point]")
	if !cell.Truthy() {
		return game.Point{}, false
	}
	return game.ParsePoint(cell.Get("dataset").Get("point").String())
}
