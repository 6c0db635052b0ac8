package cases

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/ui"
	"sanqi/rules/judge"
)

// timeSlice is how long a task may keep the browser from drawing and from
// answering the user.
const timeSlice = 40 * time.Millisecond

// A task is work that is done on the page's one thread, a slice at a time.
// Starting it again abandons the run before.
type task struct {
	run  int
	slow bool // the run has outlasted its first slice, and is not over
	done float64
}

// start calls work, and then, within go-app's loop, the function that it
// returns. If that takes more than a slice, it calls onSlow before it pauses.
func (t *task) start(ctx app.Context, onSlow func(), work func(judge.Progress) (finish func())) {
	t.run++
	run := t.run
	update := func(f func()) {
		ctx.Dispatch(func(app.Context) {
			if t.run == run {
				f()
			}
		})
	}
	go func() {
		resumed := time.Now()
		finish := work(func(done float64) bool {
			if time.Since(resumed) > timeSlice {
				update(func() {
					if !t.slow && onSlow != nil {
						onSlow()
					}
					t.slow, t.done = true, done
				})
				platform.Yield()
				resumed = time.Now()
			}
			return t.run == run
		})
		update(func() {
			t.slow = false
			finish()
		})
	}()
}

func (t *task) stop() {
	t.run++
	t.slow = false
}

// bar shows the progress of a slow run.
func (t *task) bar(label string) app.UI {
	return ui.When(t.slow, func() app.UI {
		return app.Progress().Aria("label", label).Max(100).Attr("value", int(100*t.done))
	})
}
