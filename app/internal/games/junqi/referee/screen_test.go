package referee

import (
	"os"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/screentest"
	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

const takeBackButton, restoreButton = `[data-action="take-back"]`, `[data-action="restore"]`

func TestMain(m *testing.M) {
	i18n.AddMessages(os.DirFS(".."))
	m.Run()
}

func viewOf(t *testing.T, d *desk) screentest.View {
	t.Helper()
	g := &page.Game{Rules: d.table.board.Definition()}
	return screentest.Of(t, (&Screen{Visit: page.Visit{L: i18n.English, Game: g}, desk: d}).Render)
}

func TestTakeBackSaysWhichRulingGoes(t *testing.T) {
	d, other := twoTabs()
	view := viewOf(t, d)
	d.collide("Ab cD")
	other.collide("Ee")
	d.follow()
	view.WantText(takeBackButton, "Take back collision 2")
	d.takeBack()
	view.WantText(".ruling h2", "Taken back: collision 2")
	view.WantContains(".ruling", "Blue attacked. The ruling was “Red’s piece leaves the board.”")
	view.WantText(restoreButton, "Bring back collision 2")

	d.takeBack()
	d.begin(junqi.Red)
	d.cancel()
	view.WantText(takeBackButton, "Take back collision 1")
}

func TestTakeBackNamesAnArmysExit(t *testing.T) {
	store.Use(store.Memory{})
	d := openDesk(FourArmies)
	view := viewOf(t, d)
	d.withdraw(junqi.Blue)
	view.WantText(takeBackButton, "Take back Blue’s exit")
	d.takeBack()
	view.WantText(restoreButton, "Bring back Blue’s exit")
}
