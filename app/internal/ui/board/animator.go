package board

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

// An animator plays each Motion of one Board once. It works outside go-app, with
// the browser's own animations, and only when the page is about to be painted: so
// it adds nothing to the time that a move takes to reach the DOM.
type animator struct {
	drawn  bool     // the board has been rendered
	ply    int      // of the latest render
	due    []Motion // what the next frame plays
	asked  bool     // the next frame has been asked for
	latest *scene   // nil if nothing has played since the board last stood still
}

// follow notes a render's Motion, and reports whether the next frame has work to do.
func (a *animator) follow(m *Motion) bool {
	from := a.ply
	if !a.drawn {
		from = m.Ply
		if m.Unseen {
			from--
		}
	}
	a.drawn, a.ply = true, m.Ply
	if from == m.Ply {
		return false
	}
	a.due = m.Since(from)
	return a.due != nil || a.latest != nil
}

// animate is called by every render.
func (b *Board) animate() {
	a := &b.animator
	if !a.follow(&b.View.Motion) || a.asked || !app.IsClient {
		return
	}
	a.asked = true
	platform.NextFrame(func() {
		a.asked = false
		if b.Mounted() {
			_ = platform.Try(func() { a.play(b.JSValue(), &b.View) }) // a browser that cannot animate shows the move all the same
		}
	})
}

// play starts what is due. What still plays ends at once, unless the new move waits for it.
func (a *animator) play(root app.Value, v *View) {
	due := a.due
	a.due = nil
	if len(due) == 0 || due[0].Wait == 0 {
		a.latest.finish()
		a.latest = nil
	}
	if len(due) == 0 || platform.Matches("(prefers-reduced-motion: reduce)") {
		return
	}
	for i := range due {
		if len(due[i].Path) > 0 {
			a.latest = &scene{root: root, view: v, move: &due[i], began: time.Now(), earlier: a.latest}
			a.latest.play(i == len(due)-1)
		}
	}
}
