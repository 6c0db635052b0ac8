package board

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

func (b *Board) key(ctx app.Context, e app.Event) {
	p, ok := pointOf(e.Get("target"))
	if !ok || e.Get("altKey").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() {
		return
	}
	if b.cursor != nil && e.Get("timeStamp").Float() <= b.steppedAt {
		p = *b.cursor // the key was pressed before a busy page had followed the one before
	}
	key := e.Get("key").String()
	if key == "Enter" || key == " " {
		e.PreventDefault()
		b.pick(ctx, p)
		b.typed = ""
		return
	}
	next, ok := b.View.step(p, key)
	b.typed = spell(b.typed, key, b.View.largestNumber())
	if !ok {
		next, ok = b.View.pointNamed(b.typed)
	}
	if ok && b.View.Contains(next) {
		e.PreventDefault()
		b.cursor, b.steppedAt = &next, app.Window().Get("performance").Call("now").Float()
		b.JSValue().Call("querySelector", `[data-point="`+next.String()+`"]`).Call("focus")
	}
}

// spell adds a key to the name of a point that is being typed. A letter starts
// a new name, as does a digit that would take a number past the largest. Any key
// but those and a comma ends it.
func spell(typed, key string, largest int) string {
	key = strings.ToLower(ui.Narrow(key))
	switch {
	case key == "shift": // some layouts need it for the digits
		return typed
	case len(key) == 1 && key >= "a" && key <= "z":
		return key
	case len(key) == 1 && key >= "0" && key <= "9":
		digits := typed[len(strings.TrimRight(typed, "0123456789")):]
		if n, _ := strconv.Atoi(digits + key); n > largest {
			return key
		}
		return typed + key
	case key == ",":
		return typed + key
	}
	return ""
}

// turned holds what each key does on a board that is turned a quarter clockwise.
var turned = map[string]string{
	"ArrowLeft": "ArrowDown", "ArrowDown": "ArrowRight", "ArrowRight": "ArrowUp", "ArrowUp": "ArrowLeft",
	"Home": "PageDown", "PageDown": "End", "End": "PageUp", "PageUp": "Home",
}

// step returns where a key leads from p: to the next point in its direction, or to the last.
func (v *View) step(p game.Point, key string) (game.Point, bool) {
	for range v.Turns {
		key = turned[key]
	}
	var way game.Point
	switch key {
	case "ArrowLeft", "Home":
		way.Col = -1
	case "ArrowRight", "End":
		way.Col = 1
	case "ArrowDown", "PageDown":
		way.Row = -1
	case "ArrowUp", "PageUp":
		way.Row = 1
	default:
		return p, false
	}
	for next := p.Step(way, 1); v.onGrid(next); next = next.Step(way, 1) {
		if !v.Contains(next) {
			continue
		}
		p = next
		if strings.HasPrefix(key, "Arrow") {
			break
		}
	}
	return p, true
}

// TabStop selects the point of a board that takes the keyboard's focus.
const TabStop = `.points [tabindex="0"]`
