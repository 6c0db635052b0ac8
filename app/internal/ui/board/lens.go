package board

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// A Lens suits a square board whose pieces are moved, and whose points may be smaller than a
// finger. While they are, a touch enlarges the board about its point and makes no move. The
// enlarged board can be dragged, and follows the action. It shows the whole again after the
// user's move, unless it was enlarged by its button. The game's stylesheet gives its size.
type Lens struct {
	// Grips are the points at which a pick only takes hold of a piece. The touch that enlarges picks these too.
	Grips []game.Point
	// Focus is what the enlarged board keeps in view, the most important first.
	Focus []game.Point
}

// smallestPoint is the width in pixels below which a finger cannot be sure of a point.
const smallestPoint = 36

const iconShrink ui.Icon = ui.IconAnalyse + "M7.5 10.5h6"

// lens is the state of a Board's Lens.
type lens struct {
	enlarged, pinned bool
	byFinger         bool        // the last pointer was a finger
	touched          *game.Point // about which the next frame enlarges
	pickedAt         *int        // the ply at which a point was last picked

	drawnEnlarged bool // as of the last frame that was arranged
	drawnFocus    []game.Point
	largest       float64    // the width of the enlarged field
	scrolled      [2]float64 // how far, when it was last made small
}

// enlargeFor takes a click on a point, and reports whether that has done nothing but enlarge the board.
func (b *Board) enlargeFor(p game.Point) bool {
	if b.Lens == nil || b.lens.enlarged || !b.lens.byFinger || b.field().Get("offsetWidth").Int() >= smallestPoint*b.View.Cols {
		return false
	}
	b.lens.enlarged, b.lens.touched = true, &p
	return b.OnPick == nil || !slices.Contains(b.Lens.Grips, p)
}

func (b *Board) field() app.Value { return b.JSValue().Call("querySelector", ".field-of-play") }

func (b *Board) toggleLens(app.Context) {
	b.lens.enlarged, b.lens.pinned, b.lens.scrolled = !b.lens.enlarged, !b.lens.enlarged, b.scroll()
}

func (b *Board) scroll() [2]float64 {
	if !app.IsClient {
		return [2]float64{}
	}
	frame := b.field().Get("parentElement")
	return [2]float64{frame.Get("scrollLeft").Float(), frame.Get("scrollTop").Float()}
}

func (b *Board) lensButton() app.UI {
	label, icon := "board.enlarge", iconShrink+"M10.5 7.5v6"
	if b.lens.enlarged {
		label, icon = "board.whole", iconShrink
	}
	return ui.When(b.Lens != nil, func() app.UI {
		return app.Div().Class("lens").Body(&ui.Button{Label: b.L.T(label), Icon: icon, IconOnly: true, Action: "lens", Repeats: true, OnClick: b.toggleLens})
	})
}

// followAction is called by every render.
func (b *Board) followAction() {
	l := &b.lens
	if b.Lens == nil {
		return
	}
	if l.pickedAt != nil && *l.pickedAt != b.View.Motion.Ply {
		l.pickedAt = nil
		if l.enlarged && !l.pinned {
			l.enlarged, l.scrolled = false, b.scroll()
		}
	}
	resized, refocused := l.enlarged != l.drawnEnlarged, !slices.Equal(l.drawnFocus, b.Lens.Focus)
	focus := b.Lens.Focus
	if l.touched != nil && !refocused { // the user wants to see that place, and not the last move
		focus = nil
	}
	touched := l.touched
	l.drawnEnlarged, l.drawnFocus, l.touched = l.enlarged, b.Lens.Focus, nil
	if app.IsClient && (resized || refocused && l.enlarged) {
		platform.NextFrame(func() {
			if b.Mounted() {
				_ = platform.Try(func() { b.arrange(resized, touched, focus) }) // it can be dragged all the same
			}
		})
	}
}

// arrange scrolls the board to some points, and eases a change of its size.
func (b *Board) arrange(resized bool, centre *game.Point, focus []game.Point) {
	field := b.field()
	frame := field.Get("parentElement")
	window, size, margin := frame.Get("clientWidth").Float(), field.Get("offsetWidth").Float(), field.Get("offsetLeft").Float()
	place := func(p game.Point) [2]float64 {
		x, y := b.View.Centre(p)
		return [2]float64{margin + size*x/float64(b.View.Cols), margin + size*y/float64(b.View.Rows)}
	}
	if resized && centre == nil {
		centre = &append(slices.Clip(focus), b.tabStop())[0]
	}
	scroll, behaviour := b.scroll(), "smooth"
	for axis := range scroll {
		var wanted []float64
		for _, p := range focus {
			wanted = append(wanted, place(p)[axis])
		}
		if resized {
			scroll[axis] = place(*centre)[axis] - window/2
		}
		scroll[axis] = reveal(scroll[axis], window, 0.8*size/float64(b.View.Cols), wanted)
	}
	still := platform.Matches("(prefers-reduced-motion: reduce)")
	if resized || still {
		behaviour = "auto"
	}
	frame.Call("scrollTo", map[string]any{"left": scroll[0], "top": scroll[1], "behavior": behaviour})
	if !resized {
		return
	}
	// The transform that makes the field look as it did before.
	scale, shift := window/size, b.scroll()
	if !b.lens.enlarged {
		scale, shift = b.lens.largest/size, [2]float64{-b.lens.scrolled[0], -b.lens.scrolled[1]}
	}
	b.lens.largest = max(b.lens.largest, size)
	if !still {
		from := fmt.Sprintf("translate(%.0fpx, %.0fpx) scale(%.3f)", shift[0], shift[1], scale)
		field.Call("animate", frames{"transform": []any{from, "none"}}, map[string]any{"duration": 180, "easing": "ease-out"})
	}
}

// reveal returns the place nearest to scroll at which a window shows the first of the wanted
// places, and each later one that still fits, with some room about them.
func reveal(scroll, window, room float64, wanted []float64) float64 {
	if len(wanted) == 0 {
		return scroll
	}
	low, high := wanted[0], wanted[0]
	for _, at := range wanted {
		if max(high, at)-min(low, at)+2*room <= window {
			low, high = min(low, at), max(high, at)
		}
	}
	return min(max(scroll, high+room-window), low-room)
}
