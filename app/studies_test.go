package app

import (
	"maps"
	"strings"
	"testing"

	"sanqi/app/internal/host/hosttest"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/study"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/record"
	"sanqi/rules/table"
)

// resignedRecord returns the way to read a record with a comment and a resignation.
func resignedRecord(t *testing.T) func() saved.File {
	return func() saved.File {
		records, err := record.Read([]byte("(;GM[4]SZ[15]RU[Renju]RE[W+R];B[hh]C[c1];W[hg];B[jf];W[ih];B[ig])"), record.Options{})
		savedtest.Check(t, err)
		return saved.File{Tree: records[0].Tree, Result: records[0].Result}
	}
}

func smallBook(t *testing.T) func() saved.File {
	return func() saved.File {
		start, err := fiveInARow.ReadStart("renju", "15")
		savedtest.Check(t, err)
		book, err := game.NewBook("h8.h9.i9.j9.k9.B4.i9.i7", nil)
		savedtest.Check(t, err)
		return saved.File{Tree: book.Tree(start)}
	}
}

func analysisOf(t *testing.T, g *saved.Game) *study.Analysis {
	t.Helper()
	a, err := study.Open(g, -1, "")
	savedtest.Check(t, err)
	return a
}

func restate(t *testing.T, a *study.Analysis, moves string) {
	t.Helper()
	var steps []study.Step
	for move := range strings.FieldsSeq(moves) {
		steps = append(steps, study.Step{Move: move})
	}
	savedtest.Check(t, a.Restate(steps))
}

func TestAStudyKeepsItsRecordWhenItIsTurnedOrShifted(t *testing.T) {
	savedtest.Device(fiveInARow)
	g := savedtest.Keep(t, fiveInARow, resignedRecord(t)())
	original := savedtest.Text(g)
	a := analysisOf(t, g)
	for _, moves := range []string{"h8 i8 j6 h7 i7", "i8 i9 k10 j8 j9"} {
		restate(t, a, moves)
		kept := savedtest.Reload(t, g)
		end := kept.End()
		if hosttest.Line(end) != "h8 h9 j10 i8 i9 resign-1" || end.Line()[1].Comment() != "c1" || kept.Result().Winner != game.Second {
			t.Errorf("the record has become %s", savedtest.Text(kept))
		}
		if hosttest.Line(kept.Current()) != moves {
			t.Errorf("it shows %s", hosttest.Line(kept.Current()))
		}
	}
	a.Undo()
	if got := savedtest.Text(savedtest.Reload(t, g)); got != original {
		t.Errorf("undone, it is %s", got)
	}
}

func TestAStudyKeepsItsRecordWhenAPositionIsLookedUpInABook(t *testing.T) {
	savedtest.Device(fiveInARow)
	g := savedtest.Keep(t, fiveInARow, smallBook(t)())
	before := savedtest.Backup(t)
	a := analysisOf(t, g)
	a.ShowPly(0)
	for _, move := range []string{"h8", "h9", "g7", "f6"} {
		savedtest.Check(t, a.Play(move))
	}
	restate(t, a, "h8 i8 g9 f10")
	if !a.IsTrial() || a.CanUndo() || string(savedtest.Backup(t)) != string(before) {
		t.Errorf("the book has become %s", savedtest.Text(savedtest.Reload(t, g)))
	}
}

func TestAStudyKeepsItsRecordAndLeavesPlayAlone(t *testing.T) {
	memory := savedtest.Device(fiveInARow)
	won := beginGomoku(t, againstLevel1, blackWins).Game()
	current := beginGomoku(t, table.Record{}, "h8").Game()
	before := maps.Clone(memory)
	link := savedtest.Follow(t, fiveInARow, won.Link("/"))
	for _, g := range []*saved.Game{won, link, savedtest.Keep(t, fiveInARow, resignedRecord(t)())} {
		a := analysisOf(t, g)
		a.ShowPly(2)
		savedtest.Check(t, a.Play("c3"))
		a.Promote()
		a.SetComment("mine")
		a.Delete()
		a.Undo()
	}
	for key, text := range before {
		if memory[key] != text {
			t.Errorf("%s has become %s", key, memory[key])
		}
	}
	if saved.CurrentID(fiveInARow) != current.ID() {
		t.Error("another game is resumed")
	}
	wantScores(t, plainWin)
}
