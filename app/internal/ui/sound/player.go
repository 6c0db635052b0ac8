package sound

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
)

// tooLate is how long a sound waits for the browser to let audio start.
const tooLate = 400 * time.Millisecond

// The page's one output.
var (
	listening bool
	gestured  bool      // Prepare's listeners have seen a tap or a key
	output    app.Value // an AudioContext, or nil until there has been a gesture
	buffers   [count]app.Value
)

// Play makes a sound, and buzzes with it, as the settings allow. It returns at
// once, and does its work after the page has been changed.
func Play(s Sound) { PlayAfter(0, s) }

// PlayAfter is Play once d has passed.
func PlayAfter(d time.Duration, s Sound) {
	Prepare()
	later(d, func() {
		if pattern := recipes[s].buzz; pattern != nil && active() && CanBuzz() && Buzz.On() {
			app.Window().Get("navigator").Call("vibrate", pattern)
		}
		if open() {
			go s.startWhenAllowed()
		}
	})
}

// CanBuzz reports whether the device is one that may vibrate.
func CanBuzz() bool {
	navigator := app.Window().Get("navigator")
	return app.IsClient && navigator.Get("vibrate").Truthy() && navigator.Get("maxTouchPoints").Truthy()
}

// Prepare is called by a screen that will make sounds. Some browsers let audio start
// only in the handler of a tap or a key, so from now on each of those wakes it.
func Prepare() {
	if listening || !app.IsClient {
		return
	}
	listening = true
	for _, event := range []string{"click", "touchend", "keydown"} {
		platform.Listen(app.Window(), event, func(e app.Event) {
			if e.Get("isTrusted").Truthy() {
				gestured = true
				_ = platform.Try(wake) // it stays silent
			}
		})
	}
	later(0, func() { open() }) // opening takes a while, which the first move should not have to wait for
}

func wake() {
	if open() && !running() {
		go resume()
	}
}

// active reports whether the user has touched the page, before which a browser
// complains of sounds and buzzes.
func active() bool {
	if activation := app.Window().Get("navigator").Get("userActivation"); activation.Truthy() {
		return activation.Get("hasBeenActive").Truthy()
	}
	return gestured
}

// open makes the output if need be, and reports whether there is one that may be used.
func open() bool {
	if !Enabled.On() {
		return false
	}
	if class := app.Window().Get("AudioContext"); output == nil && class.Truthy() && active() {
		output = class.New()
	}
	return output != nil
}

func running() bool { return output.Get("state").String() == "running" }

// resume asks the browser to let the output run, and waits until it answers.
func resume() {
	_ = platform.Try(func() { _, _ = platform.Await(output.Call("resume")) }) // running tells how it went
}

// startWhenAllowed drops a sound that the browser holds back, which would
// otherwise be heard long after its event.
func (s Sound) startWhenAllowed() {
	asked := time.Now()
	if !running() {
		resume()
		if !running() || time.Since(asked) > tooLate {
			return
		}
	}
	_ = platform.Try(func() { // it stays silent
		source := output.Call("createBufferSource")
		source.Set("buffer", s.buffer())
		source.Call("connect", output.Get("destination"))
		source.Call("start")
	})
}

// buffer returns the sound as an AudioBuffer, which is made when it is first needed.
func (s Sound) buffer() app.Value {
	if buffers[s] == nil {
		wave := s.samples()
		bytes := make([]byte, 4*len(wave))
		for i, sample := range wave {
			binary.LittleEndian.PutUint32(bytes[4*i:], math.Float32bits(sample))
		}
		buffer := output.Call("createBuffer", 1, len(wave), sampleRate)
		channel := buffer.Call("getChannelData", 0)
		app.CopyBytesToJS(app.Window().Get("Uint8Array").New(channel.Get("buffer"), channel.Get("byteOffset"), len(bytes)), bytes)
		buffers[s] = buffer
	}
	return buffers[s]
}

// later calls f in a task of its own, and ignores what it throws. One of Go's timers
// might run before the browser has seen what a handler changed.
func later(d time.Duration, f func()) {
	if !app.IsClient {
		return
	}
	var callback app.Func
	callback = app.FuncOf(func(app.Value, []app.Value) any {
		callback.Release()
		_ = platform.Try(f)
		return nil
	})
	app.Window().Call("setTimeout", callback, d.Milliseconds())
}
