package layouts

import (
	"slices"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

const latest store.Draft = "current.layout"

// withdrawal is a random word that changes with each Withdraw. Other tabs hear of that.
const withdrawal store.Setting = "layout-withdrawal"

// Latest returns the layout that was last given to Remember, or a random one. It
// may wait for storage.
func Latest() junqi.Layout { return parseOrRandom(latest.Get()) }

func parseOrRandom(text string) junqi.Layout {
	if layout, err := junqi.ParseLayout(text); err == nil {
		return layout
	}
	return Random()
}

// firstLayout is Latest for an editor. A random one does not replace a draft that is out of reach.
func firstLayout() junqi.Layout {
	layout := Latest()
	latest.StandIn(layout.String())
	return layout
}

// Remember keeps the layout that the user is working on. Anybody at the device can see it.
func Remember(layout junqi.Layout) { latest.Set(layout.String()) }

// Withdraw takes a layout, and all that resemble it, from wherever anybody can see them. It gives them to whoever
// sets up a colour behind a cover. The layout keeps any names that it has, or else is named by today's date. It waits for storage.
func Withdraw(layout junqi.Layout, to junqi.Colour) {
	latest.Erase(func(text string) bool {
		other, err := junqi.ParseLayout(text)
		return err == nil && resembles(other, layout)
	})
	withdrawal.Set(store.NewID())
	b := openLibrary(to.String())
	b.takeOver(layout)
	if !slices.ContainsFunc(b.own, func(e entry) bool { return e.layout == layout }) {
		b.saveNear(time.Now().Format(time.DateOnly), layout)
	}
}
