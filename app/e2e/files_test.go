//go:build !js

package e2e

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/junqi"
)

// shareSheet stands for the system's. It keeps what it is given, or fails with window.refusal.
var shareSheet = browsertest.Before(`navigator.canShare = () => true;
	navigator.share = async ({files: [file]}) => {
		window.shared = file.name + " " + await file.text();
		if (window.refusal) throw new DOMException("", refusal);
	}`)

func TestEveryFileCanBeShared(t *testing.T) {
	t.Parallel()
	notChromium := browsertest.Before(`delete Navigator.prototype.userAgentData`)
	page := browsertest.Open(t, "#/", append(phone, shareSheet, notChromium)...)
	for _, offer := range []struct {
		sight
		download, want string
	}{
		{sight{"#/gomoku/play?moves=h8.i9", []string{action("keep"), more, action("more-picture"), ".postcard img"}}, "picture", "PNG"},
		{sight{"", []string{action("close"), more, action("export")}}, "download-record", ".sgf (;"},
		{sight{"#/junqi/layouts", nil}, "export", "layout.jql QQGame JQL"},
		{sight{"#/tomek/cases", []string{action("sample")}}, "download-output", "tomek.out Case #1"},
		{sight{"", []string{hook("tool", "make")}}, "download-input", "tomek.in 6"},
		{sight{}, "download-zip", ".zip PK"},
		{sight{"#/games", nil}, "export-all", "h8.i9"},
	} {
		if offer.address != "" {
			page.Go(offer.address)
		}
		page.Click(append(offer.clicks, action("share-"+offer.download))...)
		page.Wait(fmt.Sprintf("window.shared?.includes(%q)", offer.want))
		if faults := page.Eval(layoutFaults).Str() + page.Eval(sizeFaults).Str(); faults != "" {
			t.Errorf("%s: %s", offer.download, faults)
		}
	}
	for refusal, toasts := range [...]int{0, 1} {
		page.Eval(`shared = ""; window.refusal = "` + [...]string{"AbortError", "NotAllowedError"}[refusal] + `"`)
		page.WaitCount(".toast", 0)
		page.Click(action("share-export-all"))
		page.Wait("shared")
		page.Eval(settled)
		page.WaitCount(".toast", toasts)
	}
}

func TestChromiumSharesTextAsTxtAndOffersNoOtherFile(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/tomek/cases", shareSheet)
	page.Click(action("sample"), action("share-download-output"))
	page.Wait(`window.shared?.startsWith("tomek.out.txt Case #1")`)
	page.Click(hook("tool", "make"))
	page.WaitFor(action("download-zip"))
	page.WaitCount(action("share-download-zip"), 0)
}

func TestWithoutDownloadsThingsAreCopied(t *testing.T) {
	t.Parallel()
	const keepPicture = `navigator.clipboard.write = async ([item]) => { window.copied = await (await item.getType("image/png")).text() }`
	page := browsertest.Open(t, "#/gomoku/play?moves=h8.i9", fakeClipboard, browsertest.Before(keepPicture))
	page.Click(action("keep"), more, action("more-picture"))
	page.WaitFor(".postcard img")
	if picture := copied(page, action("copy-picture")); !strings.Contains(picture, "PNG") {
		t.Errorf("the picture begins %.20q", picture)
	}
	page.Go("#/games")
	page.Click(hook("fold", "backup-text"))
	backup := copied(page, action("copy-backup"))
	page.Go("#/junqi/layouts")
	layout, _ := junqi.ParseLayout("AGDGC/C.H.B/XI.IX/E.F.E/DMFIG/MZMHH")
	page.Upload(named("jql"), "mine.jql", layout.JQL())
	waitArmy(page, layout.String())
	link := copied(page, action("copy-layout"))

	other := browsertest.Open(t, "#/games")
	other.Click(hook("fold", "backup-text"), action("import-text"))
	other.WaitFor(notice("error"))
	other.Fill(named("backup-text"), backup+"\r\n")
	other.Click(action("import-text"))
	other.WaitCount("[data-saved]", 1)

	_, route, _ := strings.Cut(link, "#")
	other.Go("#" + route)
	waitArmy(other, layout.String())
	other.Click(action("undo"))
	other.Wait(fmt.Sprintf("%s.toUpperCase() != %q", onBoard, layout))
	other.Go("#/junqi/layouts?layout=ABC")
	other.WaitContains(notice("error"), "link is broken")
}

func TestTheInstalledAppOpensFiles(t *testing.T) {
	t.Parallel()
	const launchQueue = `Object.defineProperty(window, "launchQueue", {value: {setConsumer(consume) {
		window.launch = (name, data) => {
			sessionStorage.launched = JSON.stringify([name, data]);
			consume({files: [{getFile: async () => new File([Uint8Array.from(atob(data), (c) => c.charCodeAt())], name)}]});
		};
		sessionStorage.launched ? launch(...JSON.parse(sessionStorage.launched)) : consume({files: []}); // as Chrome does after a reload
	}}})`
	page := browsertest.Open(t, "#/", browsertest.Before(launchQueue))
	launch := func(name string, data []byte) {
		page.Eval(fmt.Sprintf("launch(%q, %q)", name, base64.StdEncoding.EncodeToString(data)))
	}
	launch("a.SGF", []byte("(;GM[4]SZ[15];B[hh];W[ih])"))
	waitPiece(page, "i8", "o")
	launch("b.psq", []byte("Piskvorky 15x15, 11:11, 0\n8,8,0\n7,8,0\n"))
	waitPiece(page, "g8", "o")
	page.Click(hook("fold", "more"), action("export"), hook("format", "lib"))
	_, book := page.Download(action("download-record"))

	layout, _ := junqi.ParseLayout(plainLayout)
	launch("mine.jql", layout.JQL())
	page.WaitContains(".layouts .status", "mine.jql")
	launch("book.lib", book)
	page.WaitFor(`[data-screen="/gomoku/analysis"] .board`)
	page.WaitContains(".toast", "Opened")
	page.Wait(`location.hash.includes("id=")`)
	launch("cut.jgs", replayFile()[:100])
	page.WaitContains(notice("error"), "cut.jgs")
	launch("game.jgs", replayFile(redsMove))
	page.WaitContains(".replay4 .status", "one move")
	page.Reload()
	page.WaitContains(".replay4 .status", "one move")
	page.Go("#/games")
	page.WaitCount("[data-saved]", 4)
}
