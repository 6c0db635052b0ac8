package junqi

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	page "sanqi/app/internal/game"
	"sanqi/app/internal/game/junqi/layouts"
	"sanqi/app/internal/game/junqi/look"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// arrange is the choice of one who sets up in the editor, in place of an offer's key.
const arrange = "arrange"

// newDraft takes any position to mean "with the layout in the editor": Junqi has
// no set-up board. Unless it is layouts.AsItIs, the editor opens once more.
func newDraft(last game.View, position string) (page.Draft, error) {
	d := &draft{offers: layouts.Offers(), fromEditor: position != ""}
	d.armies, d.army = [2]junqi.Layout{layouts.Latest(), layouts.Random()}, d.offers[0].Key
	if last != nil {
		view := last.(junqi.SeatView).View
		d.rules = view.Rules
		if own, ok := layouts.Own(&view); ok {
			d.offers, d.army = append(d.offers, own), own.Key
		}
	}
	if d.fromEditor {
		if d.army = arrange; position == layouts.AsItIs {
			d.choose(layouts.InEditor)
		}
		d.avoidFlip()
	}
	return d, nil
}

// draft holds the rules and the armies. It implements page.Preparer, page.Recaller and page.Seater.
type draft struct {
	choices
	offers     []layouts.Offer
	fromEditor bool // the user came with the layout in the editor
	twoPeople  bool
}

// choices is what a draft's Text holds.
type choices struct {
	rules   junqi.Rules
	armies  [2]junqi.Layout
	army    string    // for one who plays alone: an offer's key, or arrange
	bringer game.Seat // which of two people has brought the layout in the editor
}

// offer returns the offer with a key, if there is one.
func (d *draft) offer(key string) (layouts.Offer, bool) {
	if i := slices.IndexFunc(d.offers, func(o layouts.Offer) bool { return o.Key == key }); i >= 0 {
		return d.offers[i], true
	}
	return layouts.Offer{}, false
}

// choose ignores the key of a layout that is no longer there.
func (d *draft) choose(key string) {
	if _, offered := d.offer(key); offered || key == arrange {
		d.army = key
	}
}

// avoidFlip leaves the one way to play that has no use for a layout.
func (d *draft) avoidFlip() {
	if d.rules.Mode == junqi.Flip {
		d.rules.Mode = junqi.Hidden
	}
}

// brought returns the layout that the user has come with, if there is one.
func (d *draft) brought() (junqi.Layout, bool) {
	offer, ok := d.offer(layouts.InEditor)
	return offer.Layout, ok && d.fromEditor
}

func (d *draft) Seat(people []game.Seat) { d.twoPeople = len(people) > 1 }

func (d *draft) Fields(l i18n.Lang) []app.UI {
	var modes []app.UI
	for mode := range junqi.Flip + 1 {
		modes = append(modes, &ui.Choice{
			Hook: "mode", Value: mode.String(), Label: l.T("mode." + mode.String()), Chosen: d.rules.Mode == mode,
			OnChoose: func(app.Context) { d.rules.Mode = mode },
		})
	}
	setsUp := d.rules.Mode != junqi.Flip
	return []app.UI{
		ui.Segments(l.T("playing.mode"), modes...),
		note(l.T("mode-note." + d.rules.Mode.String())),
		ui.When(setsUp && !d.twoPeople, func() app.UI { return d.armyField(l) }),
		ui.When(setsUp && d.twoPeople, func() app.UI { return d.turnsField(l) }),
		&ui.Switch{
			Name: "mines-fall", Label: l.T("mode.mines-fall"), On: d.rules.MinesFall,
			OnChange: func(_ app.Context, on bool) { d.rules.MinesFall = on },
		},
	}
}

func note(text string) app.UI { return app.P().Class("muted rule-note").Text(text) }

// armyField lets one who plays alone choose an army.
func (d *draft) armyField(l i18n.Lang) app.UI {
	var options []ui.Option
	for _, offer := range d.offers {
		options = append(options, ui.Option{Value: offer.Key, Label: offer.Title(l)})
	}
	line := l.T("offer-note.arrange")
	if offer, ok := d.offer(d.army); ok {
		line = offer.Note(l)
	}
	return ui.Slot(&ui.Select{
		Name: "army", Label: l.T("layouts.army"), Value: d.army, Options: append(options, ui.Option{Value: arrange, Label: l.T("offer.arrange")}),
		OnChange: func(_ app.Context, key string) { d.choose(key) },
	}, note(line))
}

// turnsField names no layout, since both people see the sheet.
func (d *draft) turnsField(l i18n.Lang) app.UI {
	_, brought := d.brought()
	line := "layouts.in-turn"
	switch hidden := d.rules.Mode == junqi.Hidden; {
	case hidden && brought:
		line = "layouts.withdrawn"
	case hidden:
		line = "layouts.in-secret"
	}
	return ui.Slot(ui.When(brought, func() app.UI {
		return screen.FigureChoice(l.T("layouts.given-to"), "bringer", []page.Figure{look.Figure(l, junqi.Red), look.Figure(l, junqi.Blue)}, &d.bringer)
	}), note(l.T(line)))
}

func (d *draft) Start() (game.State, error) {
	start := junqi.Setup(d.armies[junqi.Red], d.armies[junqi.Blue])
	if d.rules.Mode == junqi.Flip {
		start = junqi.Deal(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	}
	return junqi.Start(d.rules, start)
}

// Choices returns the rules and the choice of army, parted by a space.
func (d *draft) Choices() string { return d.rules.String() + " " + d.army }

// Recall leaves the army of one who has come from the editor.
func (d *draft) Recall(text string) {
	name, army, _ := strings.Cut(text, " ")
	if rules, err := junqi.ParseRules(name); err == nil {
		d.rules = rules
	}
	if d.fromEditor {
		d.avoidFlip()
	} else {
		d.choose(army)
	}
}

// Text returns the rules, Red's layout, Blue's, the bringer's colour and the
// choice of army, parted by spaces.
func (d *draft) Text() string {
	return strings.Join([]string{
		d.rules.String(), d.armies[junqi.Red].String(), d.armies[junqi.Blue].String(), junqi.Colour(d.bringer).String(), d.army,
	}, " ")
}

// Resume needs only the rules and the layouts. Without the rest, the player arranges an army.
func (d *draft) Resume(text string) error {
	var words [5]string
	copy(words[:], strings.SplitN(text, " ", len(words)))
	var errs [3]error
	d.rules, errs[0] = junqi.ParseRules(words[0])
	d.armies[junqi.Red], errs[1] = junqi.ParseLayout(words[1])
	d.armies[junqi.Blue], errs[2] = junqi.ParseLayout(words[2])
	d.bringer, d.army = game.Seat(junqi.Red), arrange
	if words[3] == junqi.Blue.String() {
		d.bringer = game.Seat(junqi.Blue)
	}
	d.choose(words[4])
	return errors.Join(errs[:]...)
}

// Prepare gives a random army to whoever has not chosen or brought one.
func (d *draft) Prepare(people []game.Seat) []game.Seat {
	if d.rules.Mode == junqi.Flip {
		return nil
	}
	d.armies = [2]junqi.Layout{layouts.Random(), layouts.Random()}
	if offer, ok := d.offer(d.army); ok && len(people) == 1 {
		d.armies[people[0]] = offer.Layout
		return nil
	}
	if layout, ok := d.brought(); ok && len(people) > 1 {
		if d.armies[d.bringer] = layout; d.rules.Mode == junqi.Hidden {
			layouts.Withdraw(layout, junqi.Colour(d.bringer))
		}
	}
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
