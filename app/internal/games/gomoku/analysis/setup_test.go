package analysis_test

import (
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/analysis"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/screen"
	"sanqi/rules/game"
)

func TestAPositionIsSetUpAsOneMove(t *testing.T) {
	v := arrive(t, renju+"h8.h9")
	v.OpenTool(analysis.SettingUp)
	v.pick("a1 a2 a2")
	v.ChooseBrush("o")
	v.pick("a1 b1")
	v.ChooseBrush(".")
	v.pick("h8 c3")
	v.SetTurn(game.Second)
	v.wantSGF(";B[hh];W[hg];AB[an]AW[ao][bo]AE[hh]PL[W])")
	v.Undo()
	v.WantContains(".status", "Black to move")

	v = load(t)
	v.WantPiece("a1", "o")
	v.OpenTool(analysis.SettingUp)
	v.ChooseBrush("auto")
	v.pick("j10")
	v.WantPiece("j10", "x")
	v.wantMoves(4)
}

func TestASetUpThatIsErasedAgainLeavesNothing(t *testing.T) {
	for _, isBook := range []bool{false, true} {
		v := arrive(t, renju+"h8.h9")
		if isBook {
			v.openBook("h8.h9")
			v.showPly(2)
		}
		v.OpenTool(analysis.SettingUp)
		v.pick("a1 a2")
		v.wantMoves(3)
		if v.Study().IsTrial() != isBook {
			t.Errorf("in a book: %v, but only tried: %v", isBook, !isBook)
		}
		v.ChooseBrush(".")
		v.pick("a1 a2")
		v.wantMoves(2)
		v.wantSGF(";B[hh];W[hg])")
	}
}

func TestASetUpWithTwoFivesIsRefused(t *testing.T) {
	v := arrive(t, renju)
	v.OpenTool(analysis.SettingUp)
	v.pick("a1 a2 a3 a4 a5")
	v.ChooseBrush("o")
	v.pick("c1 c2 c3 c4 c5")
	v.WantCount(errorNotice, 1)
	v.WantPiece("c4", "o")
	v.WantPiece("c5", ".")
}

func TestNobodyPassesDuringAnOpening(t *testing.T) {
	arrive(t, renju+"h8").WantCount(`[data-action="pass"]:not([aria-disabled="true"])`, 1)
	arrive(t, "?rule=renju.rif&start=15&moves=h8").WantCount(`[data-action="pass"][aria-disabled="true"]`, 1)
}

func TestMovesAreTypedAsPeopleWriteThem(t *testing.T) {
	for _, text := range []string{"h8i9i7", "H8 I9 I7", "1. h8 2. i9 3. i7", "h8,i9，i7。", " 1.h8 i9 2.i7 "} {
		v := arrive(t, renju)
		if !v.Type(text) {
			t.Errorf("%q is refused", text)
		}
		v.wantSGF(";B[hh];W[ig];B[ii])")
	}
	v := arrive(t, "?rule=renju.yamaguchi&start=15")
	if !v.Type("h8h9i8 2, swap i9 g7j8 j8") {
		t.Error("an opening is refused")
	}
	v.WantPiece("j8", "x")
	for _, text := range []string{"h8h8", "hello", "12", "h8 z99"} {
		v := arrive(t, renju)
		if v.Type(text) {
			t.Errorf("%q is taken", text)
		}
		v.WantCount(errorNotice, 1)
	}
}

func TestAnOfferOfTheSameShapeIsRefusedButAStoredOneShown(t *testing.T) {
	const offered = "?rule=renju.rif&start=15&moves=h8.h9.i8.choose-stay.i9.choose-g7"
	v := arrive(t, offered)
	v.pick("j7")
	v.WantContains(errorNotice, "same shape as g7")
	if v.Type("j7") {
		t.Error("it can be typed")
	}
	v = arrive(t, offered+".choose-j7.j7")
	v.WantPiece("j7", "x")
	v.WantCount(errorNotice, 0)
}

func TestARecordsPlayersAreShownByTheirColours(t *testing.T) {
	v := arrive(t, "")
	start, err := rules.ReadStart("standard.swap", "15")
	savedtest.Check(t, err)
	tree, err := game.ParseTree(start, "h8.h9.i9.choose-swap.j10")
	savedtest.Check(t, err)
	v.openFile(saved.File{Tree: tree, Names: []string{"Began", "<Swapped>"}, Event: "Cup", Date: "2026-05-01", Result: game.Result{Over: true, Winner: game.Second}})
	v.WantText(".facts dd:nth-child(2)", "<Swapped>")
	v.WantText(".facts dd:nth-child(4)", "Began")
	v.WantText(`[data-fact="event"]`, "Cup")
	v.WantText(`[data-fact="date"]`, "2026-05-01")
	v.WantContains(`[data-fact="result"]`, "White wins")
	if got := screen.Opponents(i18n.English, v.Study().Game()); got != screen.Versus(i18n.English, []string{"<Swapped>", "Began"}) {
		t.Errorf("it is listed as %q", got)
	}
	arrive(t, renju+"h8").WantCount(".facts", 0)
	v = arrive(t, "?start=15&rule=renju")
	v.Type("pass pass")
	v.WantCount(".facts", 0)
}
