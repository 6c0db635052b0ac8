//go:build !js

package e2e

import (
	"strconv"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
	"sanqi/rules/gomoku/puzzle"
)

func waitDraft(page *browsertest.Page, part string) {
	page.Wait(storedUnder("sanqi.draft.") + `.then((drafts) => Object.values(drafts).some((text) => text.includes(` + strconv.Quote(part) + `)))`)
}

func TestATabAndItsDuplicateKeepTheirOwnDrafts(t *testing.T) {
	t.Parallel()
	const address = "#/junqi/cases"
	original := browsertest.Open(t, address, browsertest.Before(`delete Navigator.prototype.locks`)) // as over plain HTTP
	original.Fill(casesInput, "1 2")
	waitDraft(original, "1 2")
	second := original.NewTab(address)
	second.WaitText(casesInput, "1 2")

	duplicate := original.NewTab("#/")
	duplicate.Rod.MustNavigate(original.Eval(`new URL("manifest.json", location).href`).Str()).MustWaitLoad()
	duplicate.Eval("void Object.assign(sessionStorage, " + original.Eval("JSON.stringify(sessionStorage)").Str() + ")")
	duplicate.Go(address)
	duplicate.WaitText(casesInput, "1 2")
	original.Fill(casesInput, "3 4")
	waitDraft(original, "3 4")
	duplicate.Fill(casesInput, "5 6")
	waitDraft(duplicate, "5 6")
	for page, want := range map[*browsertest.Page]string{original: "3 4", second: "1 2", duplicate: "5 6"} {
		page.Reload()
		page.WaitText(casesInput, want)
		page.Close()
	}
}

func TestADailyPuzzleOutlastsAReloadAfterMidnight(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/puzzles?id=daily", browsertest.Before(`{
		const ahead = +(sessionStorage.ahead ?? 0), getTime = Date.prototype.getTime;
		Date.prototype.getTime = function () { return getTime.call(this) + ahead };
	}`))
	opened := puzzleShown(page, func(*puzzle.Puzzle) bool { return true })
	page.Eval("sessionStorage.ahead = " + strconv.FormatInt((24*time.Hour).Milliseconds(), 10))
	page.Reload()
	solvePuzzle(page, opened)
	page.Go("#/progress")
	page.WaitAttr("[data-run]", "data-run", "1")
	page.Go("#/gomoku/puzzles?id=daily")
	puzzleShown(page, func(p *puzzle.Puzzle) bool { return p != opened })
}

func TestAnotherTabCannotUndoToABroughtLayout(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/junqi/layouts")
	openLayout(page)
	waitDraft(page, plainLayout)
	other := page.NewTab("#/junqi/layouts")
	waitArmy(other, plainLayout)
	other.Click(action("random"))
	const cannotUndo = `document.querySelector('[data-action="undo"]').matches(':disabled, [aria-disabled="true"]')`
	other.Wait("!" + cannotUndo)

	page.Rod.MustActivate()
	page.Click(action("play"), hook("mode", "hidden"), hook("opponent", "people"))
	page.Click(action("start"), action("uncover"))
	other.Rod.MustActivate()
	other.Wait(cannotUndo)
}

func TestATabFindsItsDraftAfterAnotherSite(t *testing.T) {
	t.Parallel()
	const address = "#/junqi/cases"
	away := browsertest.Open(t, address)
	away.Fill(casesInput, "7 7")
	waitDraft(away, "7 7")
	away.Rod.MustNavigate(away.Eval(`new URL("manifest.json", location).href`).Str()).MustWaitLoad()
	for i := range 10 {
		other, text := away.NewTab(address), "9 "+strconv.Itoa(i)
		other.Fill(casesInput, text)
		waitDraft(other, text)
		if i == 9 {
			time.Sleep(2 * time.Second) // old drafts are removed a second after the start
		}
		other.Close()
	}
	away.Rod.MustActivate()
	away.Eval("void setTimeout(() => history.back(), 50)") // the answer must leave before the page does
	away.WaitFor(casesInput)
	away.Reload()
	away.WaitText(casesInput, "7 7")
}
