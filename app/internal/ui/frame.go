package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// DrawNow draws what the handlers so far have changed, without waiting the 8 ms
// or more until go-app's next tick.
//
// It first waits for whatever Context.Async and Context.After have started,
// which is why the linter forbids them: use a go statement, and After.
func DrawNow(ctx app.Context) {
	if loop, ok := ctx.Dispatcher().(app.ClientDispatcher); ok {
		loop.Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) { loop.Consume() }})
	}
}

// After calls f in the component of ctx, and redraws that, once d has passed.
func After(ctx app.Context, d time.Duration, f func(app.Context)) *time.Timer {
	return time.AfterFunc(d, func() { ctx.Dispatch(f) })
}

// Quietly calls f in go-app's loop, if the component of ctx is still there, and redraws nothing.
func Quietly(ctx app.Context, f func()) {
	ctx.Dispatcher().Dispatch(app.Dispatch{Mode: app.Next, Source: ctx.Src(), Function: Do(f)})
}
