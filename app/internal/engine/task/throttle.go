package task

import "time"

// A Throttle keeps something from happening too often, such as a report that the page has to draw.
type Throttle struct{ last time.Time }

// Allows reports whether some time has passed since it last said yes. At first it says yes.
func (t *Throttle) Allows(every time.Duration) bool {
	if time.Since(t.last) < every {
		return false
	}
	t.last = time.Now()
	return true
}
