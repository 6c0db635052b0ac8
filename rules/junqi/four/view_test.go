package four

import (
	"reflect"
	"slices"
	"testing"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/roster"
)

func codes(kinds junqi.KindSet) (text string) {
	for k := range junqi.Kinds {
		if kinds.Has(k) {
			text += k.String()
		}
	}
	return text
}

func TestWhoSeesWhichFaces(t *testing.T) {
	for mode, want := range map[Mode][Armies]int{Hidden: {0, 25, 0, 0}, Partners: {0, 25, 0, 25}, Open: {25, 25, 25, 25}} {
		var shown [Armies]int
		for _, p := range RandomStart(Rules{Mode: mode}, seeded(1)).View(Green).Pieces {
			shown[p.Army] += index(p.Shown)
		}
		if shown != want {
			t.Errorf("%s: %v", mode, shown)
		}
	}
}

func TestWhatCollisionsProve(t *testing.T) {
	// Red's colonel falls to Green's brigadier, Blue waits, and Purple's general takes the brigadier.
	const pieces, moves = "red El7 Hn9 green Dk6 Hg4 purple Bk11 Hd7 blue Hi12", "l7-k6 i12-h12 k11-k6"
	for _, test := range []struct {
		mode   Mode
		viewer Army
		want   string
	}{
		{Hidden, Red, "1239"}, // it beat what beat a colonel, which may have been a mine
		{Hidden, Green, "123"},
		{Hidden, Blue, "12345679"},
		{Hidden, Nobody, "12345679"},
		{Partners, Blue, "123"},
		{Partners, Red, "2"},
	} {
		view := after(t, place(t, test.mode, pieces), moves).View(test.viewer)
		if p, _ := view.At(point("k6")); codes(p.Kinds) != test.want {
			t.Errorf("%s: to %s it is %s, want %s", test.mode, test.viewer, codes(p.Kinds), test.want)
		}
	}
}

func TestAMarshalsFallShowsTheFlagToAll(t *testing.T) {
	s := after(t, place(t, Hidden, "red Xl7 Hn9 green Ak6 Hg4 Zh1 purple Hd7"), "l7-k6")
	for viewer := range Nobody + 1 {
		view := s.View(viewer)
		if flag, _ := view.At(point("h1")); !flag.Shown || codes(flag.Kinds) != "F" {
			t.Errorf("%s sees %+v", viewer, flag)
		}
	}
	if s.Last().ShowsFlag != [Armies]bool{Green: true} {
		t.Errorf("%+v", s.Last())
	}
}

func TestEveryViewHoldsTheTruthAndSurvivesItsText(t *testing.T) {
	for seed := range uint64(4) {
		for i, s := range brawl(t, Rules{Mode(seed % 2), seed > 1}, seed) {
			view := s.View(Army(i % 5))
			for piece, p := range view.Pieces {
				if !p.Kinds.Has(s.kinds[piece]) {
					t.Fatalf("%s rules out the truth about piece %d", &view, piece)
				}
			}
			if read, err := ParseView(view.String()); err != nil || !reflect.DeepEqual(read, view) {
				t.Fatalf("%s reads back as %s, %v", &view, &read, err)
			}
		}
	}
}

// witness searches for armies that fit a view's sets, its clashes and the number of each kind.
func witness(v *View, sets [allPieces]junqi.KindSet) (kinds [allPieces]uint8, found bool) {
	var counts [junqi.Kinds]int
	for k := range junqi.Kinds {
		counts[k] = k.Count()
	}
	for before := ([allPieces]junqi.KindSet{}); before != sets; {
		before = sets
		for _, c := range v.Clashes {
			c.narrow(v.Rules, &sets[c.Attacker], &sets[c.Defender])
		}
		for first := 0; first < allPieces; first += junqi.Army {
			army, ok := roster.Assign(sets[first:first+junqi.Army], counts)
			if !ok {
				return kinds, false
			}
			roster.Narrow(sets[first:first+junqi.Army], army)
			copy(kinds[first:], army)
		}
	}
	i := slices.IndexFunc(v.Clashes, func(c Clash) bool {
		return !c.Fits(v.Rules, junqi.Kind(kinds[c.Attacker]), junqi.Kind(kinds[c.Defender]))
	})
	if i < 0 {
		return kinds, true
	}
	piece := v.Clashes[i].Attacker
	if _, single := sets[piece].Single(); single {
		piece = v.Clashes[i].Defender
	}
	with, without := sets, sets
	with[piece] = junqi.Only(junqi.Kind(kinds[piece]))
	without[piece] &^= with[piece]
	kinds, found = witness(v, with)
	if found {
		return kinds, true
	}
	return witness(v, without)
}

// A full search rules out a few kinds that only the counts of several armies together do.
// It is too slow for every view, and the Clashes still hold what it would find.
func TestHardlyAKindIsListedThatIsImpossible(t *testing.T) {
	listed, impossible := 0, 0
	for seed := range uint64(6) {
		for states := range slices.Chunk(brawl(t, Rules{Mode: Mode(seed % 2)}, seed), 60) {
			view := states[0].View(Red)
			var sets, seen [allPieces]junqi.KindSet
			for i, p := range view.Pieces {
				sets[i] = p.Kinds
			}
			for i, p := range view.Pieces {
				for k := range junqi.Kinds {
					if !view.Stands(p) || p.Shown || !p.Kinds.Has(k) {
						continue
					}
					listed++
					if seen[i].Has(k) {
						continue
					}
					trial := sets
					trial[i] = junqi.Only(k)
					kinds, found := witness(&view, trial)
					for j, kind := range kinds[:allPieces*index(found)] {
						seen[j] |= junqi.Only(junqi.Kind(kind))
					}
					impossible += index(!found)
				}
			}
		}
	}
	t.Logf("%d of %d kinds are impossible", impossible, listed)
	if impossible*200 > listed {
		t.Fail()
	}
}

func FuzzParseView(f *testing.F) {
	view := brawl(f, Rules{}, 1)[100].View(Red)
	f.Add(view.String())
	f.Fuzz(func(t *testing.T, text string) {
		view, err := ParseView(text)
		if err != nil {
			return
		}
		for _, m := range view.Moves() {
			if view.Check(m) != nil {
				t.Fatalf("%s is listed and refused", m)
			}
		}
		if view.String() != text {
			t.Fatalf("is written as %s", &view)
		}
	})
}

func BenchmarkView(b *testing.B) {
	s := brawl(b, Rules{}, 1)[150]
	for b.Loop() {
		s.View(Red)
	}
}
