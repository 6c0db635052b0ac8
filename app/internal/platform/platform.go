// Package platform wraps the browser's services: storage, files, the clipboard
// and the release that is running. A service that throws gives an error here,
// never a panic.
package platform

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/rules/diag"
)

// Document returns the page's document.
func Document() app.Value { return app.Window().Get("document") }

// arrayOf copies bytes into a Uint8Array.
func arrayOf(data []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

// bytesOf copies the bytes of an ArrayBuffer.
func bytesOf(buffer app.Value) []byte {
	array := app.Window().Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

// An exception is what a service threw. Its text is for programmers: the user is
// told the diagnostic that it wraps.
type exception string

func (e exception) Error() string { return string(e) }
func (exception) Unwrap() error   { return diag.New("browser.refused") }

// Try runs f and turns a JavaScript exception into an error.
func Try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = exception(fmt.Sprint(thrown))
		}
	}()
	f()
	return nil
}

// Listen calls handle for each such event on target, until stop is called.
// The handler runs outside go-app's loop: it must not block, and changes a
// component only through Dispatch.
func Listen(target app.Value, event string, handle func(app.Event)) (stop func()) {
	listener := app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	})
	target.Call("addEventListener", event, listener)
	return func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	}
}

// Listeners holds what a component listens to, from OnMount until OnDismount.
type Listeners []func()

// Add listens as Listen does.
func (l *Listeners) Add(target app.Value, event string, handle func(app.Event)) {
	l.Keep(Listen(target, event, handle))
}

// Keep takes the ways to end other things that a component has begun.
func (l *Listeners) Keep(stops ...func()) { *l = append(*l, stops...) }

// Stop ends all the listening.
func (l *Listeners) Stop() {
	for _, stop := range *l {
		stop()
	}
	*l = nil
}

// Await blocks until promise settles. Call it from a goroutine of its own.
func Await(promise app.Value) (app.Value, error) {
	var value app.Value
	settled := make(chan error, 1)
	fulfil := app.FuncOf(func(_ app.Value, args []app.Value) any {
		value = args[0]
		settled <- nil
		return nil
	})
	defer fulfil.Release()
	reject := app.FuncOf(func(_ app.Value, args []app.Value) any {
		settled <- exception(app.Window().Call("String", args[0]).String())
		return nil
	})
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	err := <-settled
	return value, err
}

// Languages returns the user's languages, best first.
func Languages() []string {
	navigator := app.Window().Get("navigator")
	var tags []string
	if list := navigator.Get("languages"); list.Truthy() {
		for i := range list.Length() {
			tags = append(tags, list.Index(i).String())
		}
	}
	return append(tags, navigator.Get("language").String())
}

// Matches reports whether a CSS media query holds.
func Matches(query string) bool {
	return app.Window().Call("matchMedia", query).Get("matches").Bool()
}

// NextFrame calls f just before the page is next drawn.
func NextFrame(f func()) { callOnce("requestAnimationFrame", f) }

// callOnce hands f to a function of the window that will call it once.
func callOnce(scheduler string, f func()) {
	var callback app.Func
	callback = app.FuncOf(func(app.Value, []app.Value) any {
		callback.Release()
		f()
		return nil
	})
	app.Window().Call(scheduler, callback)
}

// Yield blocks until the browser has had a turn. A short time.Sleep would not
// do: if it ends while go-app renders, Go goes on without leaving WebAssembly.
// Nor are messages delayed in a hidden tab, as timers are.
func Yield() {
	channel, turn := app.Window().Get("MessageChannel").New(), make(chan struct{})
	port := channel.Get("port1")
	defer Listen(port, "message", func(app.Event) { close(turn) })()
	port.Call("start")
	channel.Get("port2").Call("postMessage", nil)
	<-turn
	port.Call("close")
}
