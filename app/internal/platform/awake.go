package platform

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// StayAwake keeps the screen on until release is called, where the browser
// allows it.
func StayAwake() (release func()) {
	wakeLock := app.Window().Get("navigator").Get("wakeLock")
	if !wakeLock.Truthy() {
		return func() {}
	}
	released := make(chan struct{})
	hold := func() {
		// A refusal, as on a low battery, only means that the screen may dim.
		if lock, err := Await(wakeLock.Call("request", "screen")); err == nil {
			<-released
			lock.Call("release")
		}
	}
	go hold()
	// The browser takes the lock away whenever the page is hidden.
	stop := Listen(Document(), "visibilitychange", func(app.Event) {
		if !Hidden() {
			go hold()
		}
	})
	return func() {
		stop()
		close(released)
	}
}
