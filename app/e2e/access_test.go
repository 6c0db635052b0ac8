//go:build !js

package e2e

import (
	"os"
	"testing"

	"sanqi/app/internal/browsertest"
)

// missing ends a test that needs a tool beyond Go, make and Chromium. CI sets
// SANQI_ALL_TOOLS, so that nothing is left out there.
func missing(t *testing.T, what string) {
	if os.Getenv("SANQI_ALL_TOOLS") != "" {
		t.Fatal("this test needs " + what)
	}
	t.Skip("this test needs " + what)
}

// axeFaults runs every rule, but spares axe describing each element that passes.
const axeFaults = `axe.run({resultTypes: ["violations"]}).then(({violations}) => violations.map((v) =>
	v.id + ": " + v.nodes.slice(0, 3).map((n) => n.target + " " + (n.any[0]?.message ?? "")).join(", ")).join("\n"))`

func TestAxeFindsNothing(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("../../.tools/axe.min.js")
	if err != nil {
		missing(t, "axe-core, which make test gets with npm")
	}
	for name, options := range map[string][]browsertest.Option{
		"light desktop":         nil,
		"dark phone in Chinese": {browsertest.Dark(), browsertest.Viewport(360, 640), browsertest.Lang("zh-CN")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page := browsertest.Open(t, "#/", append(options, browsertest.Before(string(axe)))...)
			page.WaitSaved() // which the page then says
			tour(page, func(name string) {
				page.Eval("scrollTo(0, 0)")
				if faults := page.Eval(axeFaults).Str(); faults != "" {
					t.Errorf("%s:\n%s", name, faults)
				}
			})
		})
	}
}
