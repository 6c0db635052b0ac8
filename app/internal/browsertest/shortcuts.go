//go:build unix

package browsertest

import (
	"flag"
	"runtime"
	"strconv"
	"testing"
)

// takesShortcuts reports whether this is a run of tests. Benchmarks and
// screenshots keep the browser as users have it.
func takesShortcuts() bool {
	return testing.Testing() && flag.Lookup("test.bench").Value.String() == ""
}

// doubleParallel runs two tests for each core unless -parallel says otherwise,
// since a test spends about half its time waiting for the next frame.
func doubleParallel() {
	parallel := flag.Lookup("test.parallel")
	given := false
	flag.Visit(func(f *flag.Flag) { given = given || f == parallel })
	if !given {
		_ = parallel.Value.Set(strconv.Itoa(2 * runtime.GOMAXPROCS(0))) // It takes any number.
	}
}

func shortcuts(v *visitor) {
	v.scripts = append(v.scripts, postponeSaving, borrowProgram)
	v.media["prefers-reduced-motion"] = "reduce"
	v.silent = true
	v.warm = true
}

// Motion gives a page of [Open] its animations.
func Motion() Option { return Media("prefers-reduced-motion", "no-preference") }

// Sound gives a page of [Open] its audio output.
func Sound() Option { return func(v *visitor) { v.silent = false } }

// silence takes away the audio output, which keeps two threads busy for as long as it is open.
const silence = `delete window.AudioContext`

// postponeSaving holds back the service worker's first registration until
// allowSaving is called. Saving the site costs as much as starting it.
const postponeSaving = `if (navigator.serviceWorker?.controller === null) {
	const workers = navigator.serviceWorker, register = workers.register.bind(workers);
	const allowed = new Promise((allow) => { window.allowSaving = allow });
	workers.register = (...args) => allowed.then(() => register(...args));
}`
