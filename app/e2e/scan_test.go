//go:build !js

package e2e

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"sanqi/app/internal/browsertest"
)

// screenshotOfAGame returns the play screen as a PNG, with Black on h8 and i7, and White on i9.
func screenshotOfAGame(t *testing.T, options ...browsertest.Option) []byte {
	t.Helper()
	page := browsertest.Open(t, "#/gomoku/play?start=15&moves=h8.i9.i7", options...)
	waitPiece(page, "i7", "x")
	file := filepath.Join(t.TempDir(), "game.png")
	page.Screenshot(file, false)
	png, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return png
}

// givePicture pastes or drops a picture on the page.
func givePicture(page *browsertest.Page, how string, png []byte) {
	page.Eval(fmt.Sprintf(`{
		const data = new DataTransfer();
		data.items.add(new File([Uint8Array.from(atob(%q), c => c.charCodeAt(0))], "image.png", {type: "image/png"}));
		const events = {
			paste: new ClipboardEvent("paste", {clipboardData: data, bubbles: true}),
			drop: new DragEvent("drop", {dataTransfer: data, bubbles: true, cancelable: true}),
		};
		document.querySelector("main").dispatchEvent(events[%q]) }`, base64.StdEncoding.EncodeToString(png), how))
}

func TestAScreenshotIsCorrectedAndAnalysed(t *testing.T) {
	t.Parallel()
	png := screenshotOfAGame(t)
	page := browsertest.Open(t, "#/gomoku/analysis", browsertest.Viewport(360, 640), browsertest.Touch())
	page.Tap(action("from-picture"))
	page.Upload(named("picture"), "game.png", png)
	page.WaitContains(".scan-findings", "15 × 15 · Black 2, White 1")
	page.DoubleTap(at("c3"), func() {})
	waitPiece(page, "c3", "o")

	page.Reload()
	waitPiece(page, "c3", "o")
	page.Tap(".primary")
	page.WaitFor(".analysis")
	waitPiece(page, "i9", "o")
	page.Back()
	page.WaitContains(".scan-findings", "Black 2, White 2")
}

func TestAPictureIsPastedOrDroppedWhereAPositionIsWanted(t *testing.T) {
	t.Parallel()
	png := screenshotOfAGame(t, browsertest.Viewport(360, 640), browsertest.Dark())
	page := browsertest.Open(t, "#/")
	for address, use := range map[string]string{"#/gomoku": "judge", "#/gomoku/new": "play-from-here", "#/gomoku/analysis": "analyse"} {
		for _, how := range []string{"paste", "drop"} {
			page.Go(address)
			page.WaitFor(action("from-picture"))
			givePicture(page, how, png)
			page.WaitContains(".scan-findings", "Black 2, White 1")
			page.WaitAttr(".scan .primary", "data-action", use)
		}
	}
}

func TestCornersAreDraggedAndMovedByKeys(t *testing.T) {
	t.Parallel()
	png := screenshotOfAGame(t)
	page := browsertest.Open(t, "#/gomoku/picture", browsertest.Touch())
	page.Upload(named("picture"), "game.png", png)
	page.Tap(action("corners"))
	page.WaitFor(".scan-frame:focus")
	const second, lines = `[data-corner="2"]`, ".scan-frame path"
	before := page.Attr(second, "cx")
	page.Press("Space", "ArrowLeft")
	page.Wait(fmt.Sprintf(`document.querySelector(%q).getAttribute("cx") < %s`, second, before))

	before = page.Attr(lines, "d")
	x, y := page.Centre(".scan-frame")
	page.Drag(x-40, y-40, x-20, y-20)
	page.Wait(fmt.Sprintf(`document.querySelector(%q).getAttribute("d") != %q`, lines, before))
	page.Tap(action("cancel"), action("corners"), action("read-picture"))
	page.WaitContains(".scan-findings", "Black 2, White 1")
}

func TestWhatIsNoPictureOrTooLargeIsRefused(t *testing.T) {
	t.Parallel()
	huge := slices.Clone(screenshotOfAGame(t))
	binary.BigEndian.PutUint32(huge[16:], 9000) // the header's width and height, and then its checksum
	binary.BigEndian.PutUint32(huge[20:], 8000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))

	page := browsertest.Open(t, "#/gomoku/picture")
	page.Upload(named("picture"), "notes.png", []byte("h8 i9"))
	page.WaitContains(notice("error"), "“notes.png” is not a picture")
	page.Upload(named("picture"), "huge.png", huge)
	page.WaitContains(notice("error"), "9000 × 8000")
}

func TestBackAndEscapeCloseTheCornersAndEnterReadsThem(t *testing.T) {
	t.Parallel()
	png := screenshotOfAGame(t)
	page := browsertest.Open(t, "#/gomoku/analysis")
	page.Click(action("from-picture"))
	page.Upload(named("picture"), "game.png", png)
	page.Click(at("c3"))
	for _, cancel := range []func(){page.Back, func() { page.Press("Escape") }} {
		page.Click(action("corners"))
		page.WaitFor(".scan-frame:focus")
		cancel()
		page.WaitContains(".scan-findings", "Black 3, White 1")
	}

	page.Click(action("judge"))
	page.WaitFor("[data-verdict]")
	page.Back()
	page.Click(action("corners"))
	page.WaitFor(".scan-frame:focus")
	page.Press("Enter")
	page.WaitContains(".scan-findings", "Black 2, White 1")
	page.Reload()
	page.WaitContains(".scan-findings", "Black 2, White 1")
	page.WaitCount(action("corners"), 0)
	page.Back()
	page.WaitFor(".analysis")
}
