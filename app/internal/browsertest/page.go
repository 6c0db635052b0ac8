//go:build unix

package browsertest

import (
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// A Page is one tab.
type Page struct {
	// Host serves the page's site.
	Host *Host
	// Rod is the driver's page, for what the helpers do not cover.
	Rod *rod.Page

	t       T
	profile *rod.Browser
	visitor *visitor
	closed  bool

	mu     sync.Mutex
	faults []string
	asked  atomic.Int32
}

// Open hosts the site and opens it, as [Host.Open] does, but in a test it leaves out
// what costs much and few tests look at. The program comes compiled and is not
// downloaded. The site is not saved for offline use until [Page.WaitSaved], nothing
// is animated without [Motion], and nothing is heard without [Sound].
func Open(t T, address string, options ...Option) *Page {
	t.Helper()
	if takesShortcuts() {
		options = append([]Option{shortcuts}, options...)
	}
	return Serve(t, Site(t)).Open(address, options...)
}

// Open visits an address relative to the site, such as "#/gomoku", as a new
// visitor, and waits until the page takes input.
func (h *Host) Open(address string, options ...Option) *Page {
	h.t.Helper()
	if chromium == nil {
		h.t.Fatalf("TestMain must call browsertest.Main")
	}
	version, err := chromium.Version()
	check(h.t, "reaching the browser", err)
	v := &visitor{
		lang: "en-US", userAgent: version.UserAgent, width: 1280, height: 800,
		media:   map[string]string{"prefers-color-scheme": "light"},
		scripts: []string{reportViolations, dropMisses},
	}
	for _, option := range options {
		option(v)
	}
	if v.silent {
		v.scripts = append(v.scripts, silence)
	}
	p := &Page{Host: h, t: h.t, visitor: v}
	switch {
	case v.device != nil:
		p.profile = v.device.running.browser
	case v.ownProfile:
		p.profile = chromium
	case v.warm:
		w := h.borrowProfile()
		p.profile = w.profile
		page, err := w.openTab()
		check(h.t, "opening a tab", err)
		return p.adopt(page, address)
	default:
		p.profile, err = chromium.Incognito()
		check(h.t, "making a profile", err)
		h.t.Cleanup(func() { _ = p.profile.Close() })
	}
	return p.NewTab(address)
}

// NewTab opens an address in another tab of the same visitor.
func (p *Page) NewTab(address string) *Page {
	p.t.Helper()
	page, err := p.profile.Page(proto.TargetCreateTarget{})
	check(p.t, "opening a tab", err)
	return p.adopt(page, address)
}

// adopt makes an empty tab the visitor's, and opens an address in it.
func (p *Page) adopt(page *rod.Page, address string) *Page {
	p.t.Helper()
	tab := &Page{Host: p.Host, Rod: page, t: p.t, profile: p.profile, visitor: p.visitor}
	p.t.Cleanup(tab.Close)
	tab.watch()
	tab.do("setting up the tab", p.visitor.commands()...)
	for _, script := range p.visitor.scripts {
		_, err := page.EvalOnNewDocument(script)
		check(p.t, "adding a script", err)
	}
	tab.Go(address)
	return tab
}

// Close closes the tab, and fails the test if the page had a fault.
// The end of the test closes the tabs that are left.
func (p *Page) Close() {
	if p.closed {
		return
	}
	p.closed = true
	_, _ = p.eval("0") // Events that are on their way arrive before the answer.
	_, _ = proto.TargetCloseTarget{TargetID: p.Rod.TargetID}.Call(p.profile)
	for _, fault := range p.unexpected() {
		p.t.Errorf("in the page: %s", fault)
	}
}

func (p *Page) watch() {
	note := func(fault string) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if !slices.ContainsFunc(p.visitor.expected, func(part string) bool { return strings.Contains(fault, part) }) {
			p.faults = append(p.faults, fault)
		}
	}
	// By default the browser would keep a copy of every response for the driver.
	p.Rod.EnableDomain(&proto.NetworkEnable{MaxTotalBufferSize: new(1), MaxResourceBufferSize: new(1)})
	go p.Rod.EachEvent(
		func(e *proto.RuntimeExceptionThrown) { note(describe(e.ExceptionDetails)) },
		func(*proto.PageJavascriptDialogOpening) {
			p.asked.Add(1)
			go proto.PageHandleJavaScriptDialog{Accept: true}.Call(p.Rod) //nolint:errcheck // A dialog that stays makes the test time out.
		},
		func(e *proto.NetworkRequestWillBeSent) {
			if url := e.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(url, p.Host.server.URL+"/") {
				note("a request to another origin: " + url)
			}
		},
	)()
}

// Asked returns how often the browser has asked whether to leave the page. The answer is always yes.
func (p *Page) Asked() int { return int(p.asked.Load()) }

// SetMedia changes what a media query finds, as the system does when its theme changes.
func (p *Page) SetMedia(feature, value string) {
	p.t.Helper()
	p.do("setting "+feature, proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: feature, Value: value}}})
}

// SetQuota gives the site room for so many bytes. Chromium applies it to a database that is opened afterwards.
func (p *Page) SetQuota(bytes float64) {
	p.t.Helper()
	p.do("setting the quota", proto.StorageOverrideQuotaForOrigin{Origin: p.Host.server.URL, QuotaSize: &bytes})
}

func (p *Page) unexpected() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.faults)
}

// Go enters an address relative to the site. If only the fragment differs from
// the present one the page stays loaded, as it would for a user.
func (p *Page) Go(address string) {
	p.t.Helper()
	page := p.Rod.Timeout(patience)
	defer page.CancelTimeout()
	check(p.t, "opening "+address, page.Navigate(p.Host.URL+address))
	p.awaitReady()
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.Reloads(func() { p.do("reloading", proto.PageReload{}) })
}

// Reloads calls act, and waits for the new page load that it must cause.
func (p *Page) Reloads(act func()) {
	p.t.Helper()
	p.Eval("window.beforeReload = true")
	act()
	p.Wait("!window.beforeReload")
	p.awaitReady()
}

// Back presses the browser's Back button.
func (p *Page) Back() { p.t.Helper(); p.travel("back") }

// Forward presses the browser's Forward button.
func (p *Page) Forward() { p.t.Helper(); p.travel("forward") }

func (p *Page) travel(direction string) {
	p.t.Helper()
	from := p.Eval("navigation.currentEntry.index").String()
	p.Eval("history." + direction + "()")
	p.Wait("navigation.currentEntry.index !== " + from)
	p.awaitReady()
}

func (p *Page) awaitReady() {
	p.t.Helper()
	if !p.visitor.noWait {
		p.WaitFor("html[data-ready]")
	}
}

// WaitSaved waits until the service worker has saved the site and controls the page.
func (p *Page) WaitSaved() {
	p.t.Helper()
	p.Wait(`(window.allowSaving?.(), navigator.serviceWorker.controller?.state === "activated")`)
}

// GoOffline waits until the site is saved, stops the host and clears the HTTP
// cache, which would otherwise hide a file that the service worker lacks.
func (p *Page) GoOffline() {
	p.t.Helper()
	p.WaitSaved()
	p.Host.Stop()
	p.ClearHTTPCache()
}

// ClearHTTPCache empties the visitor's HTTP cache.
func (p *Page) ClearHTTPCache() {
	p.t.Helper()
	p.do("clearing the HTTP cache", proto.NetworkClearBrowserCache{})
}

// Screenshot writes a PNG of the window, or of the whole page if full.
func (p *Page) Screenshot(file string, full bool) {
	p.t.Helper()
	page := p.Rod.Timeout(patience)
	defer page.CancelTimeout()
	shot := proto.PageCaptureScreenshot{CaptureBeyondViewport: full}
	if full {
		size := p.Eval("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]").Arr()
		shot.Clip = &proto.PageViewport{Width: size[0].Num(), Height: size[1].Num(), Scale: 1}
	}
	image, err := shot.Call(page)
	check(p.t, "taking a screenshot", err)
	check(p.t, "saving the screenshot", os.WriteFile(file, image.Data, 0o644))
}

func (p *Page) do(doing string, commands ...command) {
	p.t.Helper()
	page := p.Rod.Timeout(patience)
	defer page.CancelTimeout()
	for _, c := range commands {
		check(p.t, doing, c.Call(page))
	}
}
