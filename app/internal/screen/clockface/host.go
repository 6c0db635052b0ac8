package clockface

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/match"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
)

// Timers returns the Clock of a match that the component of ctx shows.
func Timers(ctx app.Context) match.Clock { return timers{ctx} }

type timers struct{ ctx app.Context }

func (timers) Now() time.Time { return time.Now() }

func (t timers) After(d time.Duration, f func()) { ui.After(t.ctx, d, func(app.Context) { f() }) }

func (t timers) Quietly(d time.Duration, f func()) {
	time.AfterFunc(d, func() { t.ctx.Defer(func(app.Context) { f() }) })
}

// FollowVisibility stops the clocks of the match that the component of ctx shows
// whenever the app is out of sight, until stop is called.
func FollowVisibility(ctx app.Context, shown func() *match.Match) (stop func()) {
	shown().SetHidden(platform.Hidden())
	return platform.WatchHidden(func(hidden bool) {
		if hidden {
			shown().SetHidden(true) // at once, since the page may be about to end
		}
		ctx.Dispatch(func(app.Context) { shown().SetHidden(hidden) })
	})
}
