package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/page"
	"sanqi/app/internal/think"
)

// Worker returns the engine of a game that the component of ctx shows.
func Worker(ctx app.Context, g *page.Game) think.Engine { return worker{ctx, g} }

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
