package playing

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/match"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

const opening = "ghmzm/iedmh/f.x.g/ci.be/d.h.x/afigc/CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG red"

// sightAfter returns the first player's sight of a game.
func sightAfter(t *testing.T, rules, moves string) *Sight {
	t.Helper()
	store.Use(store.Memory{"sanqi.doc.game.a": fmt.Sprintf(
		`{"version":1,"data":{"game":"junqi","rule":%q,"start":%q,"moves":%q,"level":1,"computer":1}}`, rules, opening, strings.ReplaceAll(moves, " ", "."))})
	m, err := match.Open(junqi.Definition(), "a")
	if err != nil {
		t.Fatal(err)
	}
	return See(m, false)
}

func TestTaps(t *testing.T) {
	for _, test := range []struct{ rules, moves, taps, move, alert string }{
		{"hidden", "", "a6 a7", "a6-a7", ""},
		{"hidden", "", "a6 e6 e7", "e6-e7", ""},
		{"hidden", "", "a6 a6 b5", "", ""},
		{"hidden", "", "b6 b7", "", "The piece on b6 cannot reach b7 in one move."},
		{"hidden", "", "b1", "", "Mines and the flag never move."},
		{"hidden", "", "d1", "", "A piece in a headquarters never moves."},
		{"hidden", "", "e1", "", "That piece has nowhere to go."},
		{"hidden", "", "a7", "", ""},
		{"open", "", "a7", "", "You have no piece on a7."},
		{"flip", "", "a7", "a7", ""},
		{"flip", "a6 e7", "a6 a7", "", "The piece on a7 is face down: it cannot move or be attacked."},
	} {
		var selection Selection
		var move string
		sight := sightAfter(t, test.rules, test.moves)
		for tap := range strings.FieldsSeq(test.taps) {
			p, _ := game.ParsePoint(tap)
			move = selection.Pick(sight, p)
		}
		if alert := selection.Alert(i18n.English); move != test.move || alert != test.alert {
			t.Errorf("%s %s: got %q and %q", test.rules, test.taps, move, alert)
		}
	}
}

func TestReportNamesOnlyWhatIsShown(t *testing.T) {
	for _, test := range []struct{ rules, moves, want string }{
		{"hidden", "a6-a7 b7-b8", "a6-a7: Red Major general falls to Blue piece.\nb7-b8: Blue piece"},
		{"hidden", "a6-b5 a7-a6 a5-a6", "a5-a6: Red Bomb and Blue piece both fall. Blue shows its flag."},
		{"open", "e6-e7", "e6-e7: Red Marshal takes Blue Major general."},
		{"flip", "a7", "a7 is turned: Blue Marshal"},
	} {
		if got := sightAfter(t, test.rules, test.moves).Report(i18n.English); got != test.want {
			t.Errorf("%s: got %q, want %q", test.moves, got, test.want)
		}
	}
}

func TestKindsInWords(t *testing.T) {
	kinds := junqi.KindSet(0b1111) | junqi.Only(junqi.Mine) | junqi.Only(junqi.Bomb)
	got := []string{shortKinds(i18n.English, kinds), shortKinds(i18n.Chinese, kinds), longKinds(i18n.English, kinds)}
	if strings.Join(got, "; ") != "1–4/M/B; 司–旅/雷/炸; Marshal to Brigadier, Mine, Bomb" {
		t.Error(got)
	}
}

func FuzzParseGuesses(f *testing.F) {
	f.Add("a7=1 b11=M f1=2 c3=Q")
	f.Fuzz(func(t *testing.T, text string) {
		if guesses := parseGuesses(text); !maps.Equal(parseGuesses(guesses.String()), guesses) {
			t.Errorf("reads back as %s", guesses)
		}
	})
}
