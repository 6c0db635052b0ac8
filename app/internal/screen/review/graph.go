package review

import (
	"fmt"
	"math"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
	"sanqi/rules/coach"
)

// A Graph shows how the first player stands after every move. It is a slider: a
// click or a finger that slides goes to a move, and the arrow keys step.
type Graph struct {
	app.Compo
	Label, Spoken string
	Look          string
	Chances       []int          // by ply, from 0 to coach.Certain; at least two
	Marks         map[int]string // classes, by ply
	Ply           int
	OnPly         func(int)
}

// Render implements app.Composer.
func (g *Graph) Render() app.UI {
	return app.Div().Class("graph", "graph-"+g.Look).Role("slider").TabIndex(0).DataSet("graph", true).
		Aria("label", g.Label).Aria("valuemin", 0).Aria("valuemax", len(g.Chances)-1).Aria("valuenow", g.Ply).Aria("valuetext", g.Spoken).
		OnClick(g.click).On("touchmove", g.slide).OnKeyDown(g.key).Body(app.Raw(g.markup()))
}

func (g *Graph) markup() string {
	var b strings.Builder
	last := len(g.Chances) - 1
	fmt.Fprintf(&b, `<svg viewBox="0 0 %d %d" preserveAspectRatio="none" aria-hidden="true"><path class="share" d="M0 %[2]d`, last, coach.Certain)
	for ply, chance := range g.Chances {
		fmt.Fprintf(&b, "L%d %d", ply, coach.Certain-chance)
	}
	fmt.Fprintf(&b, `V%[1]dz"/><path class="even" d="M0 %[2]dH%[3]d"/><path class="cursor" d="M%[4]d 0V%[1]d"/>`, coach.Certain, coach.Certain/2, last, g.Ply)
	for ply, chance := range g.Chances {
		if class := g.Marks[ply]; class != "" {
			fmt.Fprintf(&b, `<path class="dot halo %[1]s" d="M%[2]d %[3]dh.001"/><path class="dot %[1]s" d="M%[2]d %[3]dh.001"/>`, class, ply, coach.Certain-chance)
		}
	}
	return b.String() + "</svg>"
}

func (g *Graph) click(_ app.Context, e app.Event) { g.pointAt(e) }

func (g *Graph) slide(_ app.Context, e app.Event) { g.pointAt(e.Get("changedTouches").Index(0)) }

func (g *Graph) pointAt(pointer app.Value) {
	box := g.JSValue().Get("firstElementChild").Call("getBoundingClientRect")
	share := (pointer.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float()
	g.OnPly(int(math.Round(share * float64(len(g.Chances)-1))))
}

func (g *Graph) key(_ app.Context, e app.Event) {
	switch last := len(g.Chances) - 1; ui.Shortcut(e) {
	case "Home":
		g.Ply = 0
	case "End":
		g.Ply = last
	case "ArrowLeft", "ArrowDown":
		g.Ply = max(g.Ply-1, 0)
	case "ArrowRight", "ArrowUp":
		g.Ply = min(g.Ply+1, last)
	default:
		return
	}
	e.PreventDefault()
	g.OnPly(g.Ply)
}
