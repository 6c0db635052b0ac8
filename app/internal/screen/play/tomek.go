package play

import (
	"math/rand/v2"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/look"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/session"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/tomek"
	"sanqi/rules/tomek/solver"
)

const showValues store.Setting = "show.values"

// Tomek returns the Table of Tic-Tac-Toe-Tomek.
func Tomek() Table { return &tomekTable{} }

type tomekTable struct {
	solved  tomek.State // the position that options belongs to
	options []solver.Option
}

func (*tomekTable) Levels(l i18n.Lang) (names []string) {
	for level := range solver.Perfect + 1 {
		names = append(names, l.T("tomek-level."+level.String()))
	}
	return names
}

func (*tomekTable) Request(s *session.Session, level int) job.Request {
	state := s.Node().State()
	return job.Request{Task: job.TomekMove, Level: level, Seed: s.MoveSeed(), Position: state.String() + " " + look.Piece(state, state.Turn())}
}

func (t *tomekTable) Scene(l i18n.Lang, s *session.Session) Scene {
	b := placingBoard(l, s)
	if !showValues.On() || s.Node().Result().Over {
		return Scene{Board: b}
	}
	if state := s.Node().State().(tomek.State); t.options == nil || t.solved != state {
		t.solved, t.options = state, solver.Options(state)
	}
	for _, o := range t.options {
		label := l.T("value."+o.Value.Outcome.String(), o.Value.Moves)
		b.View.SetLabel(o.Point, label)
		b.View.Mark(board.Marker{Class: "value-" + o.Value.Outcome.String()}, label, o.Point)
	}
	return Scene{Board: b, Key: app.P().Class("muted").Text(l.T("play.values-key", look.Side(l, t.solved, t.solved.Turn())))}
}

func (*tomekTable) Pick(_ *session.Session, p game.Point) string { return p.String() }

func (*tomekTable) Switches(l i18n.Lang) []app.UI {
	return []app.UI{screen.SettingSwitch(showValues, l.T("play.values"))}
}

func (*tomekTable) Tools(l i18n.Lang, s *session.Session, _ Opener) []app.UI {
	return []app.UI{pictureButton(l, s)}
}

func (*tomekTable) Draft(last *session.Session, position string) (Draft, error) {
	if position != "" {
		state, err := session.Setup{Game: "tomek", Start: position}.State()
		if err != nil {
			return nil, err
		}
		return &tomekFromHere{state.(tomek.State).Board(), state.Turn()}, nil
	}
	d := &tomekDraft{where: "none", chosen: game.Point{Col: 1, Row: 2}}
	if last != nil {
		start := last.Tree.Root().State().(tomek.State).Board()
		if i := slices.Index(start[:], tomek.T); i >= 0 {
			d.where, d.chosen = "random", tomek.PointOf(i)
		}
	}
	return d, nil
}

// tomekDraft says where the T stands.
type tomekDraft struct {
	where  string // "random", "chosen" or "none"
	chosen game.Point
}

func (d *tomekDraft) Fields(l i18n.Lang) []app.UI {
	var choices []app.UI
	for _, where := range []string{"random", "chosen", "none"} {
		choices = append(choices, &ui.Choice{
			Hook: "t", Value: where, Label: l.T("t." + where), Chosen: d.where == where, OnChoose: func(app.Context) { d.where = where },
		})
	}
	return []app.UI{
		ui.Segments(l.T("play.where-t"), choices...),
		ui.When(d.where == "chosen", func() app.UI {
			return app.Div().Class("small-board").Body(&board.Board{
				L: l, View: look.Tomek(l, tomek.Board{}.With(d.chosen, tomek.T)), Placing: tomek.T.String(),
				OnPick: func(_ app.Context, p game.Point) { d.chosen = p },
			})
		}),
	}
}

func (d *tomekDraft) Setup() session.Setup {
	var b tomek.Board
	switch d.where {
	case "random":
		b[rand.IntN(len(b))] = tomek.T
	case "chosen":
		b = b.With(d.chosen, tomek.T)
	}
	return session.TomekSetup(b, game.First)
}

// tomekFromHere says who moves on a set-up board.
type tomekFromHere struct {
	board tomek.Board
	turn  game.Side
}

func (d *tomekFromHere) Fields(l i18n.Lang) []app.UI {
	return []app.UI{
		app.Div().Class("small-board").Body(&board.Board{L: l, View: look.Tomek(l, d.board)}),
		sideChoice(l, l.T("play.side-to-move"), "turn", tomek.State{}, d.turn, func(side game.Side) { d.turn = side }),
	}
}

func (d *tomekFromHere) Setup() session.Setup { return session.TomekSetup(d.board, d.turn) }
