//go:build !js

package e2e

import (
	"io/fs"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"sanqi/app/internal/browsertest"
)

// firstVisit opens the site with no shortcut, so that it saves itself when it sees fit.
func firstVisit(t *testing.T, address string, options ...browsertest.Option) *browsertest.Page {
	t.Helper()
	return browsertest.Serve(t, browsertest.Site(t)).Open(address, options...)
}

func TestOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/")
	page.GoOffline()

	for _, address := range []string{"", "index.html", "?x=1", "index.html?x=1#/gomoku"} {
		page.NewTab(address).Close()
	}
	page.Reload()

	// Every file is there, those that no screen has asked for yet included.
	site := os.DirFS(browsertest.Site(t))
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == "sw.js" || strings.HasPrefix(name, "screenshots/") { // which only the prompt to install and a link's preview show
			return err
		}
		want, err := fs.ReadFile(site, name)
		if got := page.Eval(`fetch(` + strconv.Quote(name) + `).then(r => r.blob()).then(b => b.size)`).Int(); got != len(want) {
			t.Errorf("offline, %s has %d bytes, want %d", name, got, len(want))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestOfflineCopyCostsNoSecondDownload(t *testing.T) {
	t.Parallel()
	site := browsertest.Site(t)
	host := browsertest.Serve(t, site)
	var downloads atomic.Int32
	host.Override("app.wasm", func(w http.ResponseWriter, r *http.Request) {
		downloads.Add(1)
		http.ServeFileFS(w, r, os.DirFS(site), r.URL.Path)
	})
	// A private profile's HTTP cache is too small for the program.
	host.Open("#/", browsertest.NotIncognito()).WaitSaved()
	if n := downloads.Load(); n != 1 {
		t.Errorf("the first visit downloaded the program %d times", n)
	}
}

func TestSavedProgramIsReadWithoutARequest(t *testing.T) {
	t.Parallel()
	const requests = `String(performance.getEntriesByName(sanqi.url("app.wasm")).length)`
	page := firstVisit(t, "#/")
	page.WaitEval(requests, "1")
	page.WaitSaved()
	page.Reload()
	page.WaitEval(requests, "0")
}

func TestProgramIsFetchedIfThePageCannotReadTheSavedCopy(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/", browsertest.Before(`caches.match = () => Promise.reject(new Error("blocked"))`))
	page.GoOffline()
	page.Reload()
	page.WaitFor(".home")
}

func TestOfflineCopyComesBackAfterItIsDeleted(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/")
	page.WaitSaved()
	// Some service workers delete every cache on their origin but their own.
	page.Eval(`caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))`)

	page.Reload()
	page.Wait(`caches.match("./")`)
	page.GoOffline()
	page.Reload()
}

func TestPagesBelowTheSiteAreLeftToTheHost(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/")
	page.WaitSaved()
	page.Host.Override("blog/", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte("<html data-ready><p>A blog</p>"))
	})
	page.NewTab("blog/").WaitText("p", "A blog")
}

func TestInstallable(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/", browsertest.On(browsertest.NewDevice(t))) // Only a whole browser installs anything.
	page.WaitSaved()

	manifest, err := proto.PageGetAppManifest{}.Call(page.Rod)
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range manifest.Errors {
		t.Errorf("manifest: %s", problem.Message)
	}
	reply, err := proto.PageGetInstallabilityErrors{}.Call(page.Rod)
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range reply.InstallabilityErrors {
		t.Errorf("not installable: %s", problem.ErrorID)
	}

	page.WaitEval(`fetch("manifest.json").then(r => r.json()).then(m => Promise.all(m.icons.map(async icon => {
		const image = await createImageBitmap(await (await fetch(icon.src)).blob());
		return icon.sizes === image.width + "x" + image.height && icon.sizes + " " + (icon.purpose ?? "any");
	}))).then(String)`, "192x192 any,512x512 any,512x512 maskable")
}

func TestInstallPromptIsShownOnceAndOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/")
	got := page.Eval(`{
		const log = [];
		sanqi.onInstallable(can => log.push(can));
		dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => log.push("prompt") }));
		sanqi.install();
		sanqi.install();
		String(log);
	}`).Str()
	if want := "false,true,prompt,false,false"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNoticesAreShipped(t *testing.T) {
	t.Parallel()
	page := firstVisit(t, "#/")
	for _, part := range []string{"The Go Authors", "go-app/v9 v9.", "Maxence Charriere", "google/uuid v", "golang.org/x/sys v", "nats-server/v2 v", "google/go-tpm v"} {
		page.Wait(`fetch(sanqi.url("notices.txt")).then(r => r.text()).then(text => text.includes("` + part + `"))`)
	}
}
