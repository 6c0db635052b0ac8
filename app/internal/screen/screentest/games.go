package screentest

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// AddMessages adds the messages of every game, given the path of the folder that holds the games.
func AddMessages(games string) {
	folders, _ := fs.Glob(os.DirFS(games), "*") // the pattern is well formed
	for _, folder := range folders {
		i18n.AddMessages(os.DirFS(filepath.Join(games, folder)))
	}
}

// Build returns the screen that a game has for the current address, in English, as it is before it is mounted.
func Build(t testing.TB, g *page.Game) app.Composer {
	t.Helper()
	route := nav.Current()
	i := slices.IndexFunc(g.Screens, func(e page.Entry) bool { return g.Path(e.Name) == route.Path })
	if i < 0 {
		t.Fatalf("there is no screen at %s", route)
	}
	screen := g.Screens[i].Build(page.Visit{L: i18n.English, Game: g, Route: route})
	screen.(app.Initializer).OnInit()
	return screen.(app.Composer)
}

// Point returns the point with a name such as "h8".
func Point(name string) game.Point {
	p, _ := game.ParsePoint(name)
	return p
}

// Play stores a game from the usual start, with moves such as "a1 b2". Without players it is between people.
func Play(t testing.TB, g *page.Game, moves string, players ...table.Player) *savedtest.Screen {
	t.Helper()
	start, err := g.Rules.ReadStart("", "")
	savedtest.Check(t, err)
	return savedtest.Begin(t, g.Rules, start, table.Record{Players: players}).Moves(moves)
}

// Open returns what a game's screen draws on arriving at an address.
func Open(t testing.TB, g *page.Game, address string) View {
	t.Helper()
	nav.UseMemory(address)
	return Of(t, Build(t, g).Render)
}
