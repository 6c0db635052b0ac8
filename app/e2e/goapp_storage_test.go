//go:build !js

package e2e

import (
	"strconv"
	"testing"

	"sanqi/app/internal/browsertest"
)

// runGoAppsCleanup makes go-app search localStorage for expired states, as it does
// every minute. It puts Go's clock forward, and waits until localStorage is asked for.
func runGoAppsCleanup(page *browsertest.Page) {
	page.Eval(`{
		const { get } = Object.getOwnPropertyDescriptor(window, "localStorage");
		Object.defineProperty(window, "localStorage", { get() { window.searched = true; return get.call(window) } });
		const now = performance.now.bind(performance);
		performance.now = () => now() + 61_000;
	}`)
	page.Click(action("theme")) // Any event makes Go look at its timers.
	page.Wait("window.searched")
}

func TestBlockedStorageDoesNotStopThePage(t *testing.T) {
	t.Parallel()
	for name, getter := range map[string]string{
		"it throws":  `() => { throw new DOMException("blocked", "SecurityError") }`,
		"it is null": `() => null`,
	} {
		t.Run(name, func(t *testing.T) {
			block := `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, {get: ` + getter + `})`
			page := browsertest.Open(t, emptyTomek, browsertest.Before(block))
			page.Click(at("a1"))
			waitPiece(page, "a1", "X")
			runGoAppsCleanup(page)
			page.Click(at("b2"))
			waitPiece(page, "b2", "O")
		})
	}
}

func TestAnotherAppsEntryInLocalStorageIsLeftAlone(t *testing.T) {
	t.Parallel()
	const expiredState = `{"Value":1,"ExpiresAt":"2000-01-01T00:00:00Z"}` // go-app would take it for its own
	page := browsertest.Open(t, "#/", browsertest.Before("localStorage.another = "+strconv.Quote(expiredState)))
	page.WaitEval("localStorage.another", expiredState)
	runGoAppsCleanup(page)
	page.WaitEval("localStorage.another", expiredState)
}
