package junqi

import (
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/screentest"
	"sanqi/app/internal/store"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

// work has the real worker answer the latest search.
func work(g *page.Game, world *thinktest.World) {
	var worker screentest.Worker
	worker.Ask(g.MoveRequest(world.Last().Question), func(reply job.Reply) { world.Last().Answer(reply.Text, reply.Err()) })
	worker.Finish()
}

func TestAHintGivesItsReason(t *testing.T) {
	store.Use(store.Memory{})
	start, err := junqi.Two.ParseStart("open", ".z.../.G.../...../...../...../a..../...../...../...../...../...../.Z... red")
	if err != nil {
		t.Fatal(err)
	}
	g, world := hosttest.NewGame(TwoArmies.Rules, start, table.Against(1, 2, 0), table.TimeControl{}), &thinktest.World{}
	g.Keep()
	screen := play.NewLocal(TwoArmies, g.Route("/"))
	screen.Run(world, world)
	screen.AskForHint()
	work(TwoArmies, world)
	if got := screen.Status(i18n.English, page.Scene{}).Detail; got != "Hint: try b11-b12. It takes Blue’s flag." {
		t.Error(got)
	}
}

func TestTouchingAHiddenPieceShowsItsChancesOnlyOnRequest(t *testing.T) {
	s := sit(t, junqi.Hidden, 0)
	v := screentest.Of(t, func() app.UI { return s.scene().Dialog })
	s.board.Pick(s.Client, point("i12"))
	v.WantCount(`[data-action="odds"]`, 1)
	if len(s.World.Searches) > 0 {
		t.Fatal("the computer is asked unbidden")
	}
	s.AskForEstimate()
	v.WantText(".odds", "Weighing the chances…")
	work(FourArmies, s.World)
	v.WantContains(".odds", "Most likely:")
	v.WantCount("[data-odds]", 9) // no mine, bomb or flag stands in the front row
	v.WantCount(".ruled-out", 3)
	if !s.Snapshot().Help.Has(table.Advice) {
		t.Error("it does not count as help")
	}
}
