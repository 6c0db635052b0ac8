package analysis_test

import (
	"strings"
	"testing"

	"sanqi/app/internal/games/gomoku/analysis"
	"sanqi/app/internal/slow/slowtest"
)

// transposed reaches one position by two lines, of which the second has a comment.
const transposed = renju + "h8.h9.i9.B2.i8.i9.C5aW9.B2.h9.H"

func TestAPositionIsMarkedAndTurned(t *testing.T) {
	v := arrive(t, transposed)
	v.OpenTool(analysis.Marking)
	v.pick("i9")
	v.SetLabel("<A>")
	v.SetLabel("a second tap")
	v.WantContains(at("i9")+".next", "<A")
	v.ChoosePen("square")
	v.pick("c3")
	v.WantCount(at("c3")+".shape-square", 1)

	v.TransformBy("flip")
	v.TransformBy("up")
	v.WantPiece("h8", "o")
	v.WantCount(at("c14")+".shape-square", 1)
	v.TransformBy("down")
	v.TransformBy("flip")
	v.WantCount(at("i9")+".next", 1)
}

func TestAPositionIsFoundInAnotherLine(t *testing.T) {
	v := arrive(t, transposed)
	v.showPly(3)
	v.OpenFinder()
	v.FindElsewhere()
	v.WantCount("[data-hit]", 1)
	v.WantContains(`[data-hit="1"]`, "h8 i8 i9")
	v.ShowHit(v.Hits()[0])
	v.WantText("[data-comment]", "好")
	v.WantCount("dialog", 0)
}

const smallBook = "h8.h9.i9.C5aW9.B2.i9.i7"

func TestACommentInABookIsFoundAndChanged(t *testing.T) {
	v := arrive(t, "")
	v.openBook(smallBook)
	v.find("好")
	v.ShowHit(v.Hits()[0])
	v.WantText("[data-comment]", "好")
	v.SetComment("mine")

	v = load(t)
	v.WantText("[data-comment]", "mine")
	v.showPly(0)
	v.WantContains(".tree .here", "+5")
	v.WantCount(".next-main", 1)
}

func TestMovesThatAreTriedInABookStayOutOfItUntilTheyAreAdded(t *testing.T) {
	for piece, kept := range map[string]bool{".": false, "x": true} {
		v := arrive(t, "")
		v.openBook(smallBook)
		v.showPly(0)
		v.pick("a1")
		v.WantContains(`[data-notice="info"]`, "only being tried")
		if kept {
			v.KeepTrial()
			v.WantCount(`[data-action="keep-trial"]`, 0)
		}
		load(t).WantPiece("a1", piece)
	}
}

func TestWhatWasFoundAmongTriedMovesGoesWithThem(t *testing.T) {
	v := arrive(t, "")
	v.openBook(smallBook)
	v.showPly(0)
	v.pick("a1 b3")
	v.find("a1 b3")
	v.ShowHit(v.Hits()[0])
	v.showPly(0)
	v.pick("h8")
	v.OpenFinder()
	for _, hit := range v.Hits() {
		v.ShowHit(hit)
		t.Errorf("it offers %s", hit.At.Move())
	}
}

func TestASearchThatIsStoppedFindsNothingAndCanBeRepeated(t *testing.T) {
	v := arrive(t, renju)
	v.openBook("h8.CeA" + strings.Repeat(".i9.CeA.B1", 2000))
	user := slowtest.Watch(t)
	user.Stops = true
	v.find("x")
	v.WantCount("[data-found], [data-hit]", 0)
	user.Stops = false
	v.find("x")
	v.WantAttr("[data-found]", "data-found", "2001")
	v.ShowHit(v.Hits()[99])
	v.wantMoves(2)
}
