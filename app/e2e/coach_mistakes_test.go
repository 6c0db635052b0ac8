//go:build !js

package e2e

import (
	"testing"

	"sanqi/app/internal/browsertest"
)

func TestOwnMistakesComeBackAsPuzzles(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/new")
	startGame(page, "0")
	clickPoints(page, "h8 h9 i8 i9 j8 a1 a15 o1 k8 g8 l8")
	page.Click(action("review"))
	page.WaitAttr("[data-mistakes]", "data-mistakes", "3")
	page.Reload()
	page.Click(action("practise"))
	page.WaitText(action("missed"), "Missed (3)")
	tab := page.NewTab("#/gomoku/puzzles?id=due")

	page.WaitContains("[data-origin]", "Move 6 ")
	page.Click(at("k8")) // either end of the three
	waitOutcome(page, "right")
	page.WaitContains("[data-owed]", "Back in a day")
	tab.WaitText(action("missed"), "Missed (2)")

	page.Click(action("next"))
	page.WaitContains("[data-origin]", "Move 7 ")
	page.Click(at("g8"))
	waitOutcome(page, "right")

	page.Click(action("next"))
	page.WaitContains("[data-origin]", "Move 8 ")
	page.Click(at("b2"))
	waitOutcome(page, "wrong")
	page.Click(action("drop"))
	page.WaitText(action("missed"), "Missed (0)")
	page.Reload()
	page.Click(action("put-back"))
	page.WaitText(action("missed"), "Missed (1)")
	page.Click(action("game"))
	page.WaitContains(".status", "8. White o1")

	page.Go("#/games")
	_, backup := page.Download(action("export-all"))
	other := browsertest.Open(t, "#/games")
	other.Upload(named("backup"), "backup.json", backup)
	other.WaitFor("[data-saved-game]")
	other.Go("#/gomoku/puzzles")
	other.WaitCount("[data-missed]", 3)
}
