//go:build unix

package browsertest

import (
	"path/filepath"
	"strconv"
	"sync"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// A warmProfile is a private profile with a tab, the keeper, that holds the site's
// compiled WebAssembly. A tab that the keeper opens runs in the same process and
// borrows that, with all that earlier tests had compiled of it.
//
// One visitor has it at a time. Storage is still each test's own, since no two
// hosts have the same port.
type warmProfile struct {
	profile *rod.Browser
	keeper  *rod.Page
}

// idle holds the warm profiles that no test is using.
var idle struct {
	sync.Mutex
	profiles []*warmProfile
}

// shareDomain lets two tabs reach each other although their ports differ.
const shareDomain = `document.domain = location.hostname;`

// compilePrograms runs in the keeper. V8 finds the worker's code by itself, as long as someone holds it.
const compilePrograms = `(async (release) => {
	const compile = (name) => WebAssembly.compileStreaming(fetch(release + "/" + name));
	[window.app, window.worker] = await Promise.all(["app.wasm", "worker.wasm"].map(compile));
})`

// borrowProgram gives the loader an empty download, and the keeper's program as what that compiles to.
const borrowProgram = `if (window.opener && location.hostname) {` + shareDomain + `
	const { fetch } = window, { compileStreaming } = WebAssembly;
	window.fetch = async (url, options) => {
		if (options || !String(url).endsWith("/app.wasm")) return fetch(url, options);
		WebAssembly.compileStreaming = async () => {
			WebAssembly.compileStreaming = compileStreaming;
			return opener.app;
		};
		return new Response("");
	};
}`

// borrowProfile returns a warm profile, which is the test's until it ends.
func (h *Host) borrowProfile() *warmProfile {
	h.t.Helper()
	w := takeIdle()
	if w == nil {
		w = h.warmUp()
	}
	h.t.Cleanup(w.giveBack)
	return w
}

func takeIdle() *warmProfile {
	idle.Lock()
	defer idle.Unlock()
	last := len(idle.profiles) - 1
	if last < 0 {
		return nil
	}
	w := idle.profiles[last]
	idle.profiles = idle.profiles[:last]
	return w
}

// giveBack leaves the profile to the next test, unless this one has hung its process.
func (w *warmProfile) giveBack() {
	if _, err := evaluate(w.keeper, "0"); err != nil {
		_ = w.profile.Close()
		return
	}
	idle.Lock()
	defer idle.Unlock()
	idle.profiles = append(idle.profiles, w)
}

func (h *Host) warmUp() *warmProfile {
	h.t.Helper()
	releases, _ := filepath.Glob(filepath.Join(h.dir, "release-*"))
	if len(releases) != 1 {
		h.t.Fatalf("%s has %d releases, want one", h.dir, len(releases))
	}
	profile, err := chromium.Incognito()
	check(h.t, "making a profile", err)
	keeper, err := profile.Page(proto.TargetCreateTarget{})
	check(h.t, "opening a tab", err)
	check(h.t, "opening the keeper", keeper.Navigate(h.URL+"manifest.json")) // Any small file of the host would do.
	check(h.t, "loading the keeper", keeper.WaitLoad())
	_, err = evaluate(keeper, shareDomain+compilePrograms+"("+strconv.Quote(filepath.Base(releases[0]))+")")
	check(h.t, "compiling the programs", err)
	return &warmProfile{profile, keeper}
}

// openTab has the keeper open an empty tab.
func (w *warmProfile) openTab() (*rod.Page, error) {
	var opened proto.TargetTargetID
	browser := w.profile.Timeout(patience)
	defer browser.CancelTimeout()
	wait := browser.EachEvent(func(e *proto.TargetTargetCreated) bool {
		opened = e.TargetInfo.TargetID
		return e.TargetInfo.OpenerID == w.keeper.TargetID
	})
	if _, err := (proto.RuntimeEvaluate{Expression: "void open()", UserGesture: true}).Call(w.keeper); err != nil {
		return nil, err
	}
	wait()
	return w.profile.PageFromTarget(opened)
}
