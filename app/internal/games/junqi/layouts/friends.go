package layouts

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/page"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// SetUps returns the ways to an army for a computer, and at a table between devices.
func SetUps(b *junqi.Board) page.SetUps {
	return page.SetUps{
		Stock:    func() string { return stock[rand.IntN(len(stock))].layout },
		Fresh:    func() string { return Random().String() },
		Computer: func(level int) string { return forComputer(b, level).String() },
		Editor: func(l i18n.Lang, seat game.Seat, current func() string, changed func(string), actions func() []app.UI) app.UI {
			colour := b.Colours[seat]
			return &Editor{
				L: l, Title: l.T("playing.set-up", look.Army(l, colour)), Board: b, Colour: colour, Actions: actions,
				First:    func() junqi.Layout { return parseOrRandom(current()) },
				OnChange: func(layout junqi.Layout) { changed(layout.String()) },
			}
		},
	}
}

// Own is as in a page.Preparer. The army that the sheet offers first is the one that a friend would
// guess, so a random one takes its place.
func (a *Armies) Own() (setUp string, ready bool) {
	offer, isOffer := a.offer(a.Choice)
	switch {
	case len(a.people) != 1 || a.Choice == stock[0].key:
		return Random().String(), true
	case isOffer:
		return offer.Layout.String(), true
	}
	return Latest().String(), false
}
