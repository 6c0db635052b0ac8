package board

import (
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
	OnIdlePick func(app.Context, game.Point)
	// Placing is the Code of the piece that a pick would place. It follows the pointer.
	Placing string
	// Erasing says that a pick removes a piece instead.
	Erasing bool
	// Cycles says that a point is meant to be picked several times in a row.
	Cycles bool
	// Aimed suits points smaller than a finger: a touch only aims, and the
	// aim can be corrected before it is confirmed.
	Aimed bool
	// OnAim, if set, is called with the point at which a touch aims.
	OnAim func(app.Context, game.Point)
	// Lens is the other way to serve such points, and may be nil.
	Lens *Lens

	bare, confirms bool // the settings, as they were when the board appeared

	grid      grid
	under     struct{ drawing, size, markup string } // the backdrop
	cursor    *game.Point                            // the Tab stop; nil until the user has moved it
	steppedAt float64                                // when a key last moved it, in the time of events
	typed     string                                 // the start of a point's name
	touch     touch
	lens      lens
	animator  animator
	listeners platform.Listeners
}

// OnInit implements app.Initializer.
func (b *Board) OnInit() { b.bare, b.confirms = !ShowCoordinates.On(), ConfirmTouch.On() }

// Render implements app.Composer.
func (b *Board) Render() app.UI {
	v := &b.View
	pieces := v.pieces()
	if b.touch.aiming && (b.touch.pieces != pieces || b.OnPick == nil) {
		b.touch.aiming = false
	}
	b.animate()
	b.followAction()
	points := app.Div().Class("points").Role("grid").Aria("label", v.Name).Aria("readonly", b.OnPick == nil).
		DataSet(ui.Repeats, pieces).DataSet(ui.Arranged, b.lens.enlarged).OnClick(b.click).OnKeyDown(b.key).Body(b.rows()...)
	if b.Cycles {
		points.DataSet(ui.Repeats, "cycle")
	}
	frame := app.Div().Class("board", v.Look).DataSet("ghost", b.Placing)
	if v.Turns > 0 {
		frame.Class([...]string{1: "turned-right", 2: "turned", 3: "turned-left"}[v.Turns])
	}
	if b.lens.enlarged {
		frame.Class("enlarged")
	}
	if v.Numbered {
		frame.Class("numbered")
	}
	if b.bare {
		frame.Class("bare")
	}
	b.touch.aims = b.Aimed && b.OnPick != nil && b.confirms
	if b.touch.aims {
		frame.Class("aimed")
	}
	return app.Div().Class("board-box", ui.ClassIf(b.Lens != nil, "with-lens")).Body(
		frame.Body(app.Div().Class("field-of-play").Body(
			app.Raw(b.backdrop()),
			points,
			app.Raw(v.layer("strokes", v.StrokeMarkup()+b.crosshair())),
			app.Raw(`<div class="motion" aria-hidden="true"></div>`),
		)),
		b.aimBar(),
		b.lensButton(),
	)
}

func (b *Board) rows() []app.UI {
	v := &b.View
	cells := v.cells(b.grid.spare)
	if len(cells) > 0 {
		cells[v.index(b.tabStop())].TabStop = true
	}
	if b.touch.aiming {
		cells[v.index(b.touch.aim)].add("aim", "")
	}
	var element app.Value
	if app.IsClient && b.Mounted() {
		element = b.JSValue()
	}
	return b.grid.draw(v, cells, element)
}

// backdrop keeps its markup from one render to the next, as it is large and seldom changes.
func (b *Board) backdrop() string {
	if size := b.View.viewBox(); b.under.drawing != b.View.Backdrop || b.under.size != size {
		b.under.drawing, b.under.size, b.under.markup = b.View.Backdrop, size, b.View.layer("backdrop", b.View.Backdrop)
	}
	return b.under.markup
}

func (b *Board) tabStop() game.Point {
	if b.cursor != nil && b.View.Contains(*b.cursor) {
		return *b.cursor
	}
	return game.Point{Col: (b.View.Cols - 1) / 2, Row: b.View.Rows / 2}
}

func (b *Board) click(ctx app.Context, e app.Event) {
	if p, ok := pointOf(e.Get("target")); ok && !b.enlargeFor(p) {
		b.pick(ctx, p)
	}
}

func (b *Board) pick(ctx app.Context, p game.Point) {
	b.cursor = &p
	b.touch.aiming = false
	if b.OnPick != nil && b.View.Contains(p) {
		b.lens.pickedAt = new(b.View.Motion.Ply)
		b.OnPick(ctx, p)
		ui.DrawNow(ctx)
	} else if b.OnPick == nil && b.OnIdlePick != nil {
		b.OnIdlePick(ctx, p)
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
