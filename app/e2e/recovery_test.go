//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"sanqi/app/internal/browsertest"
)

// errorPage answers as a host in trouble may: with a page that is to be kept for a year.
func errorPage(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		w.WriteHeader(status)
		_, _ = w.Write([]byte("<!doctype html><p>Back soon"))
	}
}

// failOnce gives an error page for the first request of a file, and no other.
func failOnce(host *browsertest.Host, file string, status int) {
	host.Override(file, func(w http.ResponseWriter, r *http.Request) {
		host.Override(file, nil)
		errorPage(status)(w, r)
	})
}

var (
	notAScript      = browsertest.Expect("SyntaxError")
	noServiceWorker = browsertest.Before(`delete Navigator.prototype.serviceWorker`) // as on plain HTTP
)

func waitOffline(page *browsertest.Page, state string) {
	page.WaitAttr("[data-offline]", "data-offline", state)
	page.WaitEval(`document.body.innerText.includes("Works offline")`, fmt.Sprint(state == "saved"))
}

func TestAnErrorPageThatWasCachedIsReplaced(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"boot.js", "wasm_exec.js", "messages.js", "app.css", "app.wasm"} {
		for _, status := range []int{http.StatusOK, http.StatusNotFound} {
			t.Run(fmt.Sprint(file, " ", status), func(t *testing.T) {
				host := browsertest.Serve(t, browsertest.Site(t))
				failOnce(host, file, status)
				page := host.Open("#/tomek?p=XXXT/..../OO../....", notAScript, noServiceWorker)
				waitVerdict(page, "X won")
				page.WaitEval(`getComputedStyle(document.querySelector(".header")).display`, "flex")
				page.Wait("!history.state")
			})
		}
	}
}

func TestAnErrorPageForTheEngineIsReplaced(t *testing.T) {
	t.Parallel()
	for name, options := range map[string][]browsertest.Option{"saved": nil, "not saved": {noServiceWorker}} {
		t.Run(name, func(t *testing.T) {
			host := browsertest.Serve(t, browsertest.Site(t))
			failOnce(host, "worker.js", http.StatusOK)
			page := host.Open("#/", options...)
			page.Wait(`fetch(sanqi.url("worker.js")).then((r) => r.text()).then((text) => text.includes("importScripts"))`)
		})
	}
}

func TestABadCopyInTheSavedReleaseIsReplaced(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"boot.js", "app.wasm"} {
		page := firstVisit(t, "#/", notAScript)
		waitOffline(page, "saved")
		page.Eval(`caches.open(sanqi.url(".")).then((cache) => cache.put(sanqi.url("` + file + `"), new Response("<p>Back soon")))`)
		page.Reload()
		waitOffline(page, "saved")
		page.GoOffline()
		page.Reload()
	}
}

func TestAPageWhoseReleaseIsGoneTakesTheNewOne(t *testing.T) {
	t.Parallel()
	site := browsertest.Site(t)
	host := browsertest.Serve(t, site)
	index, err := os.ReadFile(filepath.Join(site, "index.html"))
	if err != nil {
		t.Fatal(err)
	}
	host.Override("index.html", func(w http.ResponseWriter, _ *http.Request) {
		host.Override("index.html", nil)
		_, _ = w.Write([]byte(strings.ReplaceAll(string(index), "release-", "release-0")))
	})
	host.Open("index.html").WaitFor(".home")
}

func TestRecoveryReloadsOnlyOnce(t *testing.T) {
	t.Parallel()
	site := browsertest.Site(t)
	host := browsertest.Serve(t, site)
	var loads atomic.Int32
	host.Override("boot.js", func(w http.ResponseWriter, r *http.Request) { // It looks right to every check, and never runs.
		w.Header().Set("Cache-Control", "no-store")
		if r.Header.Get("Sec-Fetch-Dest") != "script" {
			http.ServeFile(w, r, filepath.Join(site, r.URL.Path))
			return
		}
		loads.Add(1)
		http.NotFound(w, r)
	})
	page := host.Open("#/", browsertest.NoWait(), browsertest.Before(
		`for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get() { throw new Error("blocked") } })`))
	waitOnScreen(page, "could not be loaded")
	waitOnScreen(page, "没能加载")
	if n := loads.Load(); n != 2 {
		t.Errorf("the page was loaded %d times", n)
	}
}

func TestWorksOfflineIsSaidOnlyWhenItIsSo(t *testing.T) {
	t.Parallel()
	for _, file := range []string{"sw.js", "worker.wasm", "manifest.json", "index.html"} {
		t.Run(file, func(t *testing.T) {
			host := browsertest.Serve(t, browsertest.Site(t))
			host.Override(file, errorPage(http.StatusOK))
			page := host.Open("#/")
			waitOffline(page, "failed")
			host.Override(file, nil)
			waitOffline(page, "saved")
			page.GoOffline()
			page.Reload()
			waitOffline(page, "saved")
		})
	}
	waitOffline(firstVisit(t, "#/", noServiceWorker), "unavailable")
}

func TestAFileLostFromTheSavedReleaseIsNoticed(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/")
	waitOffline(page, "saved")
	page.Host.Override("worker.wasm", http.NotFound)
	page.ClearHTTPCache()
	page.Eval(`caches.open(sanqi.url(".")).then((cache) => cache.delete(sanqi.url("worker.wasm")))`)
	page.Eval(`document.dispatchEvent(new Event("visibilitychange"))`)
	waitOffline(page, "failed")
	page.Host.Override("worker.wasm", nil)
	waitOffline(page, "saved")
}
