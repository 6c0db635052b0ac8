package clockface

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/think"
	"sanqi/app/internal/ui"
)

// Timers returns the timer of a game that the component of ctx shows.
func Timers(ctx app.Context) think.Timer { return timers{ctx} }

type timers struct{ ctx app.Context }

func (timers) Now() time.Time { return time.Now() }

func (t timers) After(d time.Duration, f func()) { ui.After(t.ctx, d, func(app.Context) { f() }) }

func (t timers) Quietly(d time.Duration, f func()) {
	time.AfterFunc(d, func() { ui.Quietly(t.ctx, f) })
}

// FollowVisibility tells setHidden whether the app is out of sight, now and whenever
// that changes, until stop is called.
func FollowVisibility(ctx app.Context, setHidden func(bool)) (stop func()) {
	setHidden(platform.Hidden())
	return platform.WatchHidden(func(hidden bool) {
		if hidden {
			setHidden(true) // at once, since the page may be about to end
		}
		ctx.Dispatch(func(app.Context) { setHidden(hidden) })
	})
}
