package gomoku

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	page "sanqi/app/internal/game"
	"sanqi/app/internal/game/gomoku/look"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

var _ page.Resumable = (*draft)(nil)

func newDraft(last game.View, position string) (page.Draft, error) {
	d := &draft{board: gomoku.NewBoard(gomoku.Freestyle.UsualSize())}
	if last != nil {
		state := last.(gomoku.State)
		b := state.Board()
		d.rule, d.board = state.Rule(), gomoku.NewBoard(b.Size())
	}
	var err error
	if d.fromHere = position != ""; d.fromHere {
		d.board, d.turn, err = gomoku.ParsePosition(position)
	}
	return d, err
}

// draft holds the rule, and the size or else who moves on a set-up board.
type draft struct {
	rule     gomoku.Rule
	board    gomoku.Board
	turn     game.Side
	fromHere bool
}

func (d *draft) Fields(l i18n.Lang) []app.UI {
	start := look.SizeSelect(l, "size", d.board.Size(), func(size int) { d.board = gomoku.NewBoard(size) })
	if d.fromHere {
		start = screen.TurnChoice(l, look.Figure(l, game.First), look.Figure(l, game.Second), &d.turn)
	}
	return []app.UI{
		ui.When(d.fromHere, func() app.UI { return app.P().Text(l.T("play.from-setup")) }),
		look.RuleChoice(l, d.rule, d.setRule),
		app.P().Class("muted rule-note").Text(l.T("rule-note." + d.rule.String())),
		start,
	}
}

// setRule also takes the new rule's usual size, unless the user chose another.
func (d *draft) setRule(rule gomoku.Rule) {
	if !d.fromHere && d.board.Size() == d.rule.UsualSize() {
		d.board = gomoku.NewBoard(rule.UsualSize())
	}
	d.rule = rule
}

// Text implements page.Resumable.
func (d *draft) Text() string { return d.rule.String() + " " + position{d.board, d.turn}.String() }

// Resume implements page.Resumable.
func (d *draft) Resume(text string) error {
	name, start, _ := strings.Cut(text, " ")
	rule, ok := gomoku.ParseRule(name)
	if !ok {
		return diag.New("store.damaged")
	}
	board, turn, err := gomoku.ParsePosition(start)
	if err == nil {
		d.rule, d.board, d.turn = rule, board, turn
	}
	return err
}

func (d *draft) Start() (game.State, error) { return gomoku.NewState(d.board, d.turn, d.rule) }
