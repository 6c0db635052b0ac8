// Package worker is the engines' end of the channel from the page. It runs in
// a Web Worker, so that a search never stalls the page, and it must not import
// go-app.
package worker

import (
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
)

// fromHelpers takes the replies of the running task's helpers. Each task has its own,
// so that none hears from the helpers of one that failed.
var fromHelpers chan job.Forward

// Handle carries out one message from the page and posts the replies. While a task waits for
// its helpers, it must be called with their replies from other goroutines.
func Handle(message string, post func(reply string)) {
	if f, ok := job.ParseForward(message); ok {
		fromHelpers <- f
		return
	}
	text, err := start(message, post)
	if err != nil {
		post(job.Reply{Stage: job.Failed, Text: err.Error()}.String())
		return
	}
	post(job.Reply{Stage: job.Done, Text: text}.String())
}

func start(message string, post func(string)) (string, error) {
	r, err := job.ParseRequest(message)
	if err != nil {
		return "", err
	}
	crew := &task.Crew{
		Cores: r.Cores,
		Do: func(part job.Request, progress func(string)) (string, error) {
			return answer(part, task.Env{Progress: progress})
		},
		Send:    func(f job.Forward) { post(f.String()) },
		Receive: func() job.Forward { return <-fromHelpers },
	}
	if r.Cores > 1 {
		fromHelpers = make(chan job.Forward)
	}
	progress := func(text string) { post(job.Reply{Stage: job.Progress, Text: text}.String()) }
	return answer(r, task.Env{Progress: progress, Crew: crew})
}

func answer(r job.Request, env task.Env) (string, error) {
	if r.Task == job.Encode {
		return encode(r), nil
	}
	do, ok := games[r.Game][r.Task]
	if !ok {
		return "", errors.New("worker: no task " + string(r.Task) + " for " + r.Game)
	}
	return do(r, env)
}
