// Package setup is the screen on which a board is set up by
// clicking and judged after every click.
package setup

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/judge"
)

// Entry returns the set-up board, for a game's list of screens.
func Entry(e Editor) page.Entry {
	return page.Entry{Name: page.Judge, Title: "tab.judge", Build: func(v page.Visit) app.UI { return &Screen{Visit: v, editor: e} }}
}

// Route returns the address of a game's set-up board with a position on it.
func Route(g *page.Game, position string) nav.Route {
	return nav.To(g.Path(page.Judge)).With("p", position)
}

// Screen is the set-up board of one game. The address is the only record of
// the position, so reload, Forward and a copied link need no code of their own.
type Screen struct {
	app.Compo
	page.Visit

	editor Editor
	brush  string
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.brush = InTurn }

// read returns the position in an address, or the empty one and the reason.
func (s *Screen) read(route nav.Route) (Position, error) {
	text := strings.TrimSpace(route.Get("p"))
	if text == "" {
		return s.editor.Empty(), nil
	}
	pos, err := s.editor.Parse(text)
	if err != nil {
		return s.editor.Empty(), err
	}
	return pos, nil
}

// position is ahead of s.Route when two clicks come within one frame.
func (s *Screen) position() Position {
	pos, _ := s.read(nav.Current())
	return pos
}

// route returns the address of a position.
func (s *Screen) route(pos Position) nav.Route {
	if pos == s.editor.Empty() {
		return Route(s.Game, "")
	}
	return Route(s.Game, pos.String())
}

func (s *Screen) edit(pos Position) {
	if now, broken := s.read(nav.Current()); pos != now || broken != nil {
		step(s.route(now), s.route(pos))
	}
}

func (s *Screen) pick(_ app.Context, p game.Point) {
	if s.brush == InTurn {
		s.edit(s.position().Move(p))
	} else {
		s.edit(s.position().Paint(p, s.brush))
	}
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	pos, broken := s.read(s.Route)
	v := pos.Verdict(s.L)
	ghost := s.brush
	if ghost == InTurn {
		ghost = pos.Next()
	}
	return ui.Stage(
		&board.Board{L: s.L, View: v.View, Placing: ghost, Erasing: s.brush == Eraser, Aimed: s.editor.Aimed, OnPick: s.pick},
		ui.When(broken != nil, func() app.UI { return ui.Notice(ui.Error, s.L.T("setup.broken-link", s.L.Explain(broken))) }),
		Brushes(s.L, s.editor.Pieces, pos.Next(), &s.brush),
		v.Card(s.L),
		ui.Row(
			&ui.Button{Label: s.L.T("ui.undo"), Icon: ui.IconUndo, Action: "undo", Repeats: true, Disabled: !canUndo(), OnClick: func(app.Context) { undo() }},
			&ui.Button{
				Label: s.L.T("setup.clear"), Icon: ui.IconTrash, Action: "clear", Disabled: pos == pos.Cleared() && broken == nil,
				OnClick: func(app.Context) { s.edit(pos.Cleared()) },
			},
		).Class("even"),
		s.examples(pos),
		ui.Row(
			ui.When(v.Answer != judge.Invalid, func() app.UI {
				return ui.Link(newgame.Route(s.Game, pos.String()).String(), ui.IconPlay, s.L.T("setup.play"), "play-from-here")
			}),
			ui.When(s.Game.Has(page.Analysis), func() app.UI {
				return screen.AnalysisLink(s.L, nav.To(s.Game.Path(page.Analysis)).With("p", pos.String()))
			}),
		).Class("even"),
		screen.PictureTaker(s.Visit),
		s.sharing(pos),
	)
}

func (s *Screen) examples(pos Position) app.UI {
	choices := []app.UI{app.Span().Class("group-title").Text(s.L.T("setup.examples"))}
	for i, example := range s.editor.Examples() {
		number := strconv.Itoa(i + 1)
		choices = append(choices, &ui.Choice{
			Hook: "example", Value: number, Class: "chip", Label: number, Spoken: s.L.T("setup.example", number),
			Chosen: example == pos, OnChoose: func(app.Context) { s.edit(example) },
		})
	}
	return ui.Group(s.L.T("setup.examples"), choices...).Class("chips")
}

func (s *Screen) sharing(pos Position) app.UI {
	return ui.Row(
		&ui.Button{
			Label: s.L.T("ui.copy-link"), Icon: ui.IconLink, Action: "copy-link",
			OnClick: func(ctx app.Context) { ui.Copy(ctx, s.L, nav.Link(nav.Current())) },
		},
		&ui.Button{
			Label: s.L.T("setup.copy-input"), Icon: ui.IconCopy, Action: "copy-input", Disabled: pos.Input() == "",
			OnClick: func(ctx app.Context) { ui.Copy(ctx, s.L, pos.Input()) },
		},
	).Class("even")
}
