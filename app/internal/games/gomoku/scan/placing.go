package scan

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/picture"
)

// placing shows the whole picture, with the grid that the user lays over it.
func (s *Screen) placing() app.UI {
	c, tone, advice := s.c.corners, ui.Info, s.L.T("scan.drag")
	if c.notFound {
		tone, advice = ui.Warning, s.L.T("scan.not-found")
	}
	cancel, read := s.step(s.c.CancelCorners), s.step(s.c.ReadAtCorners)
	return ui.Stage(
		&frame{Label: s.L.T("scan.frame"), Corners: func() *corners { return c }, OnEnter: read},
		ui.Notice(tone, advice),
		ui.Row(
			look.SizeSelect(s.L, "size", c.Size, func(size int) { c.Size = size }),
			&ui.Button{Label: s.L.T("ui.cancel"), Action: "cancel", OnClick: cancel},
			&ui.Button{Label: s.L.T("scan.read"), Primary: true, Action: "read-picture", OnClick: read},
		).Class("scan-steps"),
		ui.Problem(s.L, s.c.problem),
		app.P().ID("scan-keys").Class("scan-keys muted").Text(s.L.T("scan.keys")),
		&ui.Layer{OnBack: cancel},
	).Class("scan")
}

// A frame lets a finger, a mouse or the keys move the corners.
type frame struct {
	app.Compo
	Label   string
	Corners func() *corners
	OnEnter func(app.Context)

	dragged   *picture.Spot // where the pointer last was, or nil unless it is down
	listeners platform.Listeners
}

var arrows = map[string]picture.Spot{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

// OnMount listens outside go-app, whose handlers may run too late to keep a key from scrolling.
func (f *frame) OnMount(ctx app.Context) {
	listen := func(event string, handle func(app.Event) (taken bool)) {
		f.listeners.Add(f.JSValue(), event, func(e app.Event) {
			if handle(e) {
				e.PreventDefault()
				ctx.Dispatch(func(app.Context) {})
			}
		})
	}
	listen("pointerdown", f.grab)
	listen("pointermove", f.drag)
	listen("lostpointercapture", f.release)
	listen("keydown", f.key)
	// A quick drag would end in a fling, and the browser spends the next tap on stopping that.
	listen("touchmove", func(e app.Event) bool { return e.Get("cancelable").Bool() })
}

// OnDismount implements app.Dismounter.
func (f *frame) OnDismount() { f.listeners.Stop() }

func (f *frame) grab(e app.Event) bool {
	if !e.Get("isPrimary").Bool() {
		return false
	}
	at := f.spotOf(e)
	f.JSValue().Call("setPointerCapture", e.Get("pointerId"))
	f.Corners().grab(at)
	f.dragged = &at
	return true
}

func (f *frame) drag(e app.Event) bool {
	if f.dragged == nil || !e.Get("isPrimary").Bool() {
		return false
	}
	at := f.spotOf(e)
	f.Corners().move(at.X-f.dragged.X, at.Y-f.dragged.Y)
	f.dragged = &at
	return true
}

func (f *frame) release(app.Event) bool {
	f.dragged = nil
	return false
}

func (f *frame) key(e app.Event) bool {
	c, key := f.Corners(), e.Get("key").String()
	arrow, isArrow := arrows[key]
	length := c.unit()
	if e.Get("shiftKey").Bool() {
		length *= 10
	}
	switch {
	case key == " ":
		c.grabNext()
	case isArrow && !e.Get("altKey").Bool():
		c.move(arrow.X*length, arrow.Y*length)
	default:
		return false
	}
	return true
}

func (f *frame) enter(ctx app.Context, e app.Event) {
	if e.Get("key").String() == "Enter" && !e.Get("repeat").Bool() {
		f.OnEnter(ctx)
	}
}

// spotOf returns where in the picture a pointer is.
func (f *frame) spotOf(e app.Event) picture.Spot {
	toPicture := f.JSValue().Call("querySelector", "svg").Call("getScreenCTM").Call("inverse")
	at := app.Window().Get("DOMPoint").New(e.Get("clientX"), e.Get("clientY")).Call("matrixTransform", toPicture)
	return picture.Spot{X: at.Get("x").Float(), Y: at.Get("y").Float()}
}

// Render implements app.Composer.
func (f *frame) Render() app.UI {
	c := f.Corners()
	return app.Div().Class("scan-frame").Role("application").Aria("label", f.Label).Aria("describedby", "scan-keys").TabIndex(0).OnKeyDown(f.enter).Body(
		app.Img().Attr("src", c.picture).Attr("alt", f.Label),
		app.Raw(gridMarkup(c)),
	)
}

// gridMarkup draws the grid and its corners, in the picture's pixels.
func gridMarkup(c *corners) string {
	var b strings.Builder
	line := func(from, to game.Point) {
		start, end := c.At(from), c.At(to)
		fmt.Fprintf(&b, "M%.1f %.1fL%.1f %.1f", start.X, start.Y, end.X, end.Y)
	}
	fmt.Fprintf(&b, `<svg viewBox="0 0 %d %d" aria-hidden="true"><path d="`, c.pixels.Rect.Dx(), c.pixels.Rect.Dy())
	for i := range c.Size {
		line(game.Point{Col: i}, game.Point{Col: i, Row: c.Size - 1})
		line(game.Point{Row: i}, game.Point{Col: c.Size - 1, Row: i})
	}
	b.WriteString(`"/>`)
	for i, corner := range c.Corners {
		fmt.Fprintf(&b, `<circle data-corner="%d" class="%s" cx="%.1f" cy="%.1f" r="%.1f"/>`, i+1, ui.ClassIf(i == c.held, "held"), corner.X, corner.Y, 11*c.unit())
	}
	return b.String() + "</svg>"
}
