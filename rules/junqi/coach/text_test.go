package coach

import (
	"reflect"
	"slices"
	"testing"

	"sanqi/rules/junqi"
)

func TestAnEstimateSaysNeverAndAlwaysOnlyOfWhatIsProved(t *testing.T) {
	view := position(t, junqi.Hidden, "Bc6 ac7 ga10").View(junqi.Red)
	text := scoring(nil).believing("c7", junqi.Bomb, 1).Estimate(&view)
	of := func(at string) [junqi.Kinds]int {
		all, err := ParseEstimate(text, slices.IndexFunc(view.Pieces, func(p junqi.Piece) bool { return p.At.String() == at }))
		if err != nil {
			t.Fatal(err)
		}
		return all
	}
	if own, other := of("c6"), of("c7"); own[junqi.General] != 100 || other[junqi.Bomb] != 99 || other[junqi.Major] != 1 || other[junqi.Flag] != 0 {
		t.Errorf("%v and %v", own, other)
	}
	if _, err := ParseEstimate(text, len(view.Pieces)); err == nil {
		t.Error("a piece too many is read")
	}
}

func FuzzParseReview(f *testing.F) {
	f.Add("100 500 400\nmistake 1 0 0 30 50 a6-b5 flees c7 1 1 60\nloss 1 1 0 0 0 a1")
	f.Add("0\nloss 0")
	f.Fuzz(func(t *testing.T, text string) {
		review, err := ParseReview(text)
		if err != nil {
			return
		}
		if again, err := ParseReview(review.String()); err != nil || !reflect.DeepEqual(again, review) {
			t.Errorf("%q is written as %q: %v", text, review, err)
		}
		for _, p := range review.Points {
			if p.Ply >= len(review.Chances) || p.Reason.Sentence() == nil {
				t.Errorf("%q has a point past its end", text)
			}
		}
	})
}
