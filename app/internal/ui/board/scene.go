package board

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/rules/game"
)

const (
	lineTime  = 420 * time.Millisecond
	pulseTime = 360 * time.Millisecond
	burstTime = 380 * time.Millisecond
	pieceOf   = "::before" // the pseudo-element that draws a point's piece
	markOf    = "::after"
)

// frames are keyframes, as Element.animate takes them: a list of values for each property.
type frames = map[string]any

// A scene is one Motion as it plays on the page. It changes no attribute of the
// board's own elements. What travels or falls is a copy, in a layer above them that
// takes no pointer, and leaves the page when it has finished.
type scene struct {
	root    app.Value // the Board's element
	view    *View
	move    *Motion
	began   time.Time
	earlier *scene // the one that it waits for, or nil

	animations []app.Value
}

// play starts the scene. The last move before a win draws the winning line.
func (s *scene) play(last bool) {
	switch m := s.move; {
	case m.Travels():
		s.travel()
	case m.Before != nil:
		s.turnOver()
	default:
		s.land()
	}
	if last {
		s.drawWin(s.move.Wait + s.move.Duration())
	}
}

// finish ends a scene, which may be nil, and those before it.
func (s *scene) finish() {
	for ; s != nil; s = s.earlier {
		for _, animation := range s.animations {
			animation.Call("finish")
		}
	}
}

func (s *scene) end() game.Point { return s.move.Path[len(s.move.Path)-1] }

func (s *scene) land() {
	cell, wait := s.cell(s.end()), s.move.Wait
	s.animate(cell, pieceOf, wait, landingTime, "ease-in", frames{
		"transform": []any{"translateY(-14%) scale(1.4)", "scale(.96)", "none"}, "opacity": []any{0.6, 1, 1}, "offset": []any{0, 0.8, 1},
	})
	s.hide(cell, pieceOf, wait)
	s.hide(cell, markOf, wait)
	s.hide(cell.Get("firstElementChild"), "", wait)
}

func (s *scene) turnOver() {
	before, half := s.move.Before(), turningTime/2
	back := s.actor(&before, s.end())
	s.remove(back, s.animate(back, "", s.move.Wait, half, "ease-in", frames{"transform": []any{"none", "scale(1.1, 0)"}}))
	s.hide(s.cell(s.end()), "", s.move.Wait+turningTime)
	face := s.actor(s.view, s.end())
	s.remove(face, s.animate(face, "", s.move.Wait+half, half, "ease-out", frames{"transform": []any{"scale(1.1, 0)", "none"}}))
}

func (s *scene) travel() {
	m, before := s.move, s.move.Before()
	arrival := m.Wait + m.Arrival()
	s.hide(s.cell(s.end()), "", arrival)
	s.hide(s.find(".strokes"), "", m.Wait)

	var places, offsets []any
	for i, share := range s.view.progress(m.Path) {
		places, offsets = append(places, s.place(m.Path[i])), append(offsets, share)
	}
	easing := "ease-in-out"
	onward, back := s.view.knocks(m.Path)
	if m.Collides() {
		easing = "cubic-bezier(.5,0,.9,.7)" // it strikes at speed
		s.leave(s.actor(&before, s.end()), m.TargetFalls, arrival, onward)
	}
	mover := s.actor(&before, m.Path[0])
	mover.Get("style").Set("translate", s.place(s.end()))
	s.animate(mover, "", m.Wait, m.Arrival(), easing, frames{"translate": places, "offset": offsets})
	s.leave(mover, m.MoverFalls, arrival, back)
	if m.Collides() {
		burst := s.element("burst", "", s.end())
		s.hide(burst, "", arrival)
		s.remove(burst, s.animate(burst, "", arrival, burstTime, "ease-out", frames{"transform": []any{"scale(.5)", "scale(1.9)"}, "filter": []any{"none", "opacity(0)"}}))
	}
}

// leave takes an actor off the board at a time. One that falls is first struck
// out, and knocked some way in a direction.
func (s *scene) leave(actor app.Value, falls bool, at time.Duration, towards direction) {
	if !falls {
		s.remove(actor, s.animate(actor, "", at, 0, "linear", frames{"visibility": []any{"visible", "hidden"}}))
		return
	}
	cross := platform.Document().Call("createElement", "i")
	actor.Call("append", cross)
	s.hide(cross, "", at)
	knocked := fmt.Sprintf("translate(%d%%, %d%%) rotate(%ddeg)", 75*towards.x, 85*towards.y, 12*cmp.Or(towards.x, towards.y))
	s.remove(actor, s.animate(actor, "", at, fallingTime, "linear", frames{
		"transform": []any{"none", knocked, knocked, knocked + " scale(.6)"}, "filter": []any{"none", "none", "none", "opacity(0)"},
		"offset": []any{0, 0.2, 0.65, 1}, "easing": []any{"ease-out", "linear", "ease-in"},
	}))
}

// drawWin draws each winning line from its first point, and lifts each piece as the line passes.
func (s *scene) drawWin(start time.Duration) {
	if !slices.ContainsFunc(s.view.Strokes, func(stroke Stroke) bool { return stroke.Style == WinningLine }) {
		return
	}
	lines := s.root.Call("querySelectorAll", ".strokes ."+WinningLine.Class)
	for i := range lines.Length() {
		line := lines.Index(i)
		length := fmt.Sprintf("%.3fpx", line.Call("getTotalLength").Float())
		s.hide(line, "", start)
		s.animate(line, "", start, lineTime, "ease-in-out", frames{"strokeDasharray": []any{length, length}, "strokeDashoffset": []any{length, "0px"}})
	}
	for _, mark := range s.view.Marks {
		if mark.Marker == Winning {
			passing := time.Duration(s.view.alongWin(mark.Point) * float64(lineTime))
			s.animate(s.cell(mark.Point), pieceOf, start+passing, pulseTime, "ease-out", frames{"scale": []any{1, 1.2, 1}})
		}
	}
}

func (s *scene) find(selector string) app.Value { return s.root.Call("querySelector", selector) }

func (s *scene) cell(p game.Point) app.Value { return s.find(`[data-point="` + p.String() + `"]`) }

// place returns the translation that takes an actor from the top left corner to a point.
func (s *scene) place(p game.Point) string {
	x, y := s.view.Centre(p)
	return fmt.Sprintf("%.2f%% %.2f%%", 100*x/(1+s.view.Stretch)-50, 100*y-50)
}

// actor returns a copy of the piece that a view has on a point. Where the move
// before is still on its way there, the copy appears when that has arrived.
func (s *scene) actor(of *View, p game.Point) app.Value {
	c := of.cells(nil)[of.index(p)]
	actor := s.element(c.class(), c.markup(), p)
	if e := s.earlier; e != nil && e.end() == p {
		s.hide(actor, "", e.move.Wait+e.move.Arrival()-time.Since(e.began))
	}
	return actor
}

// element adds an element of a point's size to the layer of motion.
func (s *scene) element(class, markup string, p game.Point) app.Value {
	element := platform.Document().Call("createElement", "div")
	element.Set("className", class)
	element.Set("innerHTML", markup)
	style := element.Get("style")
	style.Set("width", fmt.Sprintf("%.3f%%", 100/float64(s.view.Cols)))
	style.Set("height", fmt.Sprintf("%.3f%%", 100/(float64(s.view.Rows)+s.view.Gap)))
	style.Set("translate", s.place(p))
	s.find(".motion").Call("append", element)
	return element
}

// hide keeps an element, which may be null, or a pseudo-element of it out of sight for a time.
func (s *scene) hide(element app.Value, pseudo string, d time.Duration) {
	if d > 0 && element.Truthy() {
		s.animate(element, pseudo, 0, d, "linear", frames{"opacity": []any{0, 0}})
	}
}

// animate holds the first frame until start, and leaves no trace when it has finished.
func (s *scene) animate(element app.Value, pseudo string, start, length time.Duration, easing string, keyframes frames) app.Value {
	options := map[string]any{"delay": start.Milliseconds(), "duration": length.Milliseconds(), "easing": easing, "fill": "backwards"}
	if pseudo != "" {
		options["pseudoElement"] = pseudo
	}
	animation := element.Call("animate", keyframes, options)
	s.animations = append(s.animations, animation)
	return animation
}

// remove takes an element off the page when an animation has finished.
func (s *scene) remove(element, after app.Value) {
	after.Set("onfinish", element.Get("remove").Call("bind", element))
}
