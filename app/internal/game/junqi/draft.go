package junqi

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	page "sanqi/app/internal/game"
	"sanqi/app/internal/game/junqi/layouts"
	"sanqi/app/internal/game/junqi/look"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// newDraft takes any position to mean "a new game": Junqi has no set-up board.
func newDraft(last game.View, position string) (page.Draft, error) {
	d := &draft{armies: [2]junqi.Layout{layouts.Latest(), layouts.Random()}}
	if last != nil {
		d.rules = last.(junqi.SeatView).View.Rules
	}
	if position != "" && d.rules.Mode == junqi.Flip { // the layout editor sent the user here
		d.rules.Mode = junqi.Hidden
	}
	return d, nil
}

// draft holds the rules and the armies. It implements page.Preparer.
type draft struct {
	rules  junqi.Rules
	armies [2]junqi.Layout
}

func (d *draft) Fields(l i18n.Lang) []app.UI {
	var choices []app.UI
	for mode := range junqi.Flip + 1 {
		choices = append(choices, &ui.Choice{
			Hook: "mode", Value: mode.String(), Label: l.T("mode." + mode.String()), Chosen: d.rules.Mode == mode,
			OnChoose: func(app.Context) { d.rules.Mode = mode },
		})
	}
	return []app.UI{
		ui.Segments(l.T("playing.mode"), choices...),
		app.P().Class("muted rule-note").Text(l.T("mode-note." + d.rules.Mode.String())),
		&ui.Switch{
			Name: "mines-fall", Label: l.T("mode.mines-fall"), On: d.rules.MinesFall,
			OnChange: func(_ app.Context, on bool) { d.rules.MinesFall = on },
		},
	}
}

func (d *draft) Start() (game.State, error) {
	start := junqi.Setup(d.armies[junqi.Red], d.armies[junqi.Blue])
	if d.rules.Mode == junqi.Flip {
		start = junqi.Deal(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	}
	return junqi.Start(d.rules, start)
}

// Text returns the rules, Red's layout and Blue's, parted by spaces.
func (d *draft) Text() string {
	return d.rules.String() + " " + d.armies[junqi.Red].String() + " " + d.armies[junqi.Blue].String()
}

func (d *draft) Resume(text string) error {
	rules, armies, _ := strings.Cut(text, " ")
	red, blue, _ := strings.Cut(armies, " ")
	var errs [3]error
	d.rules, errs[0] = junqi.ParseRules(rules)
	d.armies[junqi.Red], errs[1] = junqi.ParseLayout(red)
	d.armies[junqi.Blue], errs[2] = junqi.ParseLayout(blue)
	return errors.Join(errs[:]...)
}

func (d *draft) Prepare(people []game.Seat) []game.Seat {
	if d.rules.Mode == junqi.Flip {
		return nil
	}
	d.armies = [2]junqi.Layout{layouts.Random(), layouts.Random()}
	return people
}

// Preparation is the layout editor. Only one who plays alone works on the layout
// that the editor's own screen shows.
func (d *draft) Preparation(l i18n.Lang, turn page.Turn) app.UI {
	colour := junqi.Colour(turn.Seat)
	return &layouts.Editor{
		L: l, Title: l.T("playing.set-up", look.Army(l, colour)), Colour: colour, Secret: turn.Secret, Actions: turn.Actions,
		First: func() junqi.Layout {
			if turn.Alone {
				return layouts.Latest()
			}
			return d.armies[colour]
		},
		OnChange: func(layout junqi.Layout) {
			if d.armies[colour] = layout; turn.Alone {
				layouts.Remember(layout)
			}
		},
	}
}
