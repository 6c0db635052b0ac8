package junqi

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/army/layouts"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

func newSheetPart(last game.View, position string) (page.SheetPart, error) {
	d, own := &options{}, map[junqi.Square]junqi.Kind{}
	if last != nil {
		view := last.(junqi.SeatView).View
		d.rules = view.Rules
		for _, p := range view.Pieces {
			if p.Shown && p.Colour == view.Viewer {
				own[p.Square.SeenBy(p.Colour)], _ = p.Kinds.Single()
			}
		}
	}
	d.Armies = layouts.NewArmies([]look.Colour{junqi.Red, junqi.Blue}, position, own)
	d.avoidFlip()
	return page.SheetPart{Options: d, Preparer: d}, nil
}

// options holds the rules and the armies. It implements page.Options and page.Preparer.
type options struct {
	*layouts.Armies
	rules junqi.Rules
}

// avoidFlip keeps one who has come with a layout from the one way to play that has no use for it.
func (d *options) avoidFlip() {
	if d.FromEditor() && d.rules.Mode == junqi.Flip {
		d.rules.Mode = junqi.Hidden
	}
}

func (d *options) Fields(l i18n.Lang) []app.UI {
	var modes []app.UI
	for mode := range junqi.Flip + 1 {
		modes = append(modes, &ui.Choice{
			Hook: "mode", Value: mode.String(), Label: l.T("mode." + mode.String()), Chosen: d.rules.Mode == mode,
			OnChoose: func(app.Context) { d.rules.Mode = mode },
		})
	}
	return []app.UI{
		ui.Segments(l.T("playing.mode"), modes...),
		layouts.Note(l.T("mode-note." + d.rules.Mode.String())),
		ui.When(d.rules.Mode != junqi.Flip, func() app.UI { return d.Field(l, d.rules.Mode == junqi.Hidden) }),
		look.HouseRule(l, d.rules.MinesFall, func(on bool) { d.rules.MinesFall = on }),
	}
}

func (d *options) Start() (game.State, error) {
	start := junqi.Setup(d.Layouts[junqi.Red], d.Layouts[junqi.Blue])
	if d.rules.Mode == junqi.Flip {
		start = junqi.Deal(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	}
	return junqi.Start(d.rules, start)
}

// Choices returns the rules and the choice of army, parted by a space.
func (d *options) Choices() string { return d.rules.String() + " " + d.Choice }

func (d *options) Recall(text string) {
	name, choice, _ := strings.Cut(text, " ")
	if rules, err := junqi.ParseRules(name); err == nil {
		d.rules = rules
	}
	d.avoidFlip()
	d.Armies.Recall(choice)
}

// Text returns the rules, a space and the armies.
func (d *options) Text() string { return d.rules.String() + " " + d.Armies.Text() }

func (d *options) Resume(text string) (err error) {
	name, armies, _ := strings.Cut(text, " ")
	d.rules, err = junqi.ParseRules(name)
	return errors.Join(err, d.Armies.Resume(armies))
}

func (d *options) Prepare(people []game.Seat) []game.Seat {
	if d.rules.Mode == junqi.Flip {
		return nil
	}
	return d.Armies.Prepare(people, d.rules.Mode == junqi.Hidden)
}

func (d *options) SetUps() []string {
	if d.rules.Mode == junqi.Flip {
		return nil
	}
	return d.Armies.SetUps()
}
