package playing

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

const opening = "ghmzm/iedmh/f.x.g/ci.be/d.h.x/afigc/CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG red"

// displayAfter returns the display of a game for the first player.
func displayAfter(t *testing.T, rules, moves string) *Display {
	t.Helper()
	store.Use(store.Memory{"sanqi.doc.game.a": fmt.Sprintf(
		`{"version":1,"data":{"game":"junqi","rule":%q,"start":%q,"moves":%q,"level":1,"computer":1}}`, rules, opening, strings.ReplaceAll(moves, " ", "."))})
	g, err := saved.Open(junqi.Two.Definition(), "a")
	if err != nil {
		t.Fatal(err)
	}
	return OfClient(hosttest.At(g).Client, false)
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
		seen := displayAfter(t, test.rules, test.moves)
		for tap := range strings.FieldsSeq(test.taps) {
			p, _ := game.ParsePoint(tap)
			move = selection.Pick(seen, p)
		}
		if alert := selection.Alert(i18n.English); move != test.move || alert != test.alert {
			t.Errorf("%s %s: got %q and %q", test.rules, test.taps, move, alert)
		}
	}
}

func TestReportNamesOnlyWhatIsShown(t *testing.T) {
	for _, test := range []struct{ rules, moves, want string }{
		{"hidden", "a6-a7 b7-b8", "a6-a7: your Major general attacks and falls.\nb7-b8: Blue piece enters a camp."},
		{"hidden", "e6-e7", "e6-e7: your Marshal attacks and wins."},
		{"hidden", "e6-e7 e8-e7", "e6-e7: your Marshal attacks and wins.\ne8-e7: Blue attacks your Marshal; both fall. Your flag is shown."},
		{"hidden", "a6-b5 a7-a6", "a7-a6: Blue piece moves one step."},
		{"hidden", "b6-b5 a7-a6", "a7-a6: Blue takes your Major general."},
		{"hidden", "b6-b5 e7-e6", "e7-e6: Blue attacks your Marshal and falls."},
		{"hidden", "a6-b5 a7-a6 a5-a6", "a5-a6: your Bomb attacks; both fall. Blue shows its flag."},
		{"hidden", "a6-b5 a7-b8 a5-a7", "a5-a7: your Bomb goes along the railway."},
		{"hidden", "b6-b5 b7-b8 c6-d5 c7-b6", "c7-b6: Blue piece turns on the railway."},
		{"hidden", "a6-a7 " + game.Resign(game.Second), "a6-a7: your Major general falls to Blue Marshal."},
		{"open", "e6-e7", "e6-e7: your Marshal takes Blue Major general."},
		{"flip", "a7 a6", "a6: Red Major general is turned face up."},
	} {
		if got := displayAfter(t, test.rules, test.moves).Report(i18n.English); got != test.want {
			t.Errorf("%s: got %q, want %q", test.moves, got, test.want)
		}
	}
}

func TestWarningCountsDownToADraw(t *testing.T) {
	for quiet, want := range map[int]string{
		34: "", 35: "A draw in 35 moves, unless pieces collide.", 69: "A draw, unless the next move is a collision.", 70: "",
	} {
		moves := strings.Fields(strings.Repeat("a6-b5 a7-b8 b5-a6 b8-a7 ", 18))[:quiet]
		if got := displayAfter(t, "hidden", strings.Join(moves, " ")).Warning(i18n.English); got != want {
			t.Errorf("after %d quiet moves: %q", quiet, got)
		}
	}
}

// betweenPeople returns what is shown of a hidden game between two people, under the cover.
func betweenPeople(t *testing.T, moves string) *Display {
	t.Helper()
	start, _ := junqi.Two.ParseStart("hidden", opening)
	m := hosttest.New(junqi.Two.Definition(), start, nil).Client
	for move := range strings.FieldsSeq(moves) {
		m.Uncover(m.Current())
		if m.Play(move) != nil {
			t.Fatal(move, "is refused")
		}
	}
	return OfClient(m, false)
}

func TestOnlyWhatIsKnownIsNamedAmongTheFallen(t *testing.T) {
	const moves = "a6-a7 a7-a6 a5-a6 e7-e6"
	for want, seen := range map[string]*Display{
		"Major general, Bomb; Marshal, Not known":     displayAfter(t, "hidden", moves),
		"Major general, Bomb; Marshal, Major general": displayAfter(t, "open", moves),
		"Bomb, Not known; Marshal, Not known":         betweenPeople(t, moves), // all saw that the piece which fell with a marshal was none
	} {
		var armies []string
		for colour := range junqi.Colour(2) {
			armies = append(armies, seen.Fallen(i18n.English, colour))
		}
		if got := strings.Join(armies, "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUnderACoverNeitherWordsNorMotionNameAPiece(t *testing.T) {
	seen := betweenPeople(t, "a6-a7")
	if got := seen.Report(i18n.English); got != "a6-a7: Red piece falls to Blue piece." {
		t.Error(got)
	}
	motion := seen.Board(i18n.English, &Selection{}).View.Motion
	if motion.Ply != 1 || fmt.Sprint(motion.Path) != "[a6 a7]" || !motion.MoverFalls || motion.TargetFalls {
		t.Errorf("the motion is %+v", motion)
	}
	before := motion.Before()
	if drawn := fmt.Sprint(before.Pieces); strings.Contains(drawn, "kind-") || len(before.Labels) > 0 {
		t.Errorf("the motion shows %s and %v", drawn, before.Labels)
	}
}
