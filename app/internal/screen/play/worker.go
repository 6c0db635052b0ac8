package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/page"
	"sanqi/app/internal/think"
)

// worker is the think.Engine in a browser.
type worker struct {
	ctx  app.Context
	game *page.Game
}

func (w worker) Ask(q think.Question, answer func(string, error)) (stop func()) {
	return engine.For(w.ctx).Ask(w.game.MoveRequest(q), func(reply job.Reply) {
		switch reply.Stage {
		case job.Done:
			answer(reply.Text, nil)
		case job.Failed:
			answer("", reply.Err())
		case job.Progress:
		}
	})
}
