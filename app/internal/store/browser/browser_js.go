package browser

import (
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/store"
)

// retryAfter is how often storage that has refused is tried again.
const retryAfter = 3 * time.Second

// tidyAfter is how long after the start the store removes what nobody needs.
const tidyAfter = time.Second

// Start gives the store the browser's storage, and takes in what earlier releases
// and closed tabs have left. Only if there is any does it wait.
func Start() {
	queued := make(chan struct{}, 1)
	store.Start(store.Host{
		Backend: &database{written: joinTabs()},
		Local:   platform.LocalStorage,
		Session: platform.SessionStorage,
		Queued: func() {
			select {
			case queued <- struct{}{}:
			default:
			}
		},
		Kept: sync.OnceFunc(func() {
			go func() {
				platform.AskToPersist()
				store.Notify()
			}()
		}),
	})
	keys, _ := platform.LocalStorage.Keys("sanqi.") // blocked storage holds nothing
	store.MoveIn(keys)
	store.QueueSetAside(keys)
	store.OpenTab()
	go keepWriting(queued)
	time.AfterFunc(tidyAfter, func() {
		store.RemoveOrphans()
		store.RemoveOldDrafts()
	})
	listen()
}

func keepWriting(queued <-chan struct{}) {
	for retry := time.Tick(retryAfter); ; {
		select {
		case <-queued:
			platform.Yield() // the screen shows a move first
			store.Flush()
		case <-retry:
			store.Retry()
		}
	}
}

func notify(app.Event) { store.Notify() }

// joinTabs listens to the other tabs, and returns the way to tell them of a write.
func joinTabs() (tell func()) {
	tell = func() {}
	_ = platform.Try(func() { // a browser that blocks storage may block this too
		tabs := app.Window().Get("BroadcastChannel").New("sanqi.store")
		platform.Listen(tabs, "message", notify)
		tell = func() { tabs.Call("postMessage", nil) }
	})
	return tell
}

func listen() {
	platform.Listen(platform.Document(), "visibilitychange", notify) // a frozen tab hears nothing
	platform.Listen(app.Window(), "storage", func(e app.Event) {
		if e.Get("newValue").Truthy() {
			key := e.Get("key").String()
			go func() {
				store.QueueSetAside([]string{key})
				store.Notify()
			}()
		}
	})
	platform.Listen(app.Window(), "beforeunload", func(e app.Event) {
		if store.AtRisk() {
			e.PreventDefault()
			e.Set("returnValue", true) // older browsers ask only for this
		}
	})
	closed := false // a closing page is also hidden, perhaps only after pagehide
	platform.Listen(platform.Document(), "visibilitychange", func(app.Event) {
		if !closed {
			store.OpenTab()
		}
	})
	platform.Listen(app.Window(), "pagehide", func(app.Event) {
		closed = true
		store.CloseTab()
	})
	platform.Listen(app.Window(), "pageshow", func(app.Event) {
		closed = false
		store.OpenTab()
	})
}
