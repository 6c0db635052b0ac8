package nav

// The notes with which MarkArrival says what lies behind an entry.
const (
	fromPage      = "from the page"
	fromElsewhere = "from elsewhere"
)

// MarkArrival notes for Leave whether one of the page's own entries lies behind
// the current one. A screen that can be closed calls it as it opens. The mark
// outlasts a reload, and going on and coming back.
func MarkArrival() {
	if note != "" {
		return
	}
	if moved {
		SetNote(fromPage)
	} else {
		SetNote(fromElsewhere)
	}
}

// Leave goes back to where the user came from. If that is outside the page, it
// shows another route in place of the current one.
func Leave(otherwise Route) {
	if note != fromPage {
		Replace(otherwise)
		return
	}
	backToScreenBefore()
}
