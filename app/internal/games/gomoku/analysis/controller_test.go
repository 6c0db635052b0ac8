package analysis_test

import (
	"net/url"
	"strings"
	"testing"

	"sanqi/app/internal/games/gomoku/analysis"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/saved/savedtest"
	"sanqi/rules/gomoku"
)

func TestVariationsAndCommentsAreKeptInACopy(t *testing.T) {
	played := playGame(t, "j10 k11 k9")
	v := analyse(t, played.Game())
	v.showPly(2)
	v.pick("l11 m12")
	v.wantMoves(4)
	v.Promote()
	v.SetComment("好棋 <b>]")
	v.WantText("[data-comment]", "好棋 <b>]")
	v.pick("a1")
	v.Delete()
	v.wantMoves(4)
	v.Undo()
	v.wantMoves(5)
	v.Delete()

	v = load(t)
	v.wantMoves(4)
	v.wantSGF(`;B[jj];W[ki](;B[li];W[mh]C[好棋<b>\]])(;B[kk]))`)
	v.WantAttr(`[data-action="leave"]`, "href", played.Game().Route("/gomoku/play").String())
	if moves := savedtest.Text(savedtest.Reload(t, played.Game())); moves != "j10.k11.k9" || saved.CurrentID(rules) != played.ID() {
		t.Errorf("the game has become %s, and play resumes %s", moves, saved.CurrentID(rules))
	}
}

func TestEveryVisitAndEveryTabSharesOneCopy(t *testing.T) {
	played := playGame(t, "j10")
	analyse(t, played.Game()).SetComment("first")
	v := analyse(t, played.Moves("k11").Game())
	v.SetComment("second")
	v.showPly(1)
	v.WantText("[data-comment]", "first")

	v.OpenComment()
	load(t).SetComment("third")
	v.FollowStorage()
	v.WantText("[data-comment]", "third")
	v.WantCount("dialog", 0)
	if games := savedtest.List(); len(games) != 2 {
		t.Errorf("there are %d games", len(games))
	}
}

func TestTheTabOpensTheCurrentGameAndLeadsToAnEmptyBoard(t *testing.T) {
	playGame(t, "h8 h9")
	nav.UseMemory(analysis.Path)
	v := load(t)
	v.wantMoves(2)
	for range 2 {
		v.EmptyBoard(15)
		v.FollowAddress()
		v.wantMoves(0)
		v.WantPiece("a1", ".")
		v.pick("a1")
		v.WantPiece("a1", "x")
	}
}

func TestASetUpPositionLeadsBackToItsBoard(t *testing.T) {
	position := strings.Repeat("........./", 8) + "........x o"
	v := arrive(t, "?p="+url.QueryEscape(position))
	v.pick("a1")
	v = load(t)
	v.WantPiece("a1", "o")
	if back := nav.Parse(v.Attr(`[data-action="leave"]`, "href")); back.Path != "/gomoku" || back.Get("p") != position {
		t.Errorf("it leads back to %s", back)
	}
}

func TestAPositionThatCannotBeReadLeavesAnEmptyBoard(t *testing.T) {
	v := arrive(t, "?p=nonsense")
	v.WantCount(errorNotice, 1)
	v.wantMoves(0)
}

func TestTheRuleChangesUnlessThatMakesAMoveIllegal(t *testing.T) {
	v := arrive(t, "?start=15&moves=h8.a1.i8.a3.j9.a5.j10.a15")
	v.SetRule(gomoku.Renju)
	v.WantCount(at("j8")+".forbidden", 1)
	v.pick("j8")
	v.WantContains(errorNotice, "two open threes")
	v.SetRule(gomoku.Freestyle)
	v.pick("j8")
	v.wantMoves(9)
	v.SetRule(gomoku.Renju)
	v.WantContains(errorNotice, "Move 9 (j8) is illegal")
	v.WantPiece("j8", "x")
}

func TestNoTypedMoveIsPlayedIfOneIsIllegal(t *testing.T) {
	v := arrive(t, "")
	if v.Type("H8 i9 h8 j10") {
		t.Error("all were taken")
	}
	v.wantMoves(0)
	v.WantContains(errorNotice, "already taken")
}

func TestAMoveAfterTheResultIsAVariation(t *testing.T) {
	v := arrive(t, "")
	for _, result := range []string{"B+R", "B+T"} {
		v.openRecord("(;GM[4]RE[" + result + "];B[hh];W[ig];B[ii])")
		v.WantPiece("a1", ".")
		v.pick("a1")
		v.WantPiece("a1", "o")
		load(t).wantSGF("RE[" + result + "];B[hh];W[ig];B[ii](;)(;W[ao]))")
	}
}

func TestAFileThatIsDroppedClosesEveryDialog(t *testing.T) {
	for name, open := range map[string]func(visit){
		"comment": func(v visit) { v.OpenComment() },
		"find":    func(v visit) { v.OpenFinder() },
		"label":   func(v visit) { v.OpenTool(analysis.Marking); v.pick("a1") },
	} {
		t.Run(name, func(t *testing.T) {
			v := arrive(t, renju+"h8")
			open(v)
			v.WantCount("dialog", 1)
			v.openRecord("(;GM[4];B[aa]C[theirs])")
			v.WantCount("dialog", 0)
		})
	}
}
