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
func (o *options) openingFields(l i18n.Lang) app.UI {
	var rules []ui.Option
	for _, opening := range o.rule.Openings() {
		rules = append(rules, ui.Option{Value: opening.String(), Label: l.T("opening-rule." + opening.String())})
	}
	named := []ui.Option{{Value: "none", Label: l.T("step.no-stones")}}
	for _, opening := range gomoku.NamedOpenings() {
		named = append(named, ui.Option{Value: opening.Number, Label: look.OpeningTitle(l, opening)})
	}
	return ui.Slot(
		&ui.Select{Name: "opening-rule", Label: l.T("step.rule"), Options: rules, Value: o.opening.String(), OnChange: func(_ app.Context, name string) {
			o.opening, _ = gomoku.ParseOpening(name)
		}},
		ui.When(o.opening > gomoku.Centre, func() app.UI { return app.P().Class("muted rule-note").Text(l.T("opening-note." + o.opening.String())) }),
		ui.When(o.movesOf(gomoku.NamedOpenings()[0]) != nil, func() app.UI {
			return &ui.Select{Name: "opening", Label: l.T("step.start-with"), Options: named, Value: o.named, OnChange: func(_ app.Context, number string) { o.named = strings.TrimPrefix(number, "none") }}
		}),
	)
}

// unusualOpening names any opening rule but the simplest, and any opening that the game starts with.
func (o *options) unusualOpening(l i18n.Lang) (words []string) {
	if o.opening != o.rule.Openings()[0] {
		words = append(words, l.T("opening-rule."+o.opening.String()))
	}
	if o.firstMoves() != nil {
		words = append(words, o.named)
	}
	return words
}

// fitOpening goes back to the simplest opening of the rule, if that lacks the one that was chosen.
func (o *options) fitOpening() {
	if all := o.rule.Openings(); !slices.Contains(all, o.opening) {
		o.opening = all[0]
	}
}

// rules returns the rule, the opening rule and any named opening as one word. It leaves out the simplest opening rule.
func (o *options) rules() string {
	if o.opening == o.rule.Openings()[0] && o.named == "" {
		return o.rule.String()
	}
	return strings.TrimSuffix(o.rule.String()+"."+o.opening.String()+"."+o.named, ".")
}

// setRules takes up such a word, or just a rule, and reports whether it could.
func (o *options) setRules(word string) bool {
	parts := append(strings.Split(word, "."), "", "")
	rule, ok := gomoku.ParseRule(parts[0])
	if ok {
		o.rule, o.named = rule, parts[2]
		o.opening, _ = gomoku.ParseOpening(parts[1])
		o.fitOpening()
	}
	return ok
}

// firstMoves returns those of the opening that has been chosen by name.
func (o *options) firstMoves() []string {
	for _, opening := range gomoku.NamedOpenings() {
		if opening.Number == o.named && !o.fromSetUp {
			return o.movesOf(opening)
		}
	}
	return nil
}

// movesOf returns the moves that place an opening's stones with no swap between them,
// or nil if there is no opening rule, or that does not allow them.
func (o *options) movesOf(opening gomoku.NamedOpening) (moves []string) {
	if o.opening == gomoku.FreeOpening {
		return nil
	}
	tree := game.NewTree(gomoku.NewGame(o.size, o.rule, o.opening))
	for _, stone := range opening.Moves(o.size) {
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
