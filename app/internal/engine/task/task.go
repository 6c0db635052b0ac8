// Package task is what a game gives the worker: a function for each thing that
// the page may ask of it. Like all that the worker holds, it must not import go-app.
package task

import (
	"time"

	"sanqi/app/internal/engine/job"
)

// A Func answers a request.
type Func func(r job.Request, env Env) (string, error)

// An Env is what a task may use on its way to the answer.
type Env struct {
	Progress func(text string)
	Crew     *Crew
}

// A Set holds one game's tasks.
type Set map[job.Task]Func

// Breathe is for a long task to call now and then. Chromium lets a worker that has been
// stopped run on for two seconds, unless it returns to its event loop.
func Breathe() { time.Sleep(time.Microsecond) }
