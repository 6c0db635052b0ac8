package engine

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/platform"
)

// A thread is one Web Worker.
type thread struct {
	value     app.Value
	listeners platform.Listeners
}

// A worker is the thread that takes the page's requests, with its events as channels.
type worker struct {
	*thread
	replies chan job.Reply
	crashed chan error // it, or one of its helpers
	helpers map[int]*thread
}

// compile fetches and compiles a module. It does not stream, because a plain
// host may give the wrong content type.
func compile(url string) (app.Value, error) {
	response, err := platform.Await(app.Window().Call("fetch", url))
	if err != nil {
		return nil, err
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("%s: HTTP %d", url, response.Get("status").Int())
	}
	bytes, err := platform.Await(response.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	return platform.Await(app.Window().Get("WebAssembly").Call("compile", bytes))
}

func startThread(onMessage func(string), onCrash func(error)) (*thread, error) {
	t := &thread{}
	err := platform.Try(func() {
		t.value = app.Window().Get("Worker").New(platform.FileURL("worker.js"))
		t.value.Call("postMessage", module)
	})
	if err != nil {
		return nil, err
	}
	t.listeners.Add(t.value, "message", func(e app.Event) { onMessage(e.Get("data").String()) })
	t.listeners.Add(t.value, "error", func(e app.Event) {
		e.PreventDefault()
		reason := job.NotLoaded + "worker.js" // that event has no message
		if message := e.Get("message"); message.Truthy() {
			reason = message.String()
		}
		onCrash(errors.New(reason))
	})
	return t, nil
}

func (t *thread) end() {
	t.value.Call("terminate")
	t.listeners.Stop()
}

func startWorker() (_ *worker, err error) {
	w := &worker{replies: make(chan job.Reply, 1), crashed: make(chan error, 1), helpers: map[int]*thread{}}
	w.thread, err = startThread(w.hear, w.crash)
	return w, err
}

func (w *worker) hear(message string) {
	if f, ok := job.ParseForward(message); ok {
		w.forward(f)
	} else {
		w.replies <- job.ParseReply(message) // the job takes each before the next can come
	}
}

func (w *worker) crash(err error) {
	select {
	case w.crashed <- err:
	default: // it has crashed already
	}
}
