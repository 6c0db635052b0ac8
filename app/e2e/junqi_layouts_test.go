//go:build !js

package e2e

import (
	"bytes"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/junqi"
)

const plainLayout = "CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG"

// onBoard is a script for the board's pieces, as a position writes them.
const onBoard = `[...document.querySelectorAll('.points > div')].map(row => [...row.children].map(p => p.dataset.piece).join('')).join('/')`

// openLayout opens a .jql file of plainLayout in the editor on the page.
func openLayout(page *browsertest.Page) []byte { return openArmy(page, plainLayout) }

func openArmy(page *browsertest.Page, army string) []byte {
	layout, _ := junqi.ParseLayout(army)
	page.Upload(named("jql"), "左翼.jql", layout.JQL())
	waitArmy(page, army)
	return layout.JQL()
}

// waitArmy waits until the editor on the page shows a layout, in either colour.
func waitArmy(page *browsertest.Page, army string) { page.WaitEval(onBoard+".toUpperCase()", army) }

func TestLayoutEditorSwapsAndExplains(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/layouts", phone...)
	openLayout(page)
	page.Tap(at("a6"), at("e6"))
	waitPiece(page, "a6", "A")
	page.Tap(at("a5"), at("a6"))
	page.WaitContains(notice("error"), "A bomb cannot start in the front rank.")
	page.Tap(at("a5"), at("b1"), at("c2"))
	page.WaitContains(notice("error"), "The flag must be in one of its two headquarters.")
	page.Tap(action("random"))
	page.Wait(onBoard + ` !== 'AGIFC` + plainLayout[5:] + `'`)
	page.Tap(action("undo"), action("undo"))
	page.WaitEval(onBoard, plainLayout)
	page.Reload()
	page.WaitEval(onBoard, plainLayout)
}

func TestLayoutsAreSavedByNameAndAsFiles(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/layouts")
	file := openLayout(page)
	if name, content := page.Download(action("export")); name != "左翼.jql" || !bytes.Equal(content, file) {
		t.Errorf("saves %s: %q", name, content)
	}
	page.Upload(named("jql"), "cut.jql", file[:40])
	page.WaitContains(notice("error"), "it has 40 bytes")

	page.Fill(named("layout"), "<b>mine</b>")
	page.Click(action("submit-layout"), action("random"))
	page.Reload()
	page.WaitText("[data-layout]", "<b>mine</b>")
	page.Click(action("delete"), action("restore"), "[data-layout]")
	page.WaitEval(onBoard, plainLayout)

	page.Click(action("play"), action("start"))
	page.WaitEval(onBoard, "?????/?????/?.?.?/??.??/?.?.?/?????/"+plainLayout)
}

func TestWhatIsOpenedOnAPhoneComesIntoView(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/layouts", phone...)
	page.Tap(action("submit-layout"))
	file := openLayout(page)
	waitInView(page, at("a6"))
	page.Tap("[data-layout]")
	waitInView(page, at("a6"))
	page.Tap(action("submit-layout"))
	page.Upload(named("jql"), "cut.jql", file[:40])
	waitInView(page, notice("error"))
}

func TestRulesPageShowsHowAnEngineerDiffers(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/new", browsertest.Viewport(360, 640))
	page.Click(action("start"), more, action("rules"))
	page.WaitCount(".army li", 12)
	page.WaitCount(".target", 1)
	page.Click(hook("example", "9"))
	page.WaitCount(".target", 2)
	page.WaitText(".tabs [aria-current]", "Play")
	page.Wait("document.documentElement.scrollWidth <= innerWidth")
}

func TestLayoutsWithoutANameAreAllKeptAndEveryDeletionIsUndone(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/layouts", phone...)
	for n := range 3 {
		page.Tap(action("random"), action("submit-layout"))
		page.WaitCount("[data-layout]", n+1)
	}
	for _, left := range []int{2, 1} {
		doubleTap(page, action("delete"))
		page.WaitCount("[data-layout]", left)
	}
	for _, back := range []int{2, 3} {
		doubleTap(page, action("restore"))
		page.WaitCount("[data-layout]", back)
	}
	page.Reload()
	page.WaitEval(`[...document.querySelectorAll('[data-layout]')].map(e => e.textContent).sort().join()`, "Layout,Layout 2,Layout 3")
}
