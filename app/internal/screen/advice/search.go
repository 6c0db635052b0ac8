package advice

import (
	"sanqi/app/internal/engine/job"
	"sanqi/rules/diag"
)

// A Search is the one request that a screen has with the worker. It can be stopped before it has a Worker.
type Search struct {
	Worker job.Worker
	stop   func() // nil unless a request is running
}

// Running reports whether the last reply is still to come.
func (s *Search) Running() bool { return s.stop != nil }

// Stop ends any request.
func (s *Search) Stop() {
	if s.stop != nil {
		s.stop()
		s.stop = nil
	}
}

// Ask takes the place of a Search's request, and hands use each reply as parse reads it. The error is
// in words for the user.
func Ask[T any](s *Search, r job.Request, parse func(job.Reply) (T, error), use func(T, error)) {
	s.Stop()
	s.stop = s.Worker.Ask(r, func(reply job.Reply) {
		if reply.Stage != job.Progress {
			s.stop = nil
		}
		found, err := parse(reply)
		if err != nil {
			err = diag.New("coach.failed", err)
		}
		use(found, err)
	})
}
