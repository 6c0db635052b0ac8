// Package worker is the engines' end of the channel from the page. It runs in
// a Web Worker, so that a search never stalls the page, and it must not import
// go-app.
package worker

import (
	"encoding/hex"
	"errors"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/charset/tables"
)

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
	if r.Task == job.Encode {
		return encode(r), nil
	}
	do, ok := games[r.Game][r.Task]
	if !ok {
		return "", errors.New("worker: no task " + string(r.Task) + " for " + r.Game)
	}
	return do(r, progress)
}

func encode(r job.Request) string {
	data, lacking := tables.Encode(r.Encoding())
	if lacking != "" {
		return job.Lacking + lacking
	}
	return hex.EncodeToString(data)
}
