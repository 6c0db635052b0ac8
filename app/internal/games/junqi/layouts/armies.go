package layouts

import (
	"errors"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// arrange is the choice of one who sets up in the editor, in place of an offer's key.
const arrange = "arrange"

// Armies is the part of a sheet for a new game that gives each seat its layout.
type Armies struct {
	Layouts []junqi.Layout // by seat
	Choice  string         // for one who plays alone: an offer's key, or arrange
	Bringer game.Seat      // which of several people has brought the layout in the editor

	board      *junqi.Board
	offers     []Offer
	withdrawal string // as it was when the offers were read
	fromEditor bool   // the user came with the layout in the editor
	people     []game.Seat
}

// NewArmies takes any position to mean "with the layout in the editor", since Junqi has no set-up
// board. Unless it is AsItIs, the editor opens once more. The last layout is that with
// which the user's last game began, or the zero Layout.
func NewArmies(board *junqi.Board, position string, last junqi.Layout) *Armies {
	a := &Armies{board: board, withdrawal: withdrawal.Get(), offers: Offers(), fromEditor: position != "", Layouts: []junqi.Layout{Latest()}}
	for range board.Colours[1:] {
		a.Layouts = append(a.Layouts, Random())
	}
	a.Choice = a.offers[0].Key
	if last != (junqi.Layout{}) {
		a.offers, a.Choice = append(a.offers, Offer{Key: LastGame, Layout: last}), LastGame
	}
	if a.fromEditor {
		a.Choice = arrange
		if position == AsItIs {
			a.choose(InEditor)
		}
	}
	return a
}

// offer returns the offer with a key, if there is one.
func (a *Armies) offer(key string) (Offer, bool) {
	if i := slices.IndexFunc(a.offers, func(o Offer) bool { return o.Key == key }); i >= 0 {
		return a.offers[i], true
	}
	return Offer{}, false
}

// choose ignores the key of a layout that is no longer there.
func (a *Armies) choose(key string) {
	if _, offered := a.offer(key); offered || key == arrange {
		a.Choice = key
	}
}

// FromEditor reports whether the user came to the sheet from the editor.
func (a *Armies) FromEditor() bool { return a.fromEditor }

// Recall takes up an earlier Choice, unless the user has come from the editor.
func (a *Armies) Recall(choice string) {
	if !a.fromEditor {
		a.choose(choice)
	}
}

// brought returns the layout that the user has come with, if there is one.
func (a *Armies) brought() (junqi.Layout, bool) {
	offer, ok := a.offer(InEditor)
	return offer.Layout, ok && a.fromEditor
}

// Seat is as in a page.Preparer.
func (a *Armies) Seat(people []game.Seat) {
	a.people = people
	if len(people) > 1 && !slices.Contains(people, a.Bringer) {
		a.Bringer = people[0]
	}
}

// Note is a line below a field of the sheet.
func Note(text string) app.UI { return app.P().Class("muted rule-note").Text(text) }

// Field lets one who plays alone choose an army. Among several people it names no layout, since all
// see the sheet. Whether they will keep their armies secret changes what it says.
func (a *Armies) Field(l i18n.Lang, secret bool) app.UI {
	return ui.Slot(
		ui.When(len(a.people) == 1, func() app.UI { return a.choiceField(l) }),
		ui.When(len(a.people) > 1, func() app.UI { return a.turnsField(l, secret) }),
	)
}

func (a *Armies) choiceField(l i18n.Lang) app.UI {
	var options []ui.Option
	for _, offer := range a.offers {
		options = append(options, ui.Option{Value: offer.Key, Label: offer.Title(l)})
	}
	line := l.T("offer-note.arrange")
	if offer, ok := a.offer(a.Choice); ok {
		line = offer.Note(l)
	}
	return ui.Slot(&ui.Select{
		Name: "army", Label: l.T("layouts.army"), Value: a.Choice, Options: append(options, ui.Option{Value: arrange, Label: l.T("offer.arrange")}),
		OnChange: func(_ app.Context, key string) { a.choose(key) },
	}, Note(line))
}

func (a *Armies) turnsField(l i18n.Lang, secret bool) app.UI {
	_, brought := a.brought()
	line := "layouts.in-turn"
	switch {
	case secret && brought:
		line = "layouts.withdrawn"
	case secret:
		line = "layouts.in-secret"
	}
	return ui.Slot(ui.When(brought, func() app.UI {
		var figures []page.Figure
		for _, colour := range a.board.Colours {
			figures = append(figures, look.Figure(l, colour))
		}
		return screen.FigureChoice(l.T("layouts.given-to"), "bringer", figures, &a.Bringer)
	}), Note(l.T(line)))
}

// Text returns each layout, the bringer's colour and the choice of army, parted by spaces.
func (a *Armies) Text() string {
	var words []string
	for _, layout := range a.Layouts {
		words = append(words, layout.String())
	}
	return strings.Join(append(words, a.board.Colours[a.Bringer].String(), a.Choice), " ")
}

// Resume needs only the layouts of a Text. Without the rest, the player arranges an army.
func (a *Armies) Resume(text string) error {
	words, errs := make([]string, len(a.Layouts)+2), make([]error, len(a.Layouts))
	copy(words, strings.SplitN(text, " ", len(words)))
	for seat := range a.Layouts {
		a.Layouts[seat], errs[seat] = junqi.ParseLayout(words[seat])
	}
	bringer := slices.IndexFunc(a.board.Colours, func(c junqi.Colour) bool { return c.String() == words[len(a.Layouts)] })
	a.Bringer, a.Choice = game.Seat(max(bringer, 0)), arrange
	a.choose(words[len(words)-1])
	return errors.Join(errs...)
}

// Prepare is as in a page.Preparer. It gives a random army to whoever has not chosen or brought one.
func (a *Armies) Prepare(people []game.Seat, secret bool) []game.Seat {
	a.Seat(people)
	a.dropWithdrawnOffers()
	for seat := range a.Layouts {
		a.Layouts[seat] = Random()
	}
	if offer, ok := a.offer(a.Choice); ok && len(people) == 1 {
		a.Layouts[people[0]] = offer.Layout
		return nil
	}
	if layout, ok := a.brought(); ok && len(people) > 1 {
		a.Layouts[a.Bringer] = layout
		if secret {
			Withdraw(layout, a.board.Colours[a.Bringer])
			a.withdrawal = withdrawal.Get()
		}
	}
	return people
}

// dropWithdrawnOffers follows another tab that has brought a layout into a secret game. It may wait for storage.
func (a *Armies) dropWithdrawnOffers() {
	if withdrawal.Get() == a.withdrawal {
		return
	}
	current := Offers()
	a.offers = slices.DeleteFunc(a.offers, func(o Offer) bool { return o.Key != LastGame && !slices.Contains(current, o) })
}

// SetUps is as in a page.Preparer.
func (a *Armies) SetUps() (layouts []string) {
	for _, layout := range a.Layouts {
		layouts = append(layouts, layout.String())
	}
	return layouts
}

// Preparation is the editor. Only one who plays alone works on the layout that the editor's own screen shows.
func (a *Armies) Preparation(l i18n.Lang, turn page.Turn) app.UI {
	colour := a.board.Colours[turn.Seat]
	return &Editor{
		L: l, Title: l.T("playing.set-up", look.Army(l, colour)), Board: a.board, Colour: colour, Secret: turn.Secret, Actions: turn.Actions,
		First: func() junqi.Layout {
			if turn.Alone {
				return firstLayout()
			}
			return a.Layouts[turn.Seat]
		},
		OnChange: func(layout junqi.Layout) {
			a.Layouts[turn.Seat] = layout
			if turn.Alone {
				Remember(layout)
			}
		},
	}
}
