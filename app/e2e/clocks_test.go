//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sanqi/app/internal/browsertest"
)

// timedLink is a game between people that has not begun.
func timedLink(control string) string {
	return "#/gomoku/play?start=15&clock=" + strings.ReplaceAll(control, "+", "%2B")
}

func TestALossOnTimeReachesMyGames(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, timedLink("0.1+0"))
	page.Click(at("h8"))
	page.WaitFor(hook("clock", "1") + "[data-running][data-low]")
	page.WaitContains("[data-result-card]", "time")
	page.WaitText(hook("clock", "1"), "0.0")
	page.Go("#/games")
	page.WaitContains("[data-saved]", "White ran out of time")
}

func TestAClockStandsWhileHiddenAndOutlastsAReload(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, timedLink("5+0"))
	clock := hook("clock", "1")
	seconds := func() int {
		minutes, rest, _ := strings.Cut(page.Text(clock), ":")
		m, _ := strconv.Atoi(minutes)
		s, _ := strconv.Atoi(rest)
		return 60*m + s
	}
	setHidden := func(hidden bool) {
		page.Eval(fmt.Sprintf(`(Object.defineProperty(document, "hidden", {value: %v, configurable: true}), document.dispatchEvent(new Event("visibilitychange")))`, hidden))
	}
	page.Click(at("h8"))
	page.Wait(`document.querySelector('` + clock + `').textContent <= "4:57"`)
	setHidden(true)
	page.WaitCount(".clock[data-running]", 0)
	setHidden(false)
	page.WaitFor(clock + "[data-running]")
	before := seconds()
	page.Reload()
	page.WaitFor(clock + "[data-running]")
	if seconds() > before {
		t.Errorf("%d seconds became %d", before, seconds())
	}
}

// backupOfGames returns a backup with a game for each text of fields.
func backupOfGames(games ...string) []byte {
	documents := map[string]string{}
	for i, fields := range games {
		documents["game.g"+strconv.Itoa(i)] = fmt.Sprintf(`{"version":1,"updated":%d,"data":{%s}}`, 1_700_000_000_000+int64(i), fields)
	}
	backup, _ := json.Marshal(map[string]any{"format": "sanqi-backup", "version": 1, "documents": documents})
	return backup
}

func TestProgressFollowsTheSavedGames(t *testing.T) {
	t.Parallel()
	const (
		won   = `"game":"gomoku","start":"15","moves":"h8.a1.i8.a2.j8.a3.k8.a4.l8","level":3,"computer":1`
		level = `[data-progress="gomoku"] [data-level="3"] `
	)
	page := browsertest.Open(t, "#/progress")
	page.WaitContains(hook("progress", "gomoku"), "No rank yet")
	page.WaitAttr(action("play-gomoku"), "aria-label", "Gomoku · Play")
	page.Go("#/games")
	page.Upload(named("backup"), "backup.json", backupOfGames(won, won, won+`,"help":["advice"]`, won+`,"record":true`,
		`"game":"gomoku","start":"15","moves":"h8.a1.h9.timeout-2","level":3`))
	page.WaitCount("[data-saved]", 5)
	page.Go("#/progress")
	page.WaitText(level+"[data-won]", "2")
	page.WaitText(level+"[data-lost]", "1")
	page.WaitContains(hook("progress", "gomoku")+" "+hook("rank", "silver"), "provisional")
	page.WaitText(hook("assisted-level", "3")+" [data-won]", "1")

	other := page.NewTab("#/games")
	other.Click(hook("saved", "g0") + " " + action("delete"))
	page.WaitText(level+"[data-won]", "1")
}

func TestProgressShowsNoRatingOfOnlySomeGames(t *testing.T) {
	t.Parallel()
	const won = `"game":"gomoku","start":"15","moves":"h8.a1.i8.a2.j8.a3.k8.a4.l8","level":3,"computer":1`
	page := browsertest.Open(t, "#/games")
	page.Upload(named("backup"), "backup.json", backupOfGames(slices.Repeat([]string{won}, 100)...))
	page.WaitFor("[data-saved]")
	page.Eval(`(() => {
		window.ratings = new Set();
		const note = () => document.querySelectorAll("[data-rating]").forEach((e) => ratings.add(e.dataset.rating));
		new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
	})()`)
	page.Go("#/progress")
	page.WaitText(hook("progress", "gomoku")+" "+hook("level", "3")+" [data-won]", "100")
	page.WaitEval("String(ratings.size)", "1")
}

func TestAWorkerThatCannotBeFetchedIsToldInWords(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, emptyGomoku)
	page.Eval(`window.fetch = () => Promise.reject(new TypeError("Failed to fetch"))`)
	page.Click(action("hint"))
	page.WaitContains(notice("error"), "Check the connection")
	if text := page.Text(notice("error")); strings.Contains(text, "TypeError") {
		t.Errorf("the user reads %q", text)
	}
}
