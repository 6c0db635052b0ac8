// Package movelist shows a game's history: the list of moves, the variations at
// the current one, its comment, and the buttons and keys that step through it.
package movelist

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/look"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// History shows the branch of a tree that its cursor is on.
type History struct {
	app.Compo
	L i18n.Lang
	// Tree is a function because go-app compares fields deeply: it would walk
	// the whole tree on every render, and still miss a change made in place.
	Tree   func() *game.Tree
	OnGoto func(app.Context, *game.Node)

	listeners platform.Listeners
	scrolled  *game.Node // the move that was last scrolled into view
}

// steps are the ways to move along a branch. Each gives a ply from the current and the last.
var steps = []struct {
	action, label string
	icon          ui.Icon
	keys          []string
	to            func(ply, last int) int
}{
	{"first", "moves.first", ui.IconFirst, []string{"{"}, func(int, int) int { return 0 }},
	{"back", "moves.back", ui.IconLeft, []string{"[", "ArrowLeft"}, func(ply, _ int) int { return max(ply-1, 0) }},
	{"forward", "moves.forward", ui.IconRight, []string{"]", "ArrowRight"}, func(ply, last int) int { return min(ply+1, last) }},
	{"last", "moves.last", ui.IconLast, []string{"}"}, func(_, last int) int { return last }},
}

// OnMount implements app.Mounter.
func (h *History) OnMount(ctx app.Context) {
	// Emit runs after the handlers of the key's own target, and updates the screen above.
	h.listeners.Add(app.Window(), "keydown", func(e app.Event) { ctx.Emit(func() { h.key(ctx, e) }) })
}

// OnDismount implements app.Dismounter.
func (h *History) OnDismount() { h.listeners.Stop() }

// reveal keeps the current move in view, without scrolling the page. It waits
// for the frame, because measuring any sooner would lay the page out twice.
func (h *History) reveal(current *game.Node) {
	if h.scrolled == current {
		return
	}
	h.scrolled = current
	platform.NextFrame(func() {
		if !h.Mounted() {
			return
		}
		list := h.JSValue().Call("querySelector", ".move-list")
		if button := list.Call("querySelector", "[aria-current]"); button.Truthy() {
			list.Set("scrollTop", button.Get("offsetTop").Float()-button.Get("offsetHeight").Float())
		}
	})
}

func (h *History) key(ctx app.Context, e app.Event) {
	key := ui.Shortcut(e)
	for _, step := range steps {
		if slices.Contains(step.keys, key) {
			e.PreventDefault()
			h.step(ctx, step.to)
		}
	}
}

func (h *History) step(ctx app.Context, to func(ply, last int) int) {
	line, ply := h.Tree().Line(), h.Tree().Current().Ply()
	if target := to(ply, len(line)-1); target != ply {
		h.OnGoto(ctx, line[target])
	}
}

// Render implements app.Composer.
func (h *History) Render() app.UI {
	line, current := h.Tree().Line(), h.Tree().Current()
	h.reveal(current)
	var buttons []app.UI
	for _, step := range steps {
		buttons = append(buttons, &ui.Button{
			Label: h.L.T(step.label), Icon: step.icon, IconOnly: true, Action: step.action,
			Disabled: step.to(current.Ply(), len(line)-1) == current.Ply(),
			OnClick:  func(ctx app.Context) { h.step(ctx, step.to) },
		})
	}
	return app.Div().Class("history").Body(
		ui.Group(h.L.T("moves.title"), buttons...).Class("steps"),
		app.Div().Class("move-list").DataSet("empty", h.L.T("moves.none")).OnClick(h.click).Body(h.chunks(line, current)...),
		h.variations(current),
		ui.When(current.Comment != "", func() app.UI { return app.P().Class("comment").DataSet("comment", true).Text(current.Comment) }),
	)
}

// chunkSize is the number of moves in one component, of which a move redraws at most two.
const chunkSize = 20

func (h *History) chunks(line []*game.Node, current *game.Node) (chunks []app.UI) {
	for nodes := range slices.Chunk(line[1:], chunkSize) {
		c := &chunk{First: nodes[0].Ply(), Moves: make([]entry, len(nodes))}
		for i, n := range nodes {
			c.Moves[i] = entry{look.Move(h.L, n), n == current, n.Comment != "" || len(n.Parent().Children()) > 1}
		}
		chunks = append(chunks, c)
	}
	return chunks
}

func (h *History) click(ctx app.Context, e app.Event) {
	if button := e.Get("target").Call("closest", "[data-ply]"); button.Truthy() {
		ply, _ := strconv.Atoi(button.Get("dataset").Get("ply").String())
		h.step(ctx, func(_, last int) int { return min(ply, last) })
	}
}

// variations offers the other moves that were tried in place of the current one.
func (h *History) variations(current *game.Node) app.UI {
	return ui.When(current.Parent() != nil && len(current.Parent().Children()) > 1, func() app.UI {
		choices := []app.UI{app.Span().Class("group-title").Text(h.L.T("moves.variations"))}
		for _, n := range current.Parent().Children() {
			choices = append(choices, &ui.Choice{
				Hook: "variation", Value: n.Move(), Class: "variation", Label: look.Move(h.L, n),
				Chosen: n == current, OnChoose: func(ctx app.Context) { h.OnGoto(ctx, n) },
			})
		}
		return ui.Group(h.L.T("moves.variations"), choices...)
	})
}

type entry struct {
	Text           string
	Current, Noted bool
}

type chunk struct {
	app.Compo
	First int
	Moves []entry
}

// Render makes only the first and the current move Tab stops: the step keys reach the others.
func (c *chunk) Render() app.UI {
	buttons := make([]app.UI, len(c.Moves))
	for i, m := range c.Moves {
		button := app.Button().Type("button").DataSet("ply", c.First+i).Text(m.Text)
		if m.Noted {
			button.Class("noted")
		}
		if m.Current {
			button.Aria("current", true)
		} else if c.First+i > 1 {
			button.TabIndex(-1)
		}
		buttons[i] = button
	}
	return ui.Slot(buttons...)
}
