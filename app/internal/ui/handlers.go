package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/store"
)

// Do makes a handler of an action that needs no context, such as a controller's.
func Do(action func()) func(app.Context) { return func(app.Context) { action() } }

// WatchStore calls follow in the component of ctx, and redraws that, whenever store.Watch has news, until stop is called.
func WatchStore(ctx app.Context, follow func()) (stop func()) {
	return store.Watch(func() { ctx.Dispatch(Do(follow)) })
}
