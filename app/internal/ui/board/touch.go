package board

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// touch is the state of aiming by finger. A touch aims and a drag moves the
// aim; a second tap on the aim, or the bar's button, confirms it.
type touch struct {
	aims     bool // a touch aims, as of the latest render
	aiming   bool
	aim      game.Point
	pieces   string // the position in which the aim was taken
	down     bool   // a finger is on the board
	confirms bool   // lifting it picks the aim
	finger   bool   // the last pointer was one that aims, which a pen is not
}

// OnMount listens for fingers outside go-app, which would redraw the screen for
// every move and press of a mouse as well.
func (b *Board) OnMount(ctx app.Context) {
	grid := b.JSValue().Call("querySelector", ".points")
	for event, handle := range map[string]app.EventHandler{
		"pointerdown": b.fingerDown, "pointermove": b.fingerMove, "pointerup": b.fingerUp, "pointercancel": b.fingerLost,
	} {
		b.listeners.Add(grid, event, func(e app.Event) {
			b.lens.byFinger = e.Get("pointerType").String() == "touch"
			b.touch.finger = b.lens.byFinger && b.touch.aims
			if b.touch.finger {
				ctx.Emit(func() { handle(ctx, e) })
			}
		})
	}
	// A quick slide would end in a fling, and the browser spends the next tap on stopping that.
	b.listeners.Add(grid, "touchmove", func(e app.Event) {
		if b.touch.aims && e.Get("touches").Length() == 1 && e.Get("cancelable").Bool() {
			e.PreventDefault()
		}
	})
	// A touch's click would pick the point, or press the bar that has come up under the finger.
	b.listeners.Add(grid, "touchend", func(e app.Event) {
		if b.touch.finger && e.Get("cancelable").Bool() {
			e.PreventDefault()
		}
	})
}

// OnDismount implements app.Dismounter.
func (b *Board) OnDismount() { b.listeners.Stop() }

func (b *Board) fingerDown(ctx app.Context, e app.Event) {
	if p, ok := pointOf(e.Get("target")); ok {
		b.touch.down, b.touch.confirms = true, b.touch.aiming && b.touch.aim == p
		b.aimAt(ctx, p)
	}
}

func (b *Board) fingerMove(ctx app.Context, e app.Event) {
	under := platform.Document().Call("elementFromPoint", e.Get("clientX"), e.Get("clientY"))
	if p, ok := pointOf(under); ok && b.touch.down && p != b.touch.aim && b.View.Contains(p) {
		b.touch.confirms = false
		b.aimAt(ctx, p)
	}
}

func (b *Board) fingerUp(ctx app.Context, _ app.Event) {
	confirmed := b.touch.down && b.touch.confirms
	b.touch.down = false
	if confirmed {
		b.pick(ctx, b.touch.aim)
	}
}

func (b *Board) fingerLost(app.Context, app.Event) { b.touch.down = false }

func (b *Board) aimAt(ctx app.Context, p game.Point) {
	b.touch.aiming, b.touch.aim, b.touch.pieces = true, p, b.View.pieces()
	if b.OnAim != nil {
		b.OnAim(ctx, p)
	}
}

// crosshair shows the aim's row and column, which the finger does not cover.
func (b *Board) crosshair() string {
	if !b.touch.aiming || b.View.Refusal != "" {
		return ""
	}
	x, y := b.View.Centre(b.touch.aim)
	return fmt.Sprintf(`<path class="crosshair" d="M0 %[2]gH%[1]gm1.2 0H%[5]dM%[3]g 0V%[4]gm0 1.2V%[6]d"/>`,
		x-0.6, y, x, y-0.6, b.View.Cols, b.View.Rows)
}

// aimBar holds the buttons that nudge, confirm and cancel the aim.
func (b *Board) aimBar() app.UI {
	nudge := func(key, label string, icon ui.Icon) app.UI {
		return &ui.Button{Label: label, Icon: icon, IconOnly: true, Repeats: true, Action: "aim-" + key, OnClick: func(ctx app.Context) {
			p, _ := b.View.step(b.touch.aim, key)
			b.aimAt(ctx, p)
		}}
	}
	confirm := "board.place"
	if b.Erasing {
		confirm = "board.erase"
	}
	return ui.When(b.touch.aiming, func() app.UI {
		return app.Div().Class("aim-bar").Role("group").Aria("label", b.L.T("board.aim")).Body(
			app.P().Class("refusal").Text(b.View.Refusal),
			&ui.Button{
				Label: b.L.T("ui.cancel"), Icon: ui.IconClose, IconOnly: true, Action: "aim-cancel",
				OnClick: func(app.Context) { b.touch.aiming = false },
			},
			nudge("ArrowLeft", b.L.T("board.left"), ui.IconLeft),
			nudge("ArrowUp", b.L.T("board.up"), ui.IconUp),
			nudge("ArrowDown", b.L.T("board.down"), ui.IconDown),
			nudge("ArrowRight", b.L.T("board.right"), ui.IconRight),
			&ui.Button{
				Label: b.L.T(confirm, b.View.PointName(b.touch.aim)), Primary: true, Action: "place", Disabled: b.View.Refusal != "",
				OnClick: func(ctx app.Context) { b.pick(ctx, b.touch.aim) },
			},
		)
	})
}
