//go:build !js

package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"sanqi/app/internal/browsertest"
)

const updateButton = `[data-action="update"]`

// A release is a build that says its name in its styles, in a file that the
// page does not load, and from a Web Worker.
type release struct{ name, dir string }

func newRelease(t *testing.T, name string) release {
	return release{name, browsertest.Variant(t, map[string]string{
		"css/name.css": ":root { --release: " + name + "; }",
		"name.txt":     name,
		"name.js":      `fetch("name.txt").then(r => r.text()).then(postMessage)`,
	})}
}

// runsIn checks that all that the page has loaded, or loads now, is of r.
func (r release) runsIn(page *browsertest.Page) {
	page.WaitEval(`getComputedStyle(document.body).getPropertyValue("--release")`, r.name)
	page.WaitEval(`fetch(sanqi.url("name.txt")).then(r => r.text())`, r.name)
	page.WaitEval(`new Promise((resolve, reject) =>
		Object.assign(new Worker(sanqi.url("name.js")), { onmessage: e => resolve(e.data), onerror: reject }))`, r.name)
}

// checkForUpdate has the browser look for a release, and returns the state in
// which that release's service worker ends up.
func checkForUpdate(page *browsertest.Page) string {
	return page.Eval(`navigator.serviceWorker.ready.then(r => r.update()).then(r => new Promise(resolve => {
		const worker = r.installing;
		if (!worker) return resolve(r.waiting?.state ?? "redundant");
		worker.onstatechange = () => resolve(worker.state);
	}))`).Str()
}

func waitForCaches(page *browsertest.Page, want int) {
	page.WaitEval(`caches.keys().then(names => names.length)`, strconv.Itoa(want))
}

func TestUpdate(t *testing.T) {
	t.Parallel()
	old, next := newRelease(t, "old"), newRelease(t, "next")
	visit := func(t *testing.T, options ...browsertest.Option) *browsertest.Page {
		page := browsertest.Serve(t, old.dir).Open("#/gomoku", options...)
		page.WaitSaved()
		page.Host.Deploy(next.dir)
		return page
	}
	take := func(page *browsertest.Page) { page.Reloads(func() { page.Click(updateButton) }) }

	t.Run("is offered and waits for the user", func(t *testing.T) {
		page := visit(t)
		page.WaitCount(updateButton, 0)
		page.Reload()
		page.WaitFor(updateButton)
		page.GoOffline()
		page.Reload()
		old.runsIn(page)

		take(page)
		next.runsIn(page)
		page.WaitEval("location.hash", "#/gomoku")
		waitForCaches(page, 1)
		page.WaitCount(updateButton, 0)
	})

	t.Run("covers nothing, and leaves the board in view", func(t *testing.T) {
		page := visit(t, phone...)
		page.Reload()
		page.WaitFor(updateButton)
		page.Tap(at("h8"))
		page.WaitFor(action("place"))
		for _, size := range [][2]int{{360, 560}, {412, 580}, {360, 600}, {390, 620}, {360, 640}, {640, 360}, {1024, 768}} {
			page.Rod.MustSetViewport(size[0], size[1], 1, true)
			page.Wait(`[".aim-bar", ".header", ".stage-board"].every((other) => {
				const [a, b] = [".update-bar", other].map((selector) => document.querySelector(selector).getBoundingClientRect());
				return a.top >= 0 && a.right <= innerWidth && a.bottom <= b.top && b.bottom <= innerHeight;
			})`)
		}
	})

	t.Run("leaves a second tab its own release", func(t *testing.T) {
		first := visit(t)
		second := first.NewTab("#/")
		first.Eval(`dispatchEvent(new Event("online"))`)
		first.WaitFor(updateButton)
		first.GoOffline()
		take(first)
		first.Reload() // Each start deletes the releases that are not in use.
		next.runsIn(first)
		old.runsIn(second)

		take(second)
		next.runsIn(second)
		waitForCaches(second, 1)
	})

	t.Run("leaves other caches alone", func(t *testing.T) {
		page := visit(t)
		others := `["app-1", location.origin + "/release-0123456789ab/", new URL("beta/release-0123456789ab/", location).href]`
		page.Eval(`Promise.all(` + others + `.map(name => caches.open(name)))`)
		page.Reload()
		take(page)
		waitForCaches(page, 4)
		page.Wait(`caches.keys().then(names => ` + others + `.every(name => names.includes(name)))`)
	})

	t.Run("is the way out of a crash", func(t *testing.T) {
		page := visit(t, browsertest.Expect("panic"))
		checkForUpdate(page)
		page.Eval(causePanic)
		page.Reloads(func() { page.Click(`[data-action="reload"]`) })
		next.runsIn(page)
	})

	// Each of these spoils the download of the next release in its own way.
	faults := map[string]http.HandlerFunc{
		"app.wasm": func(w http.ResponseWriter, r *http.Request) { // The connection drops.
			wasm, _ := os.ReadFile(filepath.Join(next.dir, r.URL.Path))
			w.Header().Set("Content-Length", strconv.Itoa(len(wasm)))
			_, _ = w.Write(wasm[:len(wasm)/2])
		},
		"name.txt": func(w http.ResponseWriter, _ *http.Request) { // It is half uploaded, and cached so.
			w.Header().Set("Cache-Control", "max-age=600")
			_, _ = w.Write([]byte("ne"))
		},
		"index.html": func(w http.ResponseWriter, _ *http.Request) { // A proxy has the old one.
			page, _ := os.ReadFile(filepath.Join(old.dir, "index.html"))
			_, _ = w.Write(page)
		},
		"192.png": http.NotFound,
	}
	breakOff := func(t *testing.T, page *browsertest.Page, file string) {
		page.Host.Override(file, faults[file])
		defer page.Host.Override(file, nil)
		if state := checkForUpdate(page); state != "redundant" {
			t.Fatalf("with a bad %s, the release is %s", file, state)
		}
	}

	t.Run("that breaks off leaves the old release working offline", func(t *testing.T) {
		page := visit(t)
		for file := range faults {
			page.ClearHTTPCache() // A good copy from the attempt before would hide the fault.
			breakOff(t, page, file)
		}
		page.GoOffline()
		page.Reload()
		old.runsIn(page)
		waitForCaches(page, 1)
		page.WaitCount(updateButton, 0)
	})

	t.Run("that breaks off is tried again", func(t *testing.T) {
		page := visit(t)
		breakOff(t, page, "name.txt")
		checkForUpdate(page)
		take(page)
		next.runsIn(page)
	})
}
