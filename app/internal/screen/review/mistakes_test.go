package review_test

import (
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/games/gomoku"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/screentest"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

func due() int { return gomoku.Game.Practice(time.Now()).Due }

// reviewOf reviews a stored game, on the device as it is.
func reviewOf(t *testing.T, id string) visit {
	nav.UseMemory(gomoku.Game.Path(page.Review) + "?id=" + id)
	v := comeBack(t, gomoku.Game)
	v.worker.Finish()
	return v
}

// In ignoredThree Black lets an open four go at move 7, and White has ignored a three at moves 6 and 8.
const ignoredThree = "h8 h9 i8 i9 j8 a1 a15 o1 k8 g8 l8"

func TestOnlyThePeoplesMistakesBecomePuzzlesAndOnlyOnce(t *testing.T) {
	for want, players := range map[int][]table.Player{1: {{}, {Level: 2}}, 2: {{Level: 2}, {}}, 3: {{}, {}}} {
		savedtest.Device(gomoku.Game.Rules)
		screentest.Play(t, gomoku.Game, ignoredThree, players...)
		for range 2 {
			reviewOf(t, saved.CurrentID(gomoku.Game.Rules)).WantCount(`[data-action="practise"]`, 1)
			if due() != want {
				t.Errorf("%v: %d are due, want %d", players, due(), want)
			}
		}
	}
}

func TestAPuzzleNamesItsGameAndOutlastsIt(t *testing.T) {
	savedtest.Device(gomoku.Game.Rules)
	screentest.Play(t, gomoku.Game, ignoredThree, table.Player{}, table.Player{Level: 2})
	id := saved.CurrentID(gomoku.Game.Rules)
	address := strings.TrimPrefix(reviewOf(t, id).Attr(`[data-action="practise"]`, "href"), "#")
	back := screentest.Open(t, gomoku.Game, address).Attr(`[data-action="game"]`, "href")
	screentest.Open(t, gomoku.Game, strings.TrimPrefix(back, "#")).WantCount(screentest.At("a15")+".last", 1)

	saved.Delete(id)
	v := screentest.Open(t, gomoku.Game, address)
	v.WantContains("[data-origin]", "Move 7 of your game against the computer at level 2")
	v.WantContains("[data-origin]", time.Now().Format(time.DateOnly))
	v.WantContains(".status", "you played a15")
	v.WantText(`[data-action="missed"]`, "Missed (1)")
	v.WantCount(`[data-action="game"]`, 0)
}

func TestAFriendsMistakesAreNotTheUsers(t *testing.T) {
	for seat, want := range map[game.Seat]int{0: 1, 1: 2, game.Nobody: 0} {
		savedtest.Device(gomoku.Game.Rules)
		g, _ := saved.FromRoute(gomoku.Game.Rules, nav.Parse("/?levels=0.0&uid=abc&moves="+strings.ReplaceAll(ignoredThree, " ", ".")))
		g.KeepAs(seat)
		reviewOf(t, g.ID())
		if due() != want {
			t.Errorf("seat %d: %d are due", seat, due())
		}
	}
}

func TestARecordAsksWhoseMistakesAreTheUsers(t *testing.T) {
	v := reviewed(t, gomoku.Game, "?second=Bo&moves="+strings.ReplaceAll(ignoredThree, " ", "."))
	v.WantText(`[data-action="claim-second"]`, "I played White (Bo)")
	if due() != 0 {
		t.Fatal("a stranger's mistakes are due")
	}
	v.Claim(1)
	v.WantAttr("[data-mistakes]", "data-mistakes", "2")
	v.WantCount(`[data-action^="claim"]`, 0)
	screentest.Open(t, gomoku.Game, "/gomoku/puzzles?id=due").WantCount(`[data-action="game"]`, 1)
}
