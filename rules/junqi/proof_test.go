package junqi_test

import (
	"slices"
	"testing"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/internal/roster"
)

// proved returns the codes of all that Red knows the piece from a point may be.
func proved(s junqi.State, origin string) string {
	pieces := s.View(junqi.Red).Pieces
	return pieces[slices.IndexFunc(pieces, func(p junqi.Piece) bool { return p.Origin == point(origin) })].Kinds.String()
}

func TestWhatSetUpProves(t *testing.T) {
	s := junqi.RandomStart(hiddenTwo, seeded(1))
	for origin, want := range map[string]string{"a7": "123456789", "a10": "123456789B", "a11": "123456789MB", "b12": "123456789MBF"} {
		if got := proved(s, origin); got != want {
			t.Errorf("%s: got %s, want %s", origin, got, want)
		}
	}
}

func TestWhatPlayProves(t *testing.T) {
	const base = "Zb1 Gc3 zb12 hd12 gc10 "
	for _, test := range []struct{ name, rules, pieces, moves, origin, want string }{
		{"what moves is no mine", "hidden", "ae11", "c3-c4 e11-e10", "e11", "123456789B"},
		{"only an engineer turns", "hidden", "ie11 ac11", "c3-c4 e11-d7", "e11", "9"},
		{"a straight run proves no more", "hidden", "ie11 ac11", "c3-c4 e11-e2", "e11", "123456789B"},
		{"it beat a colonel", "hidden", "Ea6 ca7 ac11", "a6-a7", "a7", "1234"},
		{"it beat a marshal", "hidden", "Aa6 ma11 ac11", "a6-a11", "a11", "M"},
		{"it fell to a colonel", "hidden", "Ea6 ha7 ac11", "a6-a7", "a7", "6789"},
		{"it fell with a colonel", "hidden", "Ea6 xa7 ac11", "a6-a7", "a7", "5B"},
		{"so may a mine, by the house rule", "hidden-mines-fall", "Ea6 xa11 ac11", "a6-a11", "a11", "5MB"},
		{"it fell with a marshal, and no flag was shown", "hidden", "Aa6 xa7 ac11", "a6-a7", "a7", "B"},
		{"it was bombed, and the flag was shown", "hidden", "Xa6 aa7", "a6-a7", "a7", "1"},
		{"the flag is shown", "hidden", "Xa6 aa7", "a6-a7", "b12", "F"},
		{"there is one marshal, so the other is the general", "hidden", "Ba6 Ce6 aa7 be7", "a6-a7 c10-c9 e6-e7", "e7", "2"},
		{"one headquarters was wrong", "hidden", "Id11 ac11", "d11-d12", "b12", "F"},
	} {
		if got := proved(play(t, start(t, test.rules, base+test.pieces), test.moves), test.origin); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestWhatCollisionsBetweenOthersProve(t *testing.T) {
	// junqi.Red's colonel falls to junqi.Green's brigadier, junqi.Blue waits, and junqi.Purple's general takes the brigadier.
	const pieces, moves = "red El7 Hn9 green Dk6 Hg4 purple Bk11 Hd7 blue Hi12", "l7-k6 i12-h12 k11-k6"
	for _, test := range []struct {
		mode   junqi.Mode
		viewer junqi.Colour
		want   string
	}{
		{junqi.Hidden, junqi.Red, "123"}, // it beat what beat a colonel
		{junqi.Hidden, junqi.Green, "123"},
		{junqi.Hidden, junqi.Blue, "1234567"},
		{junqi.Hidden, junqi.Nobody, "1234567"},
		{junqi.Partners, junqi.Blue, "123"},
		{junqi.Partners, junqi.Red, "2"},
	} {
		view := play(t, startFour(t, test.mode, pieces), moves).View(test.viewer)
		if p, _ := view.At(point("k6")); p.Kinds.String() != test.want {
			t.Errorf("%s: to %s it is %s, want %s", test.mode, test.viewer, p.Kinds.String(), test.want)
		}
	}
}

// fitting searches, in the plainest way, for armies that fit some sets, a view's clashes and the number of each kind.
func fitting(v *junqi.View, sets []junqi.KindSet) (kinds []uint8, found bool) {
	sets = slices.Clone(sets)
	for before := []junqi.KindSet(nil); !slices.Equal(before, sets); {
		before, kinds = slices.Clone(sets), nil
		for _, c := range v.Clashes {
			var attackers, defenders junqi.KindSet
			for attacker := range sets[c.Attacker].All() {
				for defender := range sets[c.Defender].All() {
					if c.Fits(v.Rules.Fight(attacker, defender)) {
						attackers, defenders = attackers|junqi.Only(attacker), defenders|junqi.Only(defender)
					}
				}
			}
			sets[c.Attacker], sets[c.Defender] = attackers, defenders
		}
		for army := range slices.Chunk(sets, junqi.ArmySize) {
			assigned, ok := roster.Assign(army, junqi.Counts())
			if !ok {
				return nil, false
			}
			roster.Narrow(army, assigned)
			kinds = append(kinds, assigned...)
		}
	}
	i := slices.IndexFunc(v.Clashes, func(c junqi.Clash) bool {
		return !c.Fits(v.Rules.Fight(junqi.Kind(kinds[c.Attacker]), junqi.Kind(kinds[c.Defender])))
	})
	if i < 0 {
		return kinds, true
	}
	piece := v.Clashes[i].Attacker
	all, guess := sets[piece], junqi.Only(junqi.Kind(kinds[piece]))
	sets[piece] = guess
	if kinds, found := fitting(v, sets); found {
		return kinds, true
	}
	sets[piece] = all &^ guess
	return fitting(v, sets)
}

func TestEveryKindThatIsListedIsPossible(t *testing.T) {
	listed := 0
	for seed, rules := range []junqi.Rules{hiddenTwo, four(junqi.Hidden), four(junqi.Partners), minesFall(four(junqi.Hidden))} {
		states, _ := randomGame(t, rules, seed)
		for some := range slices.Chunk(states, 40) {
			for _, viewer := range []junqi.Colour{junqi.Red, junqi.Nobody} {
				listed += checkPossible(t, some[0].View(viewer))
			}
		}
	}
	if listed < 6544 {
		t.Errorf("only %d kinds were tried", listed)
	}
}

// checkPossible returns the number of kinds that a view lists.
func checkPossible(t *testing.T, view junqi.View) (listed int) {
	t.Helper()
	var sets []junqi.KindSet
	for _, p := range view.Pieces {
		sets = append(sets, p.Kinds)
	}
	seen := make([]junqi.KindSet, len(sets))
	for piece, all := range sets {
		for kind := range all.All() {
			listed++
			if seen[piece].Has(kind) {
				continue
			}
			trial := slices.Clone(sets)
			trial[piece] = junqi.Only(kind)
			kinds, found := fitting(&view, trial)
			if !found {
				t.Fatalf("piece %d cannot be %s in %s", piece, kind, view)
			}
			for other, k := range kinds {
				seen[other] |= junqi.Only(junqi.Kind(k))
			}
		}
	}
	return listed
}

// BenchmarkViews reports the time for one army's view of every position of a game.
func BenchmarkViews(b *testing.B) {
	rules := four(junqi.Hidden)
	_, moves := randomGame(b, rules, 1)
	for b.Loop() {
		s := junqi.RandomStart(rules, seeded(1))
		for _, move := range moves {
			s = play(b, s, move)
			s.View(junqi.Red)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(moves)), "µs/view")
}
