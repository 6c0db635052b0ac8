package explore

import (
	"fmt"
	"strings"
	"testing"

	"sanqi/app/internal/saved"
	"sanqi/app/internal/store"
	"sanqi/app/internal/study"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
)

// analyse opens the moves of an SGF game, at the end of its main line.
func analyse(t *testing.T, moves string) *study.Analysis {
	t.Helper()
	store.Use(store.Memory{})
	games, err := record.Read([]byte("(;"+moves+")"), record.Options{})
	if err != nil || games[0].Err != nil {
		t.Fatal(err, games)
	}
	g, _ := saved.Import(gomoku.Definition(), saved.File{Tree: games[0].Tree, Result: games[0].Result})
	s, _ := study.Open(g, -1, "")
	return s
}

func movesTo(at game.Position) string {
	var moves []string
	for _, p := range at.Line()[1:] {
		moves = append(moves, p.Move())
	}
	return strings.Join(moves, " ")
}

func listed(hits Hits) (list []string) {
	for _, hit := range hits.First {
		list = append(list, strings.TrimSpace(fmt.Sprint(movesTo(hit.At), " ", hit.Turned, " ", hit.Text)))
	}
	return list
}

func TestAPositionIsFoundInAnyOrderAndAnyTurn(t *testing.T) {
	s := analyse(t, "(;B[hh](;W[hg](;B[ig];W[aa])(;B[gg])(;B[ih]))(;W[ih];B[ii]C[x](;C[note])))(;B[ig];W[hg](;B[hh])(;B[];W[];B[hh]KO[]))(;AB[hh][ig]AW[hg]PL[B])")
	sought, ok := Moves(s.Study, "1. H8 2. H9 3. I9")
	const want = "[h8 h9 i9 false h8 h9 g9 true h8 i8 i7 true i9 h9 h8 false i9 h9 pass pass h8 false]"
	if got := fmt.Sprint(listed(Position(s.Study, sought, nil))); !ok || got != want {
		t.Errorf("got %s", got)
	}
	for _, text := range []string{"d4", "see d4 d5", "h8 h8", ""} {
		if _, ok := Moves(s.Study, text); ok {
			t.Errorf("%q is taken for moves", text)
		}
	}
}

func TestWordsAreFoundInCommentsNamesAndLabels(t *testing.T) {
	s := analyse(t, "B[hh]C["+strings.Repeat("İ", 30)+" Black WINS\n"+strings.Repeat("好", 70)+"](;W[hg]LB[aa:wins])(;W[ig]N[Wins])(;W[aa]C[loses])")
	want := "[h8 false …" + strings.Repeat("İ", 13) + " Black WINS " + strings.Repeat("好", 55) + "… h8 h9 false wins h8 i9 false Wins]"
	if got := fmt.Sprint(listed(Words(s.Study, "wINs", nil))); got != want {
		t.Errorf("got %s", got)
	}
}

func TestATransformGoesToTheSameStonesElsewhere(t *testing.T) {
	turn, up := Transform{Symmetry: gomoku.TurnClockwise}, Transform{Shift: game.Point{Row: 1}}
	for _, c := range []struct {
		moves      string
		transforms []Transform
		want       string // the moves on the board, the main line, and the size of the tree
	}{
		{"B[hh];W[hg]", []Transform{turn}, "h8 i8|h8 i8|3"},
		{"B[hh];W[hg]", []Transform{turn, up, up}, "h10 i10|h10 i10|4"},
		{"B[hh];W[hg]", []Transform{turn, turn, turn, turn}, "h8 h9|h8 h9|2"},
		{"B[hh](;W[hg])(;W[ih];B[aa])", []Transform{turn}, "h8 i8|h8 h9|4"},
		{"RE[B+];B[hh];W[hg]", []Transform{turn}, "h8 i8|h8 h9|3"},
		{"AB[hh];W[hg]", []Transform{up}, "So-xh9-eh8 h10|So-xh9-eh8 h10|3"},
		{"RU[RIF]OPENING[rif];B[hh];W[hg];B[ig];CHOICE[swap];W[aa];CHOICE[g7]", []Transform{turn}, "h8 i8 i7 choose-swap o15 choose-g9|h8 i8 i7 choose-swap o15 choose-g9|11"},
		{"RU[RIF]OPENING[rif];B[hh]", []Transform{up}, "So-xh9|So-xh9|2"},
		{"B[ha]", []Transform{up}, "turn.off-board h15"},
	} {
		s := analyse(t, c.moves)
		var err error
		for _, transform := range c.transforms {
			err = transform.Apply(s)
		}
		got := fmt.Sprint(movesTo(s.Current()), "|", movesTo(s.Start().MainEnd()), "|", s.Start().Size())
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.moves, got, c.want)
		}
	}
}

func TestMarksAndLabelsAreEditedAndGoAlong(t *testing.T) {
	s := analyse(t, "B[hh];W[hg]TR[aa][bb]")
	a15, b14 := game.Point{Row: 14}, game.Point{Col: 1, Row: 13}
	ToggleMark(s, record.Mark{Point: a15, Shape: "triangle"})
	ToggleMark(s, record.Mark{Point: b14, Shape: "cross"})
	s.SetLabel(s.Current(), game.Label{Point: a15, Text: "A"})
	if err := (Transform{Symmetry: gomoku.MirrorUpDown}).Apply(s); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(s.Current().Labels(), s.Current().Properties()); got != "[{a1 A}] [{MA [bn]}]" {
		t.Errorf("got %s", got)
	}
	if before := s.Current().Before(); LabelOwner(before, game.Point{Col: 7, Row: 6}) != s.Current() || LabelOwner(before, a15) != before {
		t.Error("a label on a next move is not that move's")
	}
}

func TestATurnedRecordKeepsItsCommentsAndItsResult(t *testing.T) {
	s := analyse(t, "GM[4]SZ[15]RU[Renju]RE[W+R];B[hh]C[c1];W[hg];B[jf];W[ih];B[ig]")
	for _, transform := range []Transform{{Symmetry: gomoku.TurnClockwise}, {Shift: game.Point{Row: 1}}} {
		if err := transform.Apply(s); err != nil {
			t.Fatal(err)
		}
	}
	end := s.Game().End()
	if got := movesTo(end); got != "h8 h9 j10 i8 i9 resign-1" || end.Line()[1].Comment() != "c1" || s.Game().Result().Winner != game.Second {
		t.Errorf("the main line is %s", got)
	}
	if got := movesTo(s.Current()); got != "h9 i9 j7 h8 i8" || s.Line()[1].Comment() != "c1" {
		t.Errorf("the turned line is %s, with the comment %q", got, s.Line()[1].Comment())
	}
}
