//go:build !js

package e2e

import (
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
)

func TestZZ(t *testing.T) {
	png := screenshotOfAGame(t, browsertest.Viewport(360, 640))
	for n, o := range map[string][]browsertest.Option{"p": {browsertest.Viewport(360, 640), browsertest.Touch()}, "d": {browsertest.Lang("zh"), browsertest.Dark()}} {
		page := browsertest.Open(t, "#/gomoku/picture", o...)
		shot := func(s string) { time.Sleep(700 * time.Millisecond); page.Screenshot("/tmp/mine/"+n+s+".png", false) }
		shot("1")
		page.Upload(named("picture"), "game.png", png)
		page.WaitFor(".scan-findings")
		shot("2")
		page.Click(action("corners"))
		shot("3")
		page.Go("#/gomoku/analysis")
		page.WaitFor(".analysis")
		page.Eval("scrollTo(0,9999)")
		shot("4")
		page.Go("#/")
		shot("5")
	}
}
