package junqi

import (
	"math/rand/v2"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/screen"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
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

// draft holds the rules, and then takes each person through setting up. It
// implements page.Preparer.
type draft struct {
	rules  junqi.Rules
	armies [2]junqi.Layout

	waiting []junqi.Colour // the people who have still to set up
	alone   bool           // there is one person
	lifted  bool           // the first of those waiting has lifted the cover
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

func (d *draft) Prepare(people []game.Seat) bool {
	d.armies, d.waiting, d.alone = [2]junqi.Layout{layouts.Random(), layouts.Random()}, nil, len(people) == 1
	for _, seat := range people {
		d.waiting = append(d.waiting, junqi.Colour(seat))
	}
	return d.rules.Mode != junqi.Flip
}

// Preparation gives each colour a slot of its own, so that the second editor
// inherits nothing from the first.
func (d *draft) Preparation(l i18n.Lang, start, cancel func(app.Context)) app.UI {
	colour := d.waiting[0]
	covered := !d.alone && d.rules.Mode == junqi.Hidden && !d.lifted
	editor := func() app.UI { return d.editor(l, colour, start, cancel) }
	return ui.Slot(
		ui.When(covered, func() app.UI {
			return app.Div().Class("page set-up-cover").Body(screen.Cover(l, look.Figure(l, colour), func() { d.lifted = true }))
		}),
		ui.When(!covered && colour == junqi.Red, editor),
		ui.When(!covered && colour == junqi.Blue, editor),
	)
}

func (d *draft) editor(l i18n.Lang, colour junqi.Colour, start, cancel func(app.Context)) app.UI {
	// Two people's layouts are secrets from each other, so neither is remembered.
	first, label := layouts.Random, l.T("play.start")
	if d.alone {
		first = layouts.Latest
	}
	if len(d.waiting) > 1 {
		label = l.T("playing.ready")
	}
	done := func(ctx app.Context) {
		ui.ScrollToTop()
		switch {
		case d.waiting[0] != colour: // a second click within one frame
		case len(d.waiting) > 1:
			d.waiting, d.lifted = d.waiting[1:], false
		default:
			start(ctx)
		}
	}
	return &layouts.Editor{
		L: l, Title: l.T("playing.set-up", look.Army(l, colour)), Colour: colour, First: first,
		OnChange: func(layout junqi.Layout) {
			if d.armies[colour] = layout; d.alone {
				layouts.Remember(layout)
			}
		},
		Actions: func() []app.UI {
			return []app.UI{
				&ui.Button{Label: l.T("ui.cancel"), Action: "cancel", OnClick: cancel},
				&ui.Button{Label: label, Icon: ui.IconCheck, Primary: true, Action: "ready", OnClick: done},
			}
		},
	}
}
