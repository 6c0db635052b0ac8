package table

import (
	"time"

	"sanqi/rules/game"
)

// A Snapshot is all that one seat may know and do at one version of a table. It never changes.
// While the game has secrets it holds no State, but only the seat's view of each position.
type Snapshot struct {
	Seat game.Seat `json:"seat"` // or game.Nobody, who sees what every seat sees
	Record

	// Secrecy says what is hidden now. The end of the game shows everything.
	Secrecy game.Secrecy `json:"secrecy,omitempty"`
	// SeesAs holds, by seat, the first seat from which that has no secrets.
	SeesAs []game.Seat `json:"sees-as"`
	// GoesOnWithout says, by seat, whether the game would go on if that seat resigned.
	GoesOnWithout []bool `json:"goes-on-without"`

	// History has every move that was made. Those that were taken back are among them.
	History *game.History `json:"-"`
	// Now is where the game stands, which is on the main line.
	Now game.Position `json:"-"`

	rules game.Definition
	told  map[string]toldFacts // by the name of the position; nil unless the snapshot was read from a text
}

// Snapshot returns what a seat, or game.Nobody, may know now.
func (t *Table) Snapshot(seat game.Seat) *Snapshot {
	s := &Snapshot{Seat: seat, Record: t.record.clone(), Secrecy: t.rules.Hides(t.tree), rules: t.rules}
	for _, other := range t.seats() {
		s.SeesAs = append(s.SeesAs, t.seesAs(other))
		s.GoesOnWithout = append(s.GoesOnWithout, t.goesOnWithout(other))
	}
	if q := s.Request; q != nil && q.By != seat && t.hidesAnything() {
		q.Move = "" // it tells of a piece, and may never be made
	}
	if t.histories[seat] == nil {
		t.histories[seat] = t.historyFor(seat)
	}
	s.show(t.histories[seat])
	return s
}

// show gives the snapshot its history.
func (s *Snapshot) show(h *game.History) {
	s.History, s.Now = h, h.Start().MainEnd()
	for range min(s.Undone, s.Now.Ply()) {
		s.Now = s.Now.Before()
	}
}

func (t *Table) seesAs(seat game.Seat) game.Seat {
	if t.rules.Secrecy(t.state()) != game.HiddenBySeat {
		return 0
	}
	for first := range seat {
		if t.rules.SeeAlike != nil && t.rules.SeeAlike(t.state(), first, seat) {
			return first
		}
	}
	return seat
}

// goesOnWithout counts the seats, and does not try the move, whose result could tell a secret.
func (t *Table) goesOnWithout(seat game.Seat) bool {
	seating := t.seating()
	partners := without(t.seats(), seat)
	for _, out := range seating.Out {
		partners = without(partners, out)
	}
	for _, partner := range partners {
		if seating.Sides[partner] == seating.Sides[seat] {
			return t.rules.Resignation != nil
		}
	}
	return false
}

func (t *Table) historyFor(seat game.Seat) *game.History {
	if !t.hidesAnything() {
		return t.rules.History(t.tree.Copy(), seat)
	}
	if t.facts[seat] == nil {
		t.facts[seat] = map[*game.Node]*game.Facts{}
	}
	whole, known := t.rules.History(t.tree, seat), t.facts[seat]
	var told []*game.Facts
	for n := range t.tree.Root().All() {
		if known[n] == nil {
			known[n] = whole.Of(n).Facts()
		}
		told = append(told, known[n])
	}
	h, err := game.HistoryFromFacts(t.tree.String(), told)
	if err != nil {
		panic("table: a tree does not read its own text: " + err.Error())
	}
	return h
}

// Command returns a command of the snapshot's seat that answers it.
func (s *Snapshot) Command(kind Kind) Command {
	return Command{Kind: kind, Seat: s.Seat, Version: s.Version}
}

// IsOver reports whether the game has ended. Nothing changes it any more.
func (s *Snapshot) IsOver() bool { return s.Now.Result().Over }

// IsPlaying reports whether the game has begun, and has not ended.
func (s *Snapshot) IsPlaying() bool { return len(s.SettingUp) == 0 && !s.IsOver() }

// ToAct returns the seat for whose move the game waits, or game.Nobody.
func (s *Snapshot) ToAct() game.Seat {
	if !s.IsPlaying() {
		return game.Nobody
	}
	return s.Now.Seating().ToAct
}

// TimeLeft returns what a seat's clock shows at some time, or 0 without clocks.
func (s *Snapshot) TimeLeft(seat game.Seat, now time.Time) time.Duration {
	return s.Clocks.left(s.Now.Ply(), s.ToAct(), seat, now)
}

// KeepsSecrets reports whether some seats know different things from each other.
func (s *Snapshot) KeepsSecrets(seats []game.Seat) bool {
	for _, seat := range seats {
		if s.SeesAs[seat] != s.SeesAs[seats[0]] {
			return s.Secrecy == game.HiddenBySeat
		}
	}
	return false
}
