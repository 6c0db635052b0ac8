package tomek

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/tomek"
)

var places = []string{"random", "chosen", "none"}

func newSheetPart(_ game.View, position string) (page.SheetPart, error) {
	if position != "" {
		state, err := tomek.Definition().ReadStart("", position)
		if err != nil {
			return page.SheetPart{}, err
		}
		return page.SheetPart{Options: &fromHere{state.(tomek.State).Board(), state.Turn()}}, nil
	}
	return page.SheetPart{Options: &options{where: "none", chosen: game.Point{Col: 1, Row: 2}}}, nil
}

// options says where the T stands.
type options struct {
	where  string // one of places
	chosen game.Point
}

func (o *options) Fields(l i18n.Lang) []app.UI {
	var choices []app.UI
	for _, where := range places {
		choices = append(choices, &ui.Choice{
			Hook: "t", Value: where, Label: l.T("t." + where), Chosen: o.where == where, OnChoose: func(app.Context) { o.where = where },
		})
	}
	return []app.UI{
		ui.Segments(l.T("play.where-t"), choices...),
		ui.When(o.where == "chosen", func() app.UI {
			return app.Div().Class("small-board").Body(&board.Board{
				L: l, View: drawBoard(l, tomek.Board{}.With(o.chosen, tomek.T)), Placing: tomek.T.String(),
				OnPick: func(_ app.Context, p game.Point) { o.chosen = p },
			})
		}),
	}
}

// Choices implements page.Options.
func (o *options) Choices() string { return o.Text() }

// Recall implements page.Options. A newcomer gets a T, which is what sets the game apart.
func (o *options) Recall(choices string) {
	if o.Resume(choices) != nil {
		o.where = "random"
	}
}

// Text implements page.Options.
func (o *options) Text() string { return o.where + " " + o.chosen.String() }

// Resume implements page.Options.
func (o *options) Resume(text string) error {
	where, name, _ := strings.Cut(text, " ")
	p, ok := game.ParsePoint(name)
	if !ok || max(p.Col, p.Row) >= tomek.Size || !slices.Contains(places, where) {
		return diag.New("store.damaged")
	}
	o.where, o.chosen = where, p
	return nil
}

func (o *options) Start() (game.State, error) {
	var b tomek.Board
	switch o.where {
	case "random":
		b[rand.IntN(len(b))] = tomek.T
	case "chosen":
		b = b.With(o.chosen, tomek.T)
	}
	return tomek.NewState(b, game.First)
}

// fromHere says who moves on a set-up board.
type fromHere struct {
	board tomek.Board
	turn  game.Side
}

func (o *fromHere) Fields(l i18n.Lang) []app.UI {
	return []app.UI{
		app.Div().Class("small-board").Body(&board.Board{L: l, View: drawBoard(l, o.board)}),
		screen.TurnChoice(l, figure(l, nil, game.First), figure(l, nil, game.Second), &o.turn),
	}
}

// Choices implements page.Options. Nothing of a set-up board is offered again.
func (*fromHere) Choices() string { return "" }

// Recall implements page.Options.
func (*fromHere) Recall(string) {}

// Text implements page.Options.
func (o *fromHere) Text() string { return tomek.MarkOf(o.turn).String() }

// Resume implements page.Options.
func (o *fromHere) Resume(text string) error {
	for _, side := range []game.Side{game.First, game.Second} {
		if text == tomek.MarkOf(side).String() {
			o.turn = side
			return nil
		}
	}
	return diag.New("store.damaged")
}

func (o *fromHere) Start() (game.State, error) { return tomek.NewState(o.board, o.turn) }
