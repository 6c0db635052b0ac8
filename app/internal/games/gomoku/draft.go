package gomoku

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// clubSize is the board that most people play on, and that a phone has room for.
const clubSize = 15

func newDraft(last game.View, position string) (page.Draft, error) {
	d := &draft{size: gomoku.Freestyle.UsualSize()}
	if last != nil {
		state := last.(gomoku.State)
		b := state.Board()
		d.rule, d.size, d.opening = state.Rule(), b.Size(), state.Opening()
		if d.opening == gomoku.FreeOpening {
			d.fitOpening()
		}
	}
	var err error
	d.fromHere = position != ""
	if d.fromHere {
		d.board, d.turn, err = gomoku.ParsePosition(position)
	}
	return page.Draft{Options: d, FirstMoves: d.firstMoves}, err
}

// draft holds the rule, and the size and the opening or else who moves on a set-up board.
type draft struct {
	rule    gomoku.Rule
	size    int
	opening gomoku.Opening
	named   string // the number of the opening to start with, or ""

	fromHere bool
	board    gomoku.Board
	turn     game.Side
}

func (d *draft) Fields(l i18n.Lang) []app.UI {
	start := look.SizeSelect(l, "size", d.size, func(size int) { d.size = size })
	if d.fromHere {
		start = screen.TurnChoice(l, look.Figure(l, game.First), look.Figure(l, game.Second), &d.turn)
	}
	return []app.UI{
		look.RuleChoice(l, d.rule, d.setRule),
		app.P().Class("muted rule-note").Text(l.T("rule-note." + d.rule.String())),
		start,
		ui.When(d.fromHere, func() app.UI { return app.P().Class("muted rule-note").Text(l.T("play.from-setup")) }),
		ui.When(!d.fromHere, func() app.UI { return d.openingFields(l) }),
	}
}

// setRule also takes the new rule's usual size, if that is smaller and the user chose no other.
func (d *draft) setRule(rule gomoku.Rule) {
	if d.size == d.rule.UsualSize() {
		d.size = min(d.size, rule.UsualSize())
	}
	d.rule = rule
	d.fitOpening()
}

// Choices implements page.Options.
func (d *draft) Choices() string { return d.rules() + " " + strconv.Itoa(d.size) }

// Recall implements page.Options.
func (d *draft) Recall(choices string) {
	name, digits, _ := strings.Cut(choices, " ")
	d.setRules(name)
	d.size, _ = strconv.Atoi(digits)
	if d.size < gomoku.MinSize || d.size > gomoku.MaxSize {
		d.size = clubSize
	}
}

func (d *draft) start() position {
	if d.fromHere {
		return position{d.board, d.turn}
	}
	return position{board: gomoku.NewBoard(d.size)}
}

// Text implements page.Options.
func (d *draft) Text() string { return d.rules() + " " + d.start().String() }

// Resume implements page.Options.
func (d *draft) Resume(text string) error {
	name, start, _ := strings.Cut(text, " ")
	board, turn, err := gomoku.ParsePosition(start)
	switch {
	case err != nil:
	case !d.setRules(name):
		return diag.New("store.damaged")
	case d.fromHere:
		d.board, d.turn = board, turn
	default:
		d.size = board.Size()
	}
	return err
}

func (d *draft) Start() (game.State, error) {
	switch {
	case !d.fromHere:
		return gomoku.NewGame(d.size, d.rule, d.opening), nil
	case d.board == gomoku.NewBoard(d.board.Size()) && d.turn == game.First: // nothing has been set up
		return gomoku.NewGame(d.board.Size(), d.rule, d.rule.Openings()[0]), nil
	}
	return gomoku.NewState(d.board, d.turn, d.rule)
}
