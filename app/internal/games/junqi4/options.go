package junqi4

import (
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/army/layouts"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four"
)

func newSheetPart(last game.View, position string) (page.SheetPart, error) {
	d, own := &options{}, map[junqi.Square]junqi.Kind{}
	if last != nil {
		view := last.(four.SeatView).View
		_ = d.setRules(view.Rules.String()) // after a record, the usual rules stay
		for square := range junqi.Squares / 2 {
			if p, ok := view.At(view.Viewer.Home(square)); ok && p.Army == view.Viewer {
				own[square], _ = p.Kinds.Single()
			}
		}
	}
	d.Armies = layouts.NewArmies([]look.Colour{four.Red, four.Green, four.Purple, four.Blue}, position, own)
	return page.SheetPart{Options: d, Preparer: d}, nil
}

// options holds the rules and the armies. It implements page.Options and page.Preparer.
type options struct {
	*layouts.Armies
	rules  four.Rules
	people []game.Seat
}

// setRules takes any rules by which a game can be played here.
func (d *options) setRules(text string) error {
	rules, err := four.ParseRules(text)
	if err != nil || rules.Mode == four.Recorded {
		return diag.New("four.bad-rules", text)
	}
	d.rules = rules
	return nil
}

func (d *options) Seat(people []game.Seat) {
	d.people = people
	d.Armies.Seat(people)
}

// isSecret reports whether the people will keep their armies from each other.
func (d *options) isSecret() bool {
	partners := len(d.people) == 2 && four.Army(d.people[0]).Opposite() == four.Army(d.people[1])
	return d.rules.Mode == four.Hidden || d.rules.Mode == four.Partners && !partners
}

func (d *options) Fields(l i18n.Lang) []app.UI {
	var modes []app.UI
	for mode := range four.Open + 1 {
		modes = append(modes, &ui.Choice{
			Hook: "mode", Value: mode.String(), Label: modeName(l, mode), Chosen: d.rules.Mode == mode,
			OnChoose: func(app.Context) { d.rules.Mode = mode },
		})
	}
	return []app.UI{
		ui.Segments(l.T("playing.mode"), modes...),
		layouts.Note(l.T("four.mode-note." + d.rules.Mode.String())),
		d.Field(l, d.isSecret()),
		look.HouseRule(l, d.rules.MinesFall, func(on bool) { d.rules.MinesFall = on }),
	}
}

func (d *options) Start() (game.State, error) { return four.Start(d.rules, four.Layouts(d.Layouts)) }

// Choices returns the rules and the choice of army, parted by a space.
func (d *options) Choices() string { return d.rules.String() + " " + d.Choice }

func (d *options) Recall(text string) {
	rules, choice, _ := strings.Cut(text, " ")
	_ = d.setRules(rules) // what cannot be read is ignored
	d.Armies.Recall(choice)
}

// Text returns the rules, a space and the armies.
func (d *options) Text() string { return d.rules.String() + " " + d.Armies.Text() }

func (d *options) Resume(text string) error {
	rules, armies, _ := strings.Cut(text, " ")
	return errors.Join(d.setRules(rules), d.Armies.Resume(armies))
}

func (d *options) Prepare(people []game.Seat) []game.Seat {
	d.Seat(people)
	return d.Armies.Prepare(people, d.isSecret())
}
