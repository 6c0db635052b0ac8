package records_test

import (
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/games/gomoku/records"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/screentest"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/record"
)

// emptyPlayScreen returns a running play screen in an empty browser.
func emptyPlayScreen() (*play.Local, *nav.Memory) {
	savedtest.Device(gomoku.Game.Rules)
	history, world := nav.UseMemory("#/gomoku/play?start=19"), new(thinktest.World)
	c := play.NewLocal(gomoku.Game, nav.Current())
	c.Run(&world.Engine, &world.Timer)
	return c, history
}

func openFile(t *testing.T, c *play.Local, sgf string) {
	games, err := record.Read([]byte(sgf), record.Options{})
	savedtest.Check(t, err)
	g, err := records.ToStudy(games[0])
	savedtest.Check(t, err)
	c.Open(g, nil)
}

// reloaded returns the play screen as a reload draws it.
func reloaded(t *testing.T) screentest.View {
	return screentest.Of(t, screentest.Build(t, gomoku.Game).Render)
}

func TestABookOfProblemsIsDrawnAndPlayedOn(t *testing.T) {
	const book = `BR[3d](;AB[hh][ih]PL[W]TR[hh]SQ[ih]CR[aa]MA[ba]N[One];W[jh])(;AW[gg]PL[B]C[Two]))`
	c, history := emptyPlayScreen()
	openFile(t, c, "(;GM[4]"+book)
	reloaded(t).WantPiece("j8", "o")
	reloaded(t).WantAttr(`[data-ply="2"]`, "data-number", "1")

	c.Client.Show(c.Client.Current().Before())
	reloaded(t).WantText("[data-comment]", "One")
	for point, shape := range map[string]string{"h8": "triangle", "i8": "square", "a15": "circle", "b15": "cross"} {
		reloaded(t).WantCount(screentest.At(point)+".shape-"+shape, 1)
	}
	reloaded(t).WantCount(".variation", 2)

	c.Client.Show(c.Client.Current().Variations()[1])
	reloaded(t).WantPiece("g9", "o")
	reloaded(t).WantPiece("h8", ".")
	c.Pick(screentest.Point("h8"))
	reloaded(t).WantPiece("h8", "x")
	if reply := c.Reply(i18n.English, ""); !strings.Contains(reply.Text, "The record stays as it was") {
		t.Errorf("the reply is %v", reply)
	}

	history.Back()
	c.FollowAddress()
	reloaded(t).WantPiece("h8", ".")
	if sgf := strings.Join(strings.Fields(records.FileOf(c.Game(), record.SGF)), ""); !strings.HasSuffix(sgf, book) {
		t.Errorf("exported %s, want it to end in %s", sgf, book)
	}
}

func TestTheSameRecordAndTheSameLinkAreKeptOnce(t *testing.T) {
	c, _ := emptyPlayScreen()
	for range 2 {
		openFile(t, c, "(;GM[4]RE[B+R];B[hh];W[ig];B[ii])")
		if result := c.Client.Current().Result(); !result.Over || result.Winner != game.First {
			t.Errorf("the result is %+v", result)
		}
		nav.Go(nav.Parse("#/gomoku/play?moves=a1.b2"))
		c.FollowAddress()
		c.Keep()
		reloaded(t).WantCount(`[data-action="keep"]`, 0)
	}
	if games := savedtest.List(); len(games) != 2 {
		t.Errorf("there are %d games", len(games))
	}
}
