package nav

// A Follower serves a screen that both reads its state from the address and
// writes it there. It tells the user's changes of the address from the screen's own.
type Follower struct{ shown Route }

// Follow returns a Follower for a screen that has loaded r.
func Follow(r Route) Follower { return Follower{r} }

// Route returns the address of what the screen shows.
func (f *Follower) Route() Route { return f.shown }

// Changed reports whether the user has gone to another address of the same
// screen, as by Back or by a link. The screen must then load Route.
func (f *Follower) Changed() bool {
	if current == f.shown || current.Path != f.shown.Path {
		return false
	}
	f.shown = current
	return true
}

// Go is the function Go, unless the user has already gone to another address.
func (f *Follower) Go(r Route) { f.write(r, Go) }

// Replace is the function Replace, unless the user has already gone to another address.
func (f *Follower) Replace(r Route) { f.write(r, Replace) }

func (f *Follower) write(r Route, move func(Route)) {
	if current == f.shown && current != r && !catchUp() {
		move(r)
	}
	f.shown = r
}

// Redirect is Replace for an address that only stands for r. If the user has just come from r,
// it goes back there, so that r is not in the history twice.
func (f *Follower) Redirect(r Route) {
	f.write(r, func(r Route) {
		if previous == r {
			backToScreenBefore()
		} else {
			Replace(r)
		}
	})
}
