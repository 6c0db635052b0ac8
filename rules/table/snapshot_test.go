package table_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/table"
)

// playAtRandom calls check after each few commands of a game, and at its end.
func playAtRandom(t testing.TB, m mode, seed uint64, check func(*sitting)) {
	t.Helper()
	random := seeded(seed)
	s := sitAt(t, m.rules, m.start(random), timed)
	for step := 0; s.public().IsPlaying(); step++ {
		c := s.randomCommand(random)
		if step >= 50 {
			c = table.Command{Kind: table.Resign, Seat: s.public().ToAct()}
		}
		if step%10 == 0 || s.public().Request != nil && step%3 == 0 {
			check(s)
		}
		s.now = s.now.Add(time.Second)
		_ = s.try(c) // one that is refused is as good a step
	}
	check(s)
}

func TestASnapshotIsReadBackEqual(t *testing.T) {
	for _, m := range modes {
		t.Run(m.name, func(t *testing.T) {
			for seed := range uint64(3) {
				playAtRandom(t, m, seed, func(s *sitting) {
					for _, seat := range s.viewers() {
						checkReadBack(t, m.rules, s.Snapshot(seat))
					}
				})
			}
		})
	}
}

// describe writes every field, and does not tell an empty list from none.
func describe(r table.Record) string {
	request := r.Request
	r.Request = nil
	return fmt.Sprintf("%+v %+v", r, request)
}

func checkReadBack(t *testing.T, rules game.Definition, s *table.Snapshot) {
	read, err := table.ParseSnapshot(rules, s.String(), nil)
	if err != nil {
		t.Fatalf("seat %d at %s: %v", s.Seat, s.History, err)
	}
	if read.String() != s.String() || read.Seat != s.Seat || describe(read.Record) != describe(s.Record) || !read.Now.SameMoves(s.Now) {
		t.Fatalf("seat %d: %+v came back as %+v", s.Seat, s.Record, read.Record)
	}
	positions := slices.Collect(read.History.Start().All())
	for i, at := range slices.Collect(s.History.Start().All()) {
		if !reflect.DeepEqual(positions[i].Facts(), at.Facts()) {
			t.Fatalf("seat %d after %q:\n%+v came back as\n%+v", s.Seat, at.Move(), at.Facts(), positions[i].Facts())
		}
	}
}

// holds reports whether a value of some type can be reached from v.
func holds(v reflect.Value, wanted reflect.Type, visited map[uintptr]bool) (found bool) {
	if !v.IsValid() || v.Type() == wanted {
		return v.IsValid()
	}
	switch v.Kind() {
	case reflect.Pointer:
		if visited[v.Pointer()] {
			return false
		}
		visited[v.Pointer()] = true
		return holds(v.Elem(), wanted, visited)
	case reflect.Interface:
		return holds(v.Elem(), wanted, visited)
	case reflect.Struct:
		for _, field := range v.Fields() {
			found = found || holds(field, wanted, visited)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			found = found || holds(v.Index(i), wanted, visited)
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			found = found || holds(key, wanted, visited) || holds(value, wanted, visited)
		}
	}
	return found
}

func TestASnapshotHoldsAStateOnlyWhenNothingIsHidden(t *testing.T) {
	for _, m := range modes {
		playAtRandom(t, m, 1, func(s *sitting) {
			start := s.Tree().Root().State()
			isOpen := m.rules.Secrecy(start) == game.NothingHidden || s.public().IsOver()
			for _, seat := range s.viewers() {
				seen := s.Snapshot(seat)
				if holds(reflect.ValueOf(seen), reflect.TypeOf(start), map[uintptr]bool{}) != isOpen || (seen.Now.State() != nil) != isOpen {
					t.Fatalf("%s, seat %d at %s: want a State: %v", m.name, seat, seen.History, isOpen)
				}
			}
		})
	}
}

func TestASnapshotNeverChanges(t *testing.T) {
	for _, m := range modes {
		texts := map[*table.Snapshot]string{}
		playAtRandom(t, m, 2, func(s *sitting) {
			seen := s.Snapshot(0)
			texts[seen] = seen.String()
		})
		for seen, text := range texts {
			if seen.String() != text {
				t.Errorf("%s: version %d has changed", m.name, seen.Version)
			}
		}
	}
}

// twinStart returns a start that differs in nothing that seat 0 can know.
func twinStart(t *testing.T, m mode, start game.State) game.State {
	if s, ok := start.(junqi.State); ok && s.Rules().Mode == junqi.Flip {
		deal := s.Position()
		deal.Tokens[0], deal.Tokens[1] = deal.Tokens[1], deal.Tokens[0]
		twin, _ := junqi.Start(s.Rules(), deal)
		return twin
	}
	layout, _ := start.(junqi.State).Position().Layout(start.(junqi.State).Seats()[1])
	twin, err := m.rules.Deploy(start, 1, layout.Mirror().String())
	if err != nil {
		t.Fatal(err)
	}
	return twin
}

func TestTwinTablesTellASeatTheSameWhileItsViewsAreEqual(t *testing.T) {
	for _, m := range []mode{junqiMode(junqi.Hidden), junqiMode(junqi.Flip), fourMode(junqi.Hidden), fourMode(junqi.Partners)} {
		compared := 0
		for seed := range uint64(10) {
			compared += compareTwins(t, m, seed)
		}
		if compared < 50 {
			t.Errorf("%s: only %d versions were compared", m.name, compared)
		}
	}
}

func compareTwins(t *testing.T, m mode, seed uint64) (compared int) {
	random := seeded(seed)
	start := m.start(random)
	a, b := sitAt(t, m.rules, start, timed), sitAt(t, m.rules, twinStart(t, m, start), timed)
	for ; compared < 20 && a.public().IsPlaying(); compared++ {
		for _, seat := range []game.Seat{game.Nobody, 0} {
			if a.Snapshot(seat).String() != b.Snapshot(seat).String() {
				t.Fatalf("%s, seed %d: seat %d can tell the tables apart at %s", m.name, seed, seat, a.Tree())
			}
		}
		c := a.randomCommand(random)
		errA, errB := a.try(c), b.try(c)
		if (errA == nil) != (errB == nil) && c.Seat == 0 {
			t.Fatalf("%s, seed %d: %+v gives %v and %v", m.name, seed, c, errA, errB)
		}
		viewA, viewB := m.rules.View(a.Tree().Current().State(), 0), m.rules.View(b.Tree().Current().State(), 0)
		if !reflect.DeepEqual(viewA, viewB) {
			break
		}
	}
	return compared
}

func TestPartnersSeeAlike(t *testing.T) {
	for m, want := range map[junqi.Mode][]game.Seat{junqi.Hidden: {0, 1, 2, 3}, junqi.Partners: {0, 1, 0, 1}, junqi.Open: {0, 0, 0, 0}} {
		s := sitAt(t, junqi.Four.Definition(), junqi.RandomStart(junqi.Rules{Board: junqi.Four, Mode: m}, seeded(1)), table.Record{}).public()
		if !slices.Equal(s.SeesAs, want) || s.KeepsSecrets([]game.Seat{0, 2}) != (m == junqi.Hidden) {
			t.Errorf("%s: got %v", m, s.SeesAs)
		}
	}
}

func TestASnapshotOfAnotherGameIsRefused(t *testing.T) {
	if _, err := table.ParseSnapshot(modes[0].rules, sit(t, open, timed).public().String(), nil); err == nil {
		t.Error("it was read")
	}
}

func FuzzParseSnapshot(f *testing.F) {
	for i, m := range modes {
		s := sitAt(f, m.rules, m.start(seeded(1)), timed)
		s.play(s.boldMove(seeded(1))).askBack(0, 0)
		f.Add(uint8(i), s.Snapshot(0).String())
	}
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		rules := modes[int(i)%len(modes)].rules
		s, err := table.ParseSnapshot(rules, text, nil)
		if err != nil {
			return
		}
		for at := range s.History.Start().All() {
			if seating := at.Facts().Seating; len(seating.Sides) != len(s.Players) {
				t.Fatalf("%+v for %d players", seating, len(s.Players))
			}
		}
		if left := s.TimeLeft(s.Seat, time.Time{}); left < 0 {
			t.Errorf("%v are left", left)
		}
		if again, err := table.ParseSnapshot(rules, s.String(), nil); err != nil || again.String() != s.String() {
			t.Errorf("%s does not come back: %v", s, err)
		}
	})
}

func TestASnapshotNeedTellOnlyThePositionsThatAreNew(t *testing.T) {
	m, random := fourMode(junqi.Hidden), seeded(1)
	s := sitAt(t, m.rules, m.start(random), table.Record{})
	var read *table.Snapshot
	var known []string
	for ply := range 60 {
		whole := s.Snapshot(0)
		text := whole.Without(known)
		next, err := table.ParseSnapshot(m.rules, text, read)
		if err != nil || next.String() != whole.String() || strings.Count(text, `"view"`) != 1 {
			t.Fatalf("at move %d, %s gives %v", ply, text, err)
		}
		if _, err := table.ParseSnapshot(m.rules, text, nil); ply > 0 && err == nil {
			t.Fatalf("move %d is read without those before it", ply)
		}
		read, known = next, next.Known()
		moves := s.Tree().Current().State().Moves()
		if err := s.try(table.Command{Kind: table.Move, Seat: whole.ToAct(), Text: moves[random.IntN(len(moves))]}); err != nil {
			t.Fatal(err)
		}
	}
}
