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

func newSheetPart(last game.View, position string) (page.SheetPart, error) {
	o := &options{size: gomoku.Freestyle.UsualSize()}
	if last != nil {
		state := last.(gomoku.State)
		b := state.Board()
		o.rule, o.size, o.opening = state.Rule(), b.Size(), state.Opening()
		if o.opening == gomoku.FreeOpening {
			o.fitOpening()
		}
	}
	var err error
	o.fromSetUp = position != ""
	if o.fromSetUp {
		o.board, o.turn, err = gomoku.ParsePosition(position)
	}
	return page.SheetPart{Options: o, Folded: o.folded, FirstMoves: o.firstMoves}, err
}

// options holds the rule, and the size and the opening or else who moves on a set-up board.
type options struct {
	rule    gomoku.Rule
	size    int
	opening gomoku.Opening
	named   string // the number of the opening to start with, or ""

	fromSetUp bool
	board     gomoku.Board
	turn      game.Side
}

func (o *options) Fields(l i18n.Lang) []app.UI {
	return []app.UI{
		look.RuleChoice(l, o.rule, o.setRule),
		app.P().Class("muted rule-note").Text(l.T("rule-note." + o.rule.String())),
		ui.When(o.fromSetUp, func() app.UI {
			return screen.TurnChoice(l, look.Figure(l, game.First), look.Figure(l, game.Second), &o.turn)
		}),
		ui.When(o.fromSetUp, func() app.UI { return app.P().Class("muted rule-note").Text(l.T("play.from-setup")) }),
	}
}

// folded chooses the size and the opening, unless the board was set up.
func (o *options) folded(l i18n.Lang) (fields []app.UI, unusual []string) {
	if o.fromSetUp {
		return nil, nil
	}
	if o.size != clubSize {
		unusual = append(unusual, strconv.Itoa(o.size)+"×"+strconv.Itoa(o.size))
	}
	fields = []app.UI{look.SizeSelect(l, "size", o.size, func(size int) { o.size = size }), o.openingFields(l)}
	return fields, append(unusual, o.unusualOpening(l)...)
}

// setRule also takes the new rule's usual size, if that is smaller and the user chose no other.
func (o *options) setRule(rule gomoku.Rule) {
	if o.size == o.rule.UsualSize() {
		o.size = min(o.size, rule.UsualSize())
	}
	o.rule = rule
	o.fitOpening()
}

// Choices implements page.Options.
func (o *options) Choices() string { return o.rules() + " " + strconv.Itoa(o.size) }

// Recall implements page.Options.
func (o *options) Recall(choices string) {
	name, digits, _ := strings.Cut(choices, " ")
	o.setRules(name)
	o.size, _ = strconv.Atoi(digits)
	if o.size < gomoku.MinSize || o.size > gomoku.MaxSize {
		o.size = clubSize
	}
}

func (o *options) start() position {
	if o.fromSetUp {
		return position{o.board, o.turn}
	}
	return position{board: gomoku.NewBoard(o.size)}
}

// Text implements page.Options.
func (o *options) Text() string { return o.rules() + " " + o.start().String() }

// Resume implements page.Options.
func (o *options) Resume(text string) error {
	name, start, _ := strings.Cut(text, " ")
	board, turn, err := gomoku.ParsePosition(start)
	switch {
	case err != nil:
	case !o.setRules(name):
		return diag.New("store.damaged")
	case o.fromSetUp:
		o.board, o.turn = board, turn
	default:
		o.size = board.Size()
	}
	return err
}

func (o *options) Start() (game.State, error) {
	switch {
	case !o.fromSetUp:
		return gomoku.NewGame(o.size, o.rule, o.opening), nil
	case o.board == gomoku.NewBoard(o.board.Size()) && o.turn == game.First: // nothing has been set up
		return gomoku.NewGame(o.board.Size(), o.rule, o.rule.Openings()[0]), nil
	}
	return gomoku.NewState(o.board, o.turn, o.rule)
}
