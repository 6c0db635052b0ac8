// Package worker is the engines' end of the channel from the page. It runs in
// a Web Worker, so that a search never stalls the page, and it must not import
// go-app.
package worker

import (
	"errors"

	"sanqi/app/internal/engine/job"
)

// A task answers a request. On the way it may report progress.
type task func(r job.Request, progress func(text string)) (string, error)

var tasks = map[job.Task]task{
	job.TomekMove:  tomekMove,
	job.GomokuMove: gomokuMove,
	job.JunqiMove:  junqiMove,
	job.Analyse:    analyse,
	job.Review:     review,
	job.Try:        try,
}

// Handle carries out one message from the page and posts the replies.
func Handle(message string, post func(reply string)) {
	text, err := answer(message, func(text string) { post(job.Reply{Stage: job.Progress, Text: text}.String()) })
	if err != nil {
		post(job.Reply{Stage: job.Failed, Text: err.Error()}.String())
		return
	}
	post(job.Reply{Stage: job.Done, Text: text}.String())
}

func answer(message string, progress func(string)) (string, error) {
	r, err := job.ParseRequest(message)
	if err != nil {
		return "", err
	}
	do, ok := tasks[r.Task]
	if !ok {
		return "", errors.New("worker: no task " + string(r.Task))
	}
	return do(r, progress)
}
