package replay

import (
	"sanqi/app/internal/nav"
	"sanqi/rules/junqi"
)

// The parameters of an address that say whose view is shown.
const (
	viewerParameter  = "viewer"
	partnerParameter = "partner"
)

// hasViews reports whether the game can be shown as one army saw it.
func (r *Replay) hasViews() bool {
	rules := r.start().Rules()
	return rules.Board.Teams || rules.Mode.HidesArmies()
}

// readViewer takes the view that an address names. It ignores an army that is not in the game.
func (r *Replay) readViewer(route nav.Route) {
	for _, army := range r.start().Seats() {
		if r.hasViews() && army.String() == route.Get(viewerParameter) {
			r.Viewer = army
		}
	}
	if partner := route.Get(partnerParameter); partner != "" && !r.start().Fates().IsDuel() {
		r.SeesPartner = partner == "yes"
	}
}

// withViewer returns an address as readViewer would need it to show the present view.
func (r *Replay) withViewer(route nav.Route) nav.Route {
	route = route.Without(viewerParameter).Without(partnerParameter)
	if r.Viewer == junqi.Nobody {
		return route
	}
	route = route.With(viewerParameter, r.Viewer.String())
	switch wasSeen := r.start().Rules().Mode == junqi.Partners; {
	case r.SeesPartner == wasSeen:
		return route
	case r.SeesPartner:
		return route.With(partnerParameter, "yes")
	}
	return route.With(partnerParameter, "no")
}
