// Package engine is the page's end of the channel to the worker.
//
// A worker cannot hear a message while it searches, and static hosts rule out
// shared memory. So a search is stopped by ending the worker, and the next one
// starts from the module that is already compiled. A task that shares out its
// work has further workers as its helpers, until it ends.
package engine

import (
	"errors"
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/platform"
)

const (
	tries = 3
	// patience is how long a worker may be silent before it counts as dead. One
	// that the browser kills for its memory sends no event.
	patience = 60 * time.Second
)

var errSilent = errors.New("the worker does not answer")

// A pending is a request that the worker has been given.
type pending struct {
	cancel  chan struct{}
	stopped bool
}

var (
	latest *pending
	busy   sync.Mutex // held by the job that has the worker
	module app.Value  // compiled once
	idle   *worker    // kept between jobs
)

// For returns the worker as the component of ctx uses it. That is redrawn after each reply.
func For(ctx app.Context) job.Worker { return channel{ctx} }

type channel struct{ ctx app.Context }

// Ask implements job.Worker. A worker that crashes is replaced and asked again, a few times.
func (c channel) Ask(request job.Request, onReply func(job.Reply)) (stop func()) {
	latest.stop()
	request.Cores = cores()
	j := &pending{cancel: make(chan struct{})}
	latest = j
	deliver := func(reply job.Reply) {
		if reply.Stage == job.Failed {
			app.Log(reply.Text)
		}
		c.ctx.Dispatch(func(app.Context) {
			if !j.stopped {
				onReply(reply)
			}
		})
	}
	go func() {
		busy.Lock()
		defer busy.Unlock()
		var err error
		for range tries {
			err = j.try(request, deliver)
			if err == nil {
				return
			}
		}
		deliver(job.Reply{Stage: job.Failed, Text: err.Error()})
	}()
	return j.stop
}

// AskAside waits for the one reply to a request. It has a worker of its own, and so stops no job.
func AskAside(request job.Request) job.Reply {
	w, err := newWorker()
	if err == nil {
		defer w.end()
		w.value.Call("postMessage", request.String())
		select {
		case reply := <-w.replies:
			return reply
		case err = <-w.crashed:
		case <-time.After(patience):
			err = errSilent
		}
	}
	return job.Reply{Stage: job.Failed, Text: err.Error()}
}

// stop ends the job at once. It does nothing to a nil or finished one.
func (j *pending) stop() {
	if j != nil && !j.stopped {
		j.stopped = true
		close(j.cancel)
	}
}

// try puts the request to one worker. An error means that the worker failed.
func (j *pending) try(request job.Request, deliver func(job.Reply)) error {
	w, err := take()
	if err != nil {
		return err
	}
	if j.stopped {
		idle = w
		return nil
	}
	defer w.endHelpers()
	w.value.Call("postMessage", request.String())
	for {
		select {
		case reply := <-w.replies:
			deliver(reply)
			if reply.Stage != job.Progress {
				idle = w
				return nil
			}
		case <-j.cancel:
			w.end()
			return nil
		case err := <-w.crashed:
			w.end()
			return err
		case <-time.After(patience):
			w.end()
			return errSilent
		}
	}
}

// take returns the idle worker or a new one.
func take() (*worker, error) {
	if w := idle; w != nil {
		idle = nil
		return w, nil
	}
	return newWorker()
}

func newWorker() (*worker, error) {
	if module == nil {
		compiled, err := compile(platform.FileURL("worker.wasm"))
		if err != nil {
			return nil, errors.New(job.NotLoaded + err.Error())
		}
		module = compiled
	}
	return startWorker()
}
