package records

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/study"
	"sanqi/rules/gomoku"
	"sanqi/rules/table"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/record"
)

func TestAFileLosesNothingByBeingStored(t *testing.T) {
	store.Use(store.Memory{})
	games, err := record.Read([]byte(`(;GM[4]SZ[13]GN[练习]PB[b]PW[w]EV[club]DT[2026-01-02]RE[W+]AB[aa];W[gg]C[why](;B[hh]LB[cc:x])(;B[ff]))`), record.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s, err := toStudy(games[0])
	if err != nil {
		t.Fatal(err)
	}
	s.Keep()
	s, err = saved.Open(gomoku.Definition(), s.ID())
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fileOf(s, record.SGF), converted(games[0], record.SGF); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := statedResult(s), "The record ends here. Its result: White wins."; !strings.Contains(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	err = hosttest.At(s).Play("b2")
	s = reopened(t, s)
	if err != nil || !s.StatedResult().Over || fileOf(s, record.Pos) != converted(games[0], record.Pos) {
		t.Errorf("a move after the end should leave the main line and its result: %v", err)
	}
}

var gomokuPage = &page.Game{Look: page.Look{Side: look.Side}, Computer: page.Computer{Levels: []string{"gomoku-level.1", "gomoku-level.2"}}}

func fileOf(g *saved.Game, format record.Format) string {
	return converted(toRecord(i18n.English, gomokuPage, g), format)
}

// statedResult returns the markup that tells the result of a file at its last move.
func statedResult(g *saved.Game) string {
	return app.HTMLString(screen.StatedResult(page.Visit{L: i18n.English, Game: gomokuPage}, g, g.End()))
}

// stored imports a record, and opens it again from the store.
func stored(t *testing.T, sgf string) *saved.Game {
	t.Helper()
	store.Use(store.Memory{})
	games, err := record.Read([]byte(sgf), record.Options{})
	if err != nil {
		t.Fatal(err)
	}
	m, err := toStudy(games[0])
	if err != nil {
		t.Fatal(err)
	}
	m.Keep()
	return reopened(t, m)
}

func reopened(t *testing.T, m *saved.Game) *saved.Game {
	t.Helper()
	m, err := saved.Open(gomoku.Definition(), m.ID())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// exported returns the SGF of a game on one line, from after its size.
func exported(m *saved.Game) string {
	_, text, _ := strings.Cut(strings.ReplaceAll(fileOf(m, record.SGF), "\n", ""), "SZ[15]")
	return text
}

func TestEditsKeepWhatTheyDoNotChange(t *testing.T) {
	const (
		head  = "GN[Old]RU[Soosyrv-8]RE[W+F]BR[3d];B[hh]TR[hh]BL[9]"
		other = "(;AB[aa]PL[W]XY[1];W[ba])"
		foul  = "RU[Renju]RE[W+F];B[gh];W[aa];B[fh];W[ca];B[hg];W[ea];B[hf];W[ga]"
		whole = head + "(;W[ig])" + other + ")"
	)
	variation := func(s *study.Analysis) { s.Show(s.Current().Variations()[1]) }
	rule := func(s *study.Analysis, rule gomoku.Rule) {
		start, _ := gomoku.NewState(gomoku.NewBoard(15), game.First, rule)
		_ = s.ChangeStart(start)
		s.Game().Keep()
	}
	for name, c := range map[string]struct {
		sgf  string
		edit func(*study.Analysis)
		want string
	}{
		"a comment":             {whole, func(s *study.Analysis) { s.SetComment("ok") }, head + "(;W[ig]C[ok])" + other + ")"},
		"a name":                {whole, func(s *study.Analysis) { _ = saved.Rename(s.Game().ID(), "New") }, strings.Replace(whole, "Old", "New", 1)},
		"a move after the end":  {whole, func(s *study.Analysis) { _ = s.Add("a1") }, head + "(;W[ig](;)(;B[ao]))" + other + ")"},
		"a move after a set-up": {whole, func(s *study.Analysis) { variation(s); _ = s.Add("a1") }, head + "(;W[ig])(;AB[aa]PL[W]XY[1](;W[ba])(;W[ao])))"},
		"promoting":             {whole, func(s *study.Analysis) { variation(s); s.Promote() }, strings.Replace(head, "RE[W+F]", "", 1) + other + "(;W[ig]))"},
		"deleting":              {whole, func(s *study.Analysis) { s.Delete() }, strings.Replace(head, "RE[W+F]", "", 1) + ";AB[aa]PL[W]XY[1];W[ba])"},
		"restoring":             {whole, func(s *study.Analysis) { s.Delete(); s.Undo() }, whole},
		"a rule":                {whole, func(s *study.Analysis) { rule(s, gomoku.Standard) }, "RU[Standard]" + strings.Replace(whole, "RU[Soosyrv-8]", "", 1)},
		"a rule and back":       {whole, func(s *study.Analysis) { rule(s, gomoku.Standard); rule(s, gomoku.Renju) }, whole},

		"after no result":     {"RU[Renju]RE[Void];B[hh])", func(s *study.Analysis) { _ = s.Add("a1") }, "RU[Renju]RE[Void];B[hh](;)(;W[ao]))"},
		"after a resignation": {"RU[Renju]RE[B+R];B[hh])", func(s *study.Analysis) { _ = s.Add("a1") }, "RU[Renju]RE[B+R];B[hh](;)(;W[ao]))"},
		"no resignation":      {"RU[Renju]RE[B+Resign];B[hh])", func(s *study.Analysis) { s.Delete() }, "RU[Renju];B[hh])"},
		"a forbidden end":     {foul + ";B[hh])", func(s *study.Analysis) { s.Game().Keep() }, foul + ";B[hh])"},
		"beside that":         {foul + ";B[hh])", func(s *study.Analysis) { _ = s.Add("a1") }, foul + "(;B[hh])(;B[ao]))"},
	} {
		s, _ := study.Open(stored(t, "(;"+c.sgf), -1, "")
		c.edit(s)
		m := reopened(t, s.Game())
		linked, err := saved.FromRoute(gomoku.Definition(), nav.Parse(m.Link("/").String()))
		if err != nil {
			t.Fatal(name, err)
		}
		for _, m := range []*saved.Game{m, linked, stored(t, fileOf(m, record.SGF))} {
			if got := exported(m); got != c.want {
				t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
			}
		}
	}
}

func TestAReviewCoversTheLastRunOfMoves(t *testing.T) {
	for sgf, want := range map[string]string{
		"(;B[hh];PL[W];W[ig])":           "[ h8 i9]",
		"(;B[hh];AB[aa];W[ig];B[ii])":    "[So-xa15 i9 i7]",
		"(;RE[B+R];B[hh];AB[aa];AE[hh])": "[ h8]",
		"(;RE[B+R];B[hh];AB[aa];W[ig])":  "[So-xa15 i9 resign-2]",
		"(;(;AB[aa])(;AW[aa]))":          "[]",
	} {
		var moves []string
		for _, at := range stored(t, sgf).ReviewedLine() {
			moves = append(moves, at.Move())
		}
		if got := fmt.Sprint(moves); got != want {
			t.Errorf("%s: got %s, want %s", sgf, got, want)
		}
	}
}

func TestAnExportNamesThePlayersAndTheDate(t *testing.T) {
	for want, players := range map[string]table.Players{
		"PB[Player]PW[Sanqi level 2 (" + gomokuPage.LevelName(i18n.English, 2) + ")]": table.Against(2, 2, 0),
		"PB[Player 1]PW[White side]": {{}, {Name: "White side"}},
	} {
		store.Use(store.Memory{})
		s := hosttest.New(gomoku.Definition(), gomoku.NewGame(15, gomoku.Freestyle, gomoku.FreeOpening), players)
		err := s.Play("h8")
		sgf := fileOf(s.Host.Game(), record.SGF)
		if err != nil || !strings.Contains(sgf, want) || !regexp.MustCompile(`DT\[20\d\d-\d\d-\d\d\]`).MatchString(sgf) {
			t.Errorf("got %s, want %s and a date: %v", sgf, want, err)
		}
	}
}

func TestAnExportJustAfterUndoEndsWhereTheGameStands(t *testing.T) {
	s := playedHere(t, "15", table.TimeControl{}, "h8", "i9", "g7", "f6")
	err := s.Undo()
	s.Show(s.Current().Before())
	if pos, sgf := fileOf(s.Host.Game(), record.Pos), exported(s.Host.Game()); err != nil || pos != "h8i9g7\n" || !strings.HasSuffix(sgf, ";B[gi](;)(;W[fj]))") {
		t.Errorf("got %q and %s: %v", pos, sgf, err)
	}
}

func converted(r record.Record, format record.Format) string {
	file, _, _ := record.Convert(r, format, nil)
	return file
}
