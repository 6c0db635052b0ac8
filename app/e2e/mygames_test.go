//go:build !js

package e2e

import (
	"bytes"
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestMyGamesKeepsTheFocusAndTakesFiles(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/games", browsertest.Viewport(360, 640), browsertest.Before(`navigator.storage.persist = async () => window.granted = true;
		navigator.storage.persisted = async () => !!window.granted`))
	page.WaitContains(hook("persistent", "false"), "has not agreed")
	page.WaitCount(notice("warning"), 0)
	page.Go(emptyTomek)
	page.Click(at("a1"))
	page.Go("#/games")
	page.WaitContains(hook("persistent", "true"), "has agreed")

	const name = `<img src=x> 第一局 {1}`
	for _, cancel := range []func(){page.Back, func() { page.Press("Escape") }} {
		page.Click(action("rename"), named("name"))
		cancel()
		page.WaitEval("document.activeElement.dataset.action", "open")
	}
	page.Click(action("rename"))
	page.Fill(named("name"), name)
	page.Click(action("submit-name"))
	page.WaitText("[data-saved] strong", name)
	page.WaitEval("document.activeElement.dataset.action", "open")
	_, backup := page.Download(action("export-all"))
	for _, bringBack := range []func(){
		func() {
			page.Click(action("restore"))
			page.WaitFor(action("open") + ":focus")
		},
		func() { page.Upload(named("backup"), "backup.json", backup) },
	} {
		page.Click(action("delete"))
		page.WaitCount("[data-saved]", 0)
		page.WaitFor(action("restore") + ":focus")
		bringBack()
		page.WaitText("[data-saved] strong", name)
	}

	page.Upload(named("backup"), "gbk.json", bytes.Replace(backup, []byte("第一局"), []byte("\xba\xc3\xc6\xe5"), 1))
	page.Fill(named("encoding"), "gbk")
	page.Click(action("read-encoding"))
	page.WaitFor(`[role="status"] ` + notice("info"))

	dropFile(page, "main", "game.sav", []byte("15\n15\n3\n7 7\n6 7\n6 8\n"))
	waitPiece(page, "i9", "x")
	page.Go("#/games")
	page.WaitFor(named("backup"))
	dropFile(page, "main", "cut.txt", []byte("[Black \"ann\"]\n[GameType \"30\"]\n\n1. h8 g7 2. h")) // which is first taken for a backup
	page.Click(action("open-record-1"))
	waitPiece(page, "g7", "o")
}

func TestMyGamesLeadsWithTheGamesAndTellsOfAnImportInView(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/games", phone...)
	page.Upload(named("backup"), "backup.json", backupOf(30))
	waitInView(page, "[data-saved-game]")
	page.Tap(action("to-backup"))
	waitInView(page, action("export-all"))
	page.Upload(named("backup"), "backup.json", backupOf(30)[:200])
	waitInView(page, notice("error"))
	page.Tap(action("more-games"))
	page.WaitCount("[data-saved-game] .art", 30)
}

func TestMyGamesWarnsOfSafarisWeek(t *testing.T) {
	t.Parallel()
	const iPhone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1"
	browsertest.Open(t, "#/games", browsertest.UserAgent(iPhone)).WaitContains(notice("warning"), "Add to Home Screen")
}
