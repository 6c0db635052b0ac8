// Package movelist shows a game's history: the list of moves, the variations at
// the current one, its comment, and the buttons and keys that step through it.
package movelist

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// A Branch is the line of moves that is on a board, of a game or of a study.
type Branch interface {
	// Current returns the position on the board, and End the last of its branch.
	Current() game.Position
	End() game.Position
}

// List shows a Branch.
type List struct {
	app.Compo
	L    i18n.Lang
	Game *page.Game
	// Branch is a function because go-app compares fields deeply: it would miss a
	// change made in place, and walk two whole games when another is opened.
	Branch func() Branch
	OnShow func(game.Position)
	// NoSteps leaves the Steps out, for a screen that has them elsewhere.
	NoSteps bool
	// NoComment does the same for the Comment.
	NoComment bool

	scrolled game.Position // the move that was last scrolled into view
	drawn    [][]entry     // the moves of each chunk, as last rendered
}

// reveal keeps the current move in view, without scrolling the page. It waits
// for the frame, because measuring any sooner would lay the page out twice.
func (m *List) reveal(current game.Position) {
	if m.scrolled == current {
		return
	}
	m.scrolled = current
	platform.NextFrame(func() {
		if !m.Mounted() {
			return
		}
		list := m.JSValue().Call("querySelector", ".move-list")
		if button := list.Call("querySelector", "[aria-current]"); button.Truthy() {
			list.Set("scrollTop", button.Get("offsetTop").Float()-button.Get("offsetHeight").Float())
		}
	})
}

// Render implements app.Composer.
func (m *List) Render() app.UI {
	line, current := m.Branch().End().Line(), m.Branch().Current()
	m.reveal(current)
	list := app.Div().Class("move-list").DataSet("empty", m.L.T("moves.none")).OnClick(m.click)
	if m.Game.Look.Listing != nil {
		list.DataSet("columns", len(current.Seating().Sides))
	}
	return app.Div().Class("history").Body(
		ui.When(!m.NoSteps, func() app.UI { return &Steps{L: m.L, Branch: m.Branch, OnShow: m.OnShow} }),
		list.Body(m.chunks(line, current)...),
		m.variations(current),
		ui.When(!m.NoComment, func() app.UI { return Comment(m.L, m.Game, current) }),
	)
}

// Comment holds the place of all that is said of a position.
func Comment(l i18n.Lang, g *page.Game, at game.Position) app.UI {
	commentary, cut := ui.Shorten(g.Commentary(l, at))
	return ui.Slot(
		ui.When(commentary != "", func() app.UI { return app.P().Class("comment").DataSet("comment", true).TabIndex(0).Text(commentary) }),
		ui.When(cut, func() app.UI { return app.P().Class("muted").Text(l.T("moves.long-comment")) }),
	)
}

// chunkSize is the number of moves in one component, of which a move redraws at most two.
const chunkSize = 10

func (m *List) chunks(line []game.Position, current game.Position) (chunks []app.UI) {
	var drawn [][]entry
	for positions := range slices.Chunk(line[1:], chunkSize) {
		c := &chunk{First: positions[0].Ply(), Moves: make([]entry, len(positions))}
		for i, n := range positions {
			c.Moves[i] = m.entry(n, n == current)
		}
		// go-app compares two slices slowly, unless they are the same one.
		if i := len(chunks); i < len(m.drawn) && slices.Equal(m.drawn[i], c.Moves) {
			c.Moves = m.drawn[i]
		}
		chunks, drawn = append(chunks, c), append(drawn, c.Moves)
	}
	m.drawn = drawn
	return chunks
}

func (m *List) click(_ app.Context, e app.Event) {
	if button := e.Get("target").Call("closest", "[data-ply]"); button.Truthy() {
		ply, _ := strconv.Atoi(button.Get("dataset").Get("ply").String())
		showPly(m.Branch(), m.OnShow, func(_, last int) int { return min(ply, last) })
	}
}

// variations offers the other moves that were tried in place of the current one.
func (m *List) variations(current game.Position) app.UI {
	return ui.When(current.Variations() != nil, func() app.UI {
		choices := []app.UI{app.Span().Class("group-title").Text(m.L.T("moves.variations"))}
		for i, n := range current.Variations() {
			name := m.Game.MoveName(m.L, n)
			if game.IsSetUp(n.Move()) { // as the problems of a book are, which would all look alike
				name += " " + strconv.Itoa(i+1)
			}
			choices = append(choices, &ui.Choice{
				Hook: "variation", Value: n.Move(), Class: "variation", Label: name,
				Chosen: n == current, OnChoose: func(app.Context) { m.OnShow(n) },
			})
		}
		return ui.Group(m.L.T("moves.variations"), choices...)
	})
}
