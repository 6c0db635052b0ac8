//go:build unix

package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMain(m *testing.M) { os.Exit(Main(m)) }

// fixture hosts a site of one page.
func fixture(t T, body string) *Host {
	dir := tempDir(t)
	check(t, "writing the page", os.WriteFile(filepath.Join(dir, "index.html"), []byte("<!doctype html><html data-ready>"+body), 0o644))
	return Serve(t, dir)
}

func TestPointer(t *testing.T) {
	const body = `<meta name=viewport content="width=device-width">
		<p style="height: 2000px"></p><button onclick="this.append(event.pointerType)">by </button>`
	mouse := fixture(t, body).Open("")
	mouse.Click("button")
	mouse.WaitText("button", "by mouse")
	mouse.Wait(`matchMedia("(hover: hover) and (pointer: fine)").matches`)

	phone := fixture(t, body).Open("", Touch(), Viewport(360, 740), Dark(), Lang("zh-CN"))
	phone.Tap("button")
	phone.WaitText("button", "by touch")
	phone.Wait(`matchMedia("(width: 360px) and (hover: none) and (pointer: coarse) and (prefers-color-scheme: dark)").matches`)
	phone.WaitEval("navigator.language", "zh-CN")
}

func TestAClickFollowsWhatMovesAwayAsItIsSent(t *testing.T) {
	page := fixture(t, `<style>button { display: block }</style>
		<button id=other style="display: none" onclick="document.title += 'other'">other</button>
		<button id=meant onmouseover="other.style.display = 'block'" onclick="document.title += 'meant'">meant</button>`).Open("")
	page.Click("#meant")
	page.WaitEval("document.title", "meant")
}

func TestKeyboard(t *testing.T) {
	page := fixture(t, `<input><textarea oninput="document.title = this.value.length"></textarea>`).Open("")
	page.Focus("textarea")
	page.Press("Shift+Tab")
	page.Type("H8?+")
	page.Press("ArrowLeft", "Backspace", "Space")
	page.WaitText("input", "H8 +")

	page.Fill("textarea", "三\n\"\x01")
	page.WaitText("textarea", "三\n\"\x01")
	page.WaitEval("document.title", "4")
}

func TestFiles(t *testing.T) {
	page := fixture(t, `<a>save</a><input type=file onchange="Object.assign(document.querySelector('a'),
		{ href: window.URL.createObjectURL(this.files[0]), download: this.files[0].name })">`).Open("")
	page.Upload("input", "cases.txt", []byte("1 2\n"))
	page.WaitAttr("a", "download", "cases.txt")
	if name, content := page.Download("a"); name != "cases.txt" || string(content) != "1 2\n" {
		t.Errorf("downloaded %s: %q", name, content)
	}
}

func TestHistoryAndStorage(t *testing.T) {
	host := fixture(t, "")
	page := host.Open("#/a")
	page.Eval(`localStorage.kept = "yes"`)
	page.Go("#/b")
	page.Reload()
	page.Back()
	page.WaitEval("location.hash", "#/a")
	page.Forward()
	page.WaitEval("location.hash", "#/b")
	page.NewTab("").WaitEval("localStorage.kept", "yes")
	host.Open("").WaitEval("localStorage.length", "0")
}

// A witness keeps the errors that would fail a test.
type witness struct {
	*testing.T
	errors string
}

func (w *witness) Errorf(format string, args ...any) { w.errors += fmt.Sprintf(format, args...) }

func TestFaultsFailTheTest(t *testing.T) {
	other := fixture(t, "")
	for want, script := range map[string]string{
		"thrown":         `new Promise(done => { onerror = () => void done(); setTimeout(() => { throw new Error("thrown") }) })`,
		"rejected":       `new Promise(done => { onunhandledrejection = () => void setTimeout(done); setTimeout(async () => { throw new Error("rejected") }) })`,
		"style-src":      `new Promise(done => { onsecuritypolicyviolation = () => done(); document.body.setAttribute("style", "color: red") })`,
		"another origin": `fetch("` + other.URL + `").catch(() => {})`,
	} {
		w := &witness{T: t}
		page := fixture(w, `<meta http-equiv=Content-Security-Policy content="style-src 'self'"><body>`).Open("")
		page.Eval(script)
		page.Eval("new Promise(done => setTimeout(done, 50))")
		page.Close()
		if !strings.Contains(w.errors, want) {
			t.Errorf("got the errors %q, want one with %q", w.errors, want)
		}
	}
}
