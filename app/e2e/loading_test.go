//go:build !js

package e2e

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
)

// causePanic calls go-app's navigation hook without the argument that it reads.
const causePanic = "goappNav()"

// waitOnScreen waits until the visible text includes part.
func waitOnScreen(page *browsertest.Page, part string) {
	page.Wait(`document.body.innerText.includes("` + part + `")`)
}

// stallHalfWay hosts the site, but sends only half of the WebAssembly,
// compressed, until resume is closed.
func stallHalfWay(t *testing.T) (host *browsertest.Host, resume chan struct{}) {
	site := browsertest.Site(t)
	host, resume = browsertest.Serve(t, site), make(chan struct{})
	host.Override("app.wasm", func(w http.ResponseWriter, r *http.Request) {
		wasm, _ := os.ReadFile(filepath.Join(site, r.URL.Path))
		w.Header().Set("Content-Type", "application/wasm")
		w.Header().Set("Content-Encoding", "gzip")
		packed, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		defer packed.Close()
		_, _ = packed.Write(wasm[:len(wasm)/2])
		_ = packed.Flush()
		w.(http.Flusher).Flush()
		select {
		case <-resume:
			_, _ = packed.Write(wasm[len(wasm)/2:])
		case <-r.Context().Done():
		}
	})
	return host, resume
}

func TestLoadingShowsTrueProgress(t *testing.T) {
	t.Parallel()
	host, resume := stallHalfWay(t)
	page := host.Open("#/", browsertest.NoWait())
	waitOnScreen(page, "Gomoku")
	page.WaitEval(`document.querySelector("progress").value.toFixed(1)`, "0.5")

	close(resume)
	page.WaitFor("html[data-ready]")
	page.WaitCount("#boot", 0)
}

func TestTheHomeScreenComesBeforeTheProgram(t *testing.T) {
	t.Parallel()
	const cards = `[...document.querySelectorAll(".card, .problem, .home-heading")].map((card) => card.innerText + JSON.stringify(card.getBoundingClientRect())).join()`
	host, resume := stallHalfWay(t)
	page := host.Open("#/", append(phone, browsertest.NoWait(), browsertest.Lang("zh-HK"))...)
	waitOnScreen(page, "陸軍棋")
	page.WaitCount("[data-play]", 0)
	before := page.Eval(cards).Str()

	page.Tap(`a[href="#/gomoku/new"]`)
	page.Wait(`!document.querySelector(".card").checkVisibility()`)
	close(resume)
	page.WaitFor(action("start"))
	page.Go("#/")
	page.WaitEval(cards, before)
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	site := browsertest.Site(t)
	host := browsertest.Serve(t, site)
	for _, file := range []string{"app.css", "boot.js"} { // ask for a unit that this browser lacks
		host.Override(file, func(w http.ResponseWriter, r *http.Request) {
			text, _ := os.ReadFile(filepath.Join(site, r.URL.Path))
			http.ServeContent(w, r, file, time.Time{}, bytes.NewReader(bytes.ReplaceAll(text, []byte("1cqw"), []byte("1future"))))
		})
	}
	host.Override("app.wasm", func(http.ResponseWriter, *http.Request) { t.Error("the program was asked for") })
	page := host.Open("#/", browsertest.NoWait())
	page.WaitEval(`document.body.innerText.replace(/\s+/g, " ")`, "Sanqi This browser is too old for Sanqi, which needs Chrome or Edge 105, Safari or iOS 16, or Firefox 110.")
}

func TestLoadingFollowsThePreferences(t *testing.T) {
	t.Parallel()
	const (
		chosen  = `localStorage["sanqi.lang"] = "zh-Hans"; localStorage["sanqi.theme"] = "dark"`
		garbled = `localStorage["sanqi.lang"] = localStorage["sanqi.theme"] = "?"`
		blocked = `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`
	)
	for _, test := range []struct{ name, languages, script, want, text string }{
		{"English", "en-GB,zh", "", "en undefined", "Loading…"},
		{"first that we speak", "fr,zh-TW,en", "", "zh-Hant undefined", "正在載入…"},
		{"by its script", "zh-Hans-HK", "", "zh-Hans undefined", "正在加载…"},
		{"none that we speak", "fr", garbled, "en undefined", "Loading…"},
		{"chosen", "en", chosen, "zh-Hans dark", "正在加载…"},
		{"storage blocked", "zh-CN", blocked, "zh-Hans undefined", "正在加载…"},
	} {
		t.Run(test.name, func(t *testing.T) {
			host, _ := stallHalfWay(t)
			page := host.Open("#/", browsertest.NoWait(), browsertest.Lang(test.languages), browsertest.Before(test.script))
			page.WaitEval(`document.querySelector("#boot label").innerText.trim()`, test.text)
			page.WaitEval(`document.documentElement.lang + " " + document.documentElement.dataset.theme`, test.want)
		})
	}
}

func TestFailedLoadSaysSoAndTriesAgain(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name, file, cause string
		answer            http.HandlerFunc
	}{
		{"missing program", "app.wasm", "HTTP 404", http.NotFound},
		{"missing loader", "boot.js", "boot.js did not run", http.NotFound},
		{"missing styles", "app.css", "app.css did not load", http.NotFound},
		{"missing messages", "messages.js", "messages.js did not load", http.NotFound},
		{"missing glue", "wasm_exec.js", "Go is not defined", http.NotFound},
		{"login page", "app.wasm", "magic word", func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write([]byte("<html>Sign in to this network"))
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			host := browsertest.Serve(t, browsertest.Site(t))
			host.Override(test.file, test.answer)
			page := host.Open("#/", browsertest.NoWait(), browsertest.Expect(test.cause))
			waitOnScreen(page, "could not be loaded")
			page.WaitContains("#boot pre", test.cause)

			page.Reloads(func() { page.Click(`[data-action="reload"]`) })
			waitOnScreen(page, "could not be loaded")
			host.Override(test.file, nil)
			page.WaitFor("html[data-ready]")
		})
	}
}

func TestLoadingWithoutWebAssembly(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/", browsertest.NoWait(), browsertest.Before("delete window.WebAssembly"), browsertest.Expect("WebAssembly"))
	waitOnScreen(page, "This browser has no WebAssembly.")
}

func TestLoadingWithoutJavaScript(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/", browsertest.NoScript())
	for _, message := range []string{"needs JavaScript", "需要 JavaScript"} {
		page.WaitEval(`document.body.innerText.includes("`+message+`")`, "true")
	}
}

func TestLoadingFromAHostThatKnowsNoWebAssembly(t *testing.T) {
	t.Parallel()
	site := browsertest.Site(t)
	host := browsertest.Serve(t, site)
	host.Override(".wasm", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/octet-stream")
		http.ServeFile(w, r, filepath.Join(site, r.URL.Path))
	})
	host.Open("#/").WaitCount("#boot", 0)
}

func TestLoadingOnAPhoneNamedLikeARobot(t *testing.T) {
	t.Parallel()
	firstVisit(t, "#/", browsertest.UserAgent("Mozilla/5.0 (Linux; Android 13; CUBOT KingKong) Chrome/140.0 Mobile")).WaitCount("#boot", 0)
}

func TestCrashOffersWaysOn(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/gomoku", browsertest.Expect("panic: runtime error"))
	for _, way := range []struct{ action, fragment string }{
		{"reload", "#/gomoku"},
		{"restart", "#/"},
		{"restart", "#/"}, // The address does not change, and still the app must start.
	} {
		page.Eval(causePanic)
		waitOnScreen(page, "ran into a fault")
		page.WaitCount("html[data-ready]", 0)
		page.WaitContains("#boot pre", "index out of range")

		page.Reloads(func() { page.Click(`[data-action="` + way.action + `"]`) })
		page.WaitEval("location.hash", way.fragment)
	}
}

// Go cannot recover from an exception in a property's getter, and does not exit.
func TestCrashByAnExceptionThroughGo(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/", browsertest.Expect("no pointer"))
	page.Eval(`void Object.defineProperty(MouseEvent.prototype, "clientX", { get() { throw new Error("no pointer") } })`)
	page.Click("header button")
	waitOnScreen(page, "ran into a fault")
	page.Reloads(func() { page.Click(`[data-action="reload"]`) })
}
