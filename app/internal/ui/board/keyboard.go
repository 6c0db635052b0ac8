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
	if b.typed = spell(b.typed, key, max(b.View.Cols, b.View.Rows)); !ok {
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

// opposite holds what each key does on a board that is turned round.
var opposite = map[string]string{
	"ArrowLeft": "ArrowRight", "ArrowRight": "ArrowLeft", "ArrowUp": "ArrowDown", "ArrowDown": "ArrowUp",
	"Home": "End", "End": "Home", "PageUp": "PageDown", "PageDown": "PageUp",
}

// step returns where a key leads from p. It stops at the edge.
func (v *View) step(p game.Point, key string) (game.Point, bool) {
	if v.Turned {
		key = opposite[key]
	}
	switch key {
	case "ArrowLeft":
		p.Col = max(p.Col-1, 0)
	case "ArrowRight":
		p.Col = min(p.Col+1, v.Cols-1)
	case "ArrowDown":
		p.Row = max(p.Row-1, 0)
	case "ArrowUp":
		p.Row = min(p.Row+1, v.Rows-1)
	case "Home":
		p.Col = 0
	case "End":
		p.Col = v.Cols - 1
	case "PageDown":
		p.Row = 0
	case "PageUp":
		p.Row = v.Rows - 1
	default:
		return p, false
	}
	return p, true
}

// TabStop selects the point of a board that takes the keyboard's focus.
const TabStop = `.points [tabindex="0"]`
