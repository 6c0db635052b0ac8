package junqi

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/layouts"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// options holds the rules and the armies. It implements page.Options and page.Preparer.
type options struct {
	*layouts.Armies
	rules  junqi.Rules
	people []game.Seat
}

func newOptions(board *junqi.Board, last game.View, position string) *options {
	o := &options{rules: junqi.Rules{Board: board}}
	var lastArmy junqi.Layout
	if view, ok := last.(junqi.View); ok {
		_ = o.setRules(view.Rules.String()) // after a record, the usual rules stay
		lastArmy = ownLayout(view)
	}
	o.Armies = layouts.NewArmies(board, position, lastArmy)
	o.avoidFlip()
	return o
}

// ownLayout returns the viewer's layout at the start of a game, or else the zero Layout.
func ownLayout(start junqi.View) junqi.Layout {
	if start.Viewer == junqi.Nobody {
		return junqi.Layout{}
	}
	position := junqi.Position{Board: start.Rules.Board}
	for _, p := range start.Pieces {
		if kind, known := p.Kinds.Single(); known && p.Stands {
			position.Put(p.At, p.Colour, kind)
		}
	}
	layout, _ := position.Layout(start.Viewer)
	return layout
}

func (o *options) setRules(text string) error {
	rules, err := o.rules.Board.ParseRules(text)
	if err == nil {
		o.rules = rules
	}
	return err
}

// avoidFlip keeps one who has come with a layout from the one way to play that has no use for it.
func (o *options) avoidFlip() {
	if o.FromEditor() && o.rules.Mode == junqi.Flip {
		o.rules.Mode = junqi.Hidden
	}
}

func (o *options) Seat(people []game.Seat) {
	o.people = people
	o.Armies.Seat(people)
}

// isSecret reports whether the people will keep their armies from each other.
func (o *options) isSecret() bool {
	colours := o.rules.Board.Colours
	arePartners := len(o.people) == 2 && colours[o.people[0]].Opposite() == colours[o.people[1]]
	return o.rules.Mode == junqi.Hidden || o.rules.Mode == junqi.Partners && !arePartners
}

func (o *options) Fields(l i18n.Lang) []app.UI {
	keys := modeKeysOn[o.rules.Board]
	var modes []app.UI
	for _, mode := range o.rules.Board.Modes {
		modes = append(modes, &ui.Choice{
			Hook: "mode", Value: mode.String(), Label: l.T(keys.name + mode.String()), Chosen: o.rules.Mode == mode,
			OnChoose: func(app.Context) { o.rules.Mode = mode },
		})
	}
	return []app.UI{
		ui.Segments(l.T("playing.mode"), modes...),
		layouts.Note(l.T(keys.note + o.rules.Mode.String())),
		ui.When(o.rules.Mode != junqi.Flip, func() app.UI { return o.Field(l, o.isSecret()) }),
	}
}

// folded chooses the house rule.
func (o *options) folded(l i18n.Lang) (fields []app.UI, unusual []string) {
	if o.rules.MinesFall {
		unusual = append(unusual, l.T("sheet.house-rule"))
	}
	return []app.UI{look.HouseRule(l, o.rules.MinesFall, func(on bool) { o.rules.MinesFall = on })}, unusual
}

func (o *options) Start() (game.State, error) {
	if o.rules.Mode == junqi.Flip {
		return junqi.Start(o.rules, junqi.Deal(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))))
	}
	return junqi.Start(o.rules, o.rules.Board.SetUp(o.Layouts...))
}

// Choices returns the rules and the choice of army, parted by a space.
func (o *options) Choices() string { return o.rules.String() + " " + o.Choice }

func (o *options) Recall(text string) {
	rules, choice, _ := strings.Cut(text, " ")
	_ = o.setRules(rules) // what cannot be read is ignored
	o.avoidFlip()
	o.Armies.Recall(choice)
}

// Text returns the rules, a space and the armies.
func (o *options) Text() string { return o.rules.String() + " " + o.Armies.Text() }

func (o *options) Resume(text string) error {
	rules, armies, _ := strings.Cut(text, " ")
	return errors.Join(o.setRules(rules), o.Armies.Resume(armies))
}

func (o *options) Prepare(people []game.Seat) []game.Seat {
	if o.rules.Mode == junqi.Flip {
		return nil
	}
	o.Seat(people)
	return o.Armies.Prepare(people, o.isSecret())
}

func (o *options) SetUps() []string {
	if o.rules.Mode == junqi.Flip {
		return nil
	}
	return o.Armies.SetUps()
}
