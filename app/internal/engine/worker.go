package engine

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/platform"
)

// A worker is one Web Worker, with its events as channels.
type worker struct {
	value     app.Value
	replies   chan job.Reply
	crashed   chan error
	listeners platform.Listeners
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

func startWorker(module app.Value) (*worker, error) {
	w := &worker{replies: make(chan job.Reply, 1), crashed: make(chan error, 1)}
	err := platform.Try(func() {
		w.value = app.Window().Get("Worker").New(platform.FileURL("worker.js"))
		w.value.Call("postMessage", module)
	})
	if err != nil {
		return nil, err
	}
	w.listeners.Add(w.value, "message", func(e app.Event) {
		w.replies <- job.ParseReply(e.Get("data").String()) // the job takes each before the next can come
	})
	w.listeners.Add(w.value, "error", func(e app.Event) {
		e.PreventDefault()
		reason := job.NotLoaded + "worker.js" // that event has no message
		if message := e.Get("message"); message.Truthy() {
			reason = message.String()
		}
		select {
		case w.crashed <- errors.New(reason):
		default: // it has crashed already
		}
	})
	return w, nil
}

func (w *worker) end() {
	w.value.Call("terminate")
	w.listeners.Stop()
}
