//go:build js && wasm

// Worker holds the engines, built for js/wasm. web/worker.js starts it in a
// Web Worker and hands it each message from the page.
package main

import (
	"syscall/js"

	"sanqi/app/worker"
)

func main() {
	js.Global().Set("sanqiHandle", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go worker.Handle(args[0].String(), func(reply string) { js.Global().Call("postMessage", reply) }) // a task may wait
		return nil
	}))
	select {} // no timers, so an idle worker uses no CPU
}
