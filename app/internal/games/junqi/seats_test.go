package junqi

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/layouts"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/screen/screentest"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

// storeGame stores a game between four like armies, whose seats have some levels.
func storeGame(t *testing.T, levels ...int) {
	t.Helper()
	savedtest.Device(FourArmies.Rules)
	layout, record := layouts.Stock()[0].Layout, table.Record{}
	start, _ := junqi.Start(junqi.Rules{Board: junqi.Four}, junqi.Four.SetUp(layout, layout, layout, layout))
	for _, level := range levels {
		record.Players = append(record.Players, table.Player{Level: level})
	}
	saved.NewPlayed(FourArmies.Rules, table.New(FourArmies.Rules, game.NewTree(start), record)).ReplaceCurrent()
}

// cornerWords returns what the cards say, from the bottom left round to the top left.
func cornerWords(view screentest.View) string {
	var cards []string
	for _, corner := range []page.Corner{page.BottomLeft, page.BottomRight, page.TopRight, page.TopLeft} {
		var words []string
		for _, line := range []string{"head", "title", "subtitle"} {
			words = append(words, strings.Fields(view.Text(fmt.Sprintf(`[data-corner=%q] .corner-%s`, corner, line)))...)
		}
		cards = append(cards, strings.Join(words, " "))
	}
	return strings.Join(cards, ", ")
}

func TestEachCardStandsBesideItsArmyAndSaysWhoseSideItIsOn(t *testing.T) {
	for want, levels := range map[string][]int{
		"Red You With Purple, Blue Opponent Easy, Purple Partner Expert, Green Opponent Easy": {0, 1, 4, 1},
		"Green You With Blue, Red Opponent Hard, Blue Partner Easy, Purple Opponent Hard":     {3, 0, 3, 1},
		"Red With Purple, Blue Opponent Easy, Purple With Red, Green Opponent Easy":           {0, 1, 0, 1},
		"Red With Purple, Blue Easy With Green, Purple Easy With Red, Green With Blue":        {0, 0, 1, 1},
	} {
		storeGame(t, levels...)
		if got := cornerWords(screentest.Open(t, FourArmies, "#/junqi4/play")); got != want {
			t.Errorf("with the levels %v the cards say %q", levels, got)
		}
	}
}

func TestThePartnerAndTheOpponentsChangeTheirLevelsApart(t *testing.T) {
	storeGame(t, 0, 1, 1, 1)
	nav.UseMemory("#/junqi4/play")
	c := play.NewLocal(FourArmies, nav.Current())
	c.SetPartnerLevel(4)
	c.SetLevel(2)
	if got := c.Game().Players().Levels(); !slices.Equal(got, []int{0, 2, 4, 2}) {
		t.Errorf("the levels are %v", got)
	}
	screentest.Open(t, FourArmies, "#/junqi4/new").WantAttr(`[name="partner"] [selected="true"]`, "value", "4")
}

func TestTheListHasARoundToARowWithEachCollision(t *testing.T) {
	const want = "1 red trade, 2 blue trade, 3 purple , 4 green , 1 red , 2 blue , 3 purple , 4 green trade"
	for _, mode := range []junqi.Mode{junqi.Hidden, junqi.Open} {
		s := sit(t, mode, 0).play("l11-k12 g12-f11 f9-g9 i6-i7 l9-k9 i12-i11 g9-i9 i7-i9")
		list := &movelist.List{L: i18n.English, Game: FourArmies, Branch: func() movelist.Branch { return s.Client }}
		view := screentest.Of(t, list.Render)
		var got []string
		for ply := range s.Current().Ply() {
			move := fmt.Sprintf(`[data-ply="%d"]`, ply+1)
			got = append(got, view.Attr(move, "data-column")+" "+view.Attr(move, "data-figure")+" "+view.Text(move+" small"))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: the list has %q", mode, got)
		}
	}
}
