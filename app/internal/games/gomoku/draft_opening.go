package gomoku

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// openingFields choose the opening rule and, where that allows them, one of the 26 openings.
func (d *draft) openingFields(l i18n.Lang) app.UI {
	var rules []ui.Option
	for _, opening := range d.rule.Openings() {
		rules = append(rules, ui.Option{Value: opening.String(), Label: l.T("opening-rule." + opening.String())})
	}
	named := []ui.Option{{Value: "none", Label: l.T("step.no-stones")}}
	for _, o := range gomoku.NamedOpenings() {
		named = append(named, ui.Option{Value: o.Number, Label: look.NameOf(l, o)})
	}
	return ui.Slot(
		&ui.Select{Name: "opening-rule", Label: l.T("step.rule"), Options: rules, Value: d.opening.String(), OnChange: func(_ app.Context, name string) {
			d.opening, _ = gomoku.ParseOpening(name)
		}},
		ui.When(d.opening > gomoku.Centre, func() app.UI { return app.P().Class("muted rule-note").Text(l.T("opening-note." + d.opening.String())) }),
		ui.When(d.movesOf(gomoku.NamedOpenings()[0]) != nil, func() app.UI {
			return &ui.Select{Name: "opening", Label: l.T("step.start-with"), Options: named, Value: d.named, OnChange: func(_ app.Context, number string) { d.named = strings.TrimPrefix(number, "none") }}
		}),
	)
}

// fitOpening goes back to the simplest opening of the rule, if that lacks the one that was chosen.
func (d *draft) fitOpening() {
	if all := d.rule.Openings(); !slices.Contains(all, d.opening) {
		d.opening = all[0]
	}
}

// rules returns the rule, the opening rule and any named opening as one word. It leaves out the simplest opening rule.
func (d *draft) rules() string {
	if d.opening == d.rule.Openings()[0] && d.named == "" {
		return d.rule.String()
	}
	return strings.TrimSuffix(d.rule.String()+"."+d.opening.String()+"."+d.named, ".")
}

// setRules takes up such a word, or just a rule, and reports whether it could.
func (d *draft) setRules(word string) bool {
	parts := append(strings.Split(word, "."), "", "")
	rule, ok := gomoku.ParseRule(parts[0])
	if ok {
		d.rule, d.named = rule, parts[2]
		d.opening, _ = gomoku.ParseOpening(parts[1])
		d.fitOpening()
	}
	return ok
}

// firstMoves returns those of the opening that has been chosen by name.
func (d *draft) firstMoves() []string {
	for _, o := range gomoku.NamedOpenings() {
		if o.Number == d.named && !d.fromHere {
			return d.movesOf(o)
		}
	}
	return nil
}

// movesOf returns the moves that place an opening's stones with no swap between them,
// or nil if the opening rule does not allow them. With no opening rule the sheet does
// not offer them, so that it fits a phone for a newcomer.
func (d *draft) movesOf(o gomoku.NamedOpening) (moves []string) {
	if d.opening == gomoku.FreeOpening {
		return nil
	}
	tree := game.NewTree(gomoku.NewGame(d.size, d.rule, d.opening))
	for _, stone := range o.Moves(d.size) {
		if tree.Play(gomoku.Stay) == nil {
			moves = append(moves, gomoku.Stay)
		}
		moves = append(moves, stone)
		if tree.Play(stone) != nil {
			return nil
		}
	}
	return moves
}
