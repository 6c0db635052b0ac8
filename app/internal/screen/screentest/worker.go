package screentest

import (
	"runtime"

	"sanqi/app/internal/engine/job"
	"sanqi/app/worker"
)

// A Worker does the real worker's tasks, but only when the test says so. It implements job.Worker.
type Worker struct {
	Asked   []job.Request
	onReply *func(job.Reply) // nil unless the last request is running
}

// Ask implements job.Worker.
func (w *Worker) Ask(r job.Request, onReply func(job.Reply)) (stop func()) {
	w.Asked, w.onReply = append(w.Asked, r), &onReply
	return func() {
		if w.onReply == &onReply {
			w.onReply = nil
		}
	}
}

// Running reports whether the last request has been neither finished nor stopped.
func (w *Worker) Running() bool { return w.onReply != nil }

// Last returns the latest request.
func (w *Worker) Last() job.Request { return w.Asked[len(w.Asked)-1] }

// Reply answers a running request in the worker's place.
func (w *Worker) Reply(reply job.Reply) {
	onReply := *w.onReply
	if reply.Stage != job.Progress {
		w.onReply = nil
	}
	onReply(reply)
}

// Finish carries out any running request.
func (w *Worker) Finish() { w.WorkUntil(func() bool { return false }) }

// WorkUntil carries out any running request, and leaves it running after a reply that is enough.
func (w *Worker) WorkUntil(enough func() bool) {
	if !w.Running() {
		return
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		worker.Handle(w.Last().String(), func(reply string) {
			w.Reply(job.ParseReply(reply))
			if enough() {
				runtime.Goexit() // a task is stopped only by ending what runs it
			}
		})
	}()
	<-ended
}
