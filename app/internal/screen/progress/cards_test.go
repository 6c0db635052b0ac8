package progress

import (
	"testing"

	"sanqi/app/i18n"
	"sanqi/rules/rating"
)

func TestTheGoalNamesAGamesTopRank(t *testing.T) {
	for points, want := range map[int]string{
		650:  "50 more for Bronze",
		900:  "100 more for Silver, the top rank here",
		1040: "You are at the top: the strongest opponent here is Silver",
		1310: "You are at the top: the strongest opponent here is Silver",
	} {
		if got := goal(i18n.English, rating.Standing{History: []int{points}}, rating.RankOf(1047)); got != want {
			t.Errorf("at %d: %s", points, got)
		}
	}
}
