package saved

import (
	"sanqi/app/internal/nav"
	"sanqi/rules/game"
)

// ShorterLinks returns ever shorter addresses of the game, for where there is little room: that of Share, one with the
// moves packed and without the clocks' readings, and that one without any names. It returns none unless the game HasLink.
func (g *Game) ShorterLinks(path string) []nav.Route {
	if !g.HasLink() {
		return nil
	}
	whole := g.Share(path)
	packed := pack(g.tree.Root().State(), whole.Get("moves"))
	if packed == "" || whole.Get("moves") == "" {
		return []nav.Route{whole}
	}
	short := whole.Without("moves")
	if !g.IsStudy() {
		short = short.Without("clock").Without("times").Without("spent").Without("played-with").With("played-with", g.PlayedWith().String())
	}
	nameless := short.Without("name").Without("named").Without("event")
	for seat := range game.Seat(len(g.Players())) {
		nameless = nameless.Without(SeatName(seat))
	}
	return []nav.Route{whole, short.With("packed", packed), nameless.With("packed", packed)}
}

// unpacked returns a link with its moves as text.
func unpacked(rules game.Definition, route nav.Route) (nav.Route, error) {
	if route.Get("packed") == "" {
		return route, nil
	}
	start, err := rules.ReadStart(route.Get("rule"), route.Get("start"))
	if err != nil {
		return route, err
	}
	moves, err := unpack(start, route.Get("packed"))
	return route.Without("moves").With("moves", moves), err
}
