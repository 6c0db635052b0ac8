package engine

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine/job"
)

// Each helper has its own memory, so a device uses more than a few cores only if it says that it has plenty.
const (
	fewCores, mostCores = 4, 8
	plentyOfGigabytes   = 8
)

// cores returns how many helpers should work at once.
func cores() int {
	navigator, most := app.Window().Get("navigator"), fewCores
	if memory := navigator.Get("deviceMemory"); memory.Truthy() && memory.Float() >= plentyOfGigabytes {
		most = mostCores
	}
	if count := navigator.Get("hardwareConcurrency"); count.Truthy() {
		return min(count.Int(), most)
	}
	return 1
}

// forward passes a request on to one of the worker's helpers, which starts when it is first asked.
func (w *worker) forward(f job.Forward) {
	if w.helpers[f.Helper] == nil {
		helper, err := startThread(func(reply string) {
			w.value.Call("postMessage", job.Forward{Helper: f.Helper, Message: reply}.String())
		}, w.crash)
		if err != nil {
			w.crash(err)
			return
		}
		w.helpers[f.Helper] = helper
	}
	w.helpers[f.Helper].value.Call("postMessage", f.Message)
}

// drawingTime lets the page first show what has stopped a search. To end a helper takes it a millisecond.
const drawingTime = 40 * time.Millisecond

// endHelpers gives their memory back, which a WebAssembly program never does while it lives.
func (w *worker) endHelpers() {
	for _, helper := range w.helpers {
		helper.listeners.Stop()
		time.AfterFunc(drawingTime, helper.end)
	}
	clear(w.helpers)
}
