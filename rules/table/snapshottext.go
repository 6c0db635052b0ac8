package table

import (
	"encoding/json"
	"errors"
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// snapshotText is a Snapshot as JSON. A game without secrets has its start, and is
// replayed by the reader. One with secrets has the facts of each position instead.
type snapshotText struct {
	Game string `json:"game"`
	Snapshot
	Moves string `json:"moves"`

	Rule  string      `json:"rule,omitempty"`
	Start string      `json:"start,omitempty"`
	Told  []factsText `json:"told,omitempty"`
}

// String returns all of s, as ParseSnapshot reads it.
func (s *Snapshot) String() string { return s.Without(nil) }

// Without is like String, for a reader who has an earlier snapshot of the same seat and game. It leaves
// out the positions that are Known to that one, and keeps only their moves and times.
func (s *Snapshot) Without(known []string) string {
	text := snapshotText{Game: s.rules.Name, Snapshot: *s, Moves: s.History.String()}
	if s.Secrecy == game.NothingHidden {
		text.Rule, text.Start = s.rules.WriteStart(s.History.Start().State())
	} else {
		text.Told = s.writeFacts(known)
	}
	written, _ := json.Marshal(text) // it holds only what JSON can
	return string(written)
}

// ParseSnapshot reads what Snapshot.String wrote for a game. It takes what Without has left out from an
// earlier snapshot, which may be nil. Its error is a *diag.Diagnostic.
func ParseSnapshot(rules game.Definition, written string, earlier *Snapshot) (*Snapshot, error) {
	var text snapshotText
	err := json.Unmarshal([]byte(written), &text)
	if err != nil || text.Game != rules.Name {
		return nil, errBadSnapshot
	}
	s := &text.Snapshot
	s.rules = rules
	if !s.namesOnlyItsSeats() {
		return nil, errBadSnapshot
	}
	var history *game.History
	if s.Secrecy == game.NothingHidden {
		history, err = text.replay(rules)
	} else {
		history, err = text.readFacts(earlier)
	}
	if err != nil {
		return nil, errors.Join(errBadSnapshot, err)
	}
	s.show(history)
	return s, nil
}

var errBadSnapshot = diag.New("table.bad-snapshot")

func (s *Snapshot) namesOnlyItsSeats() bool {
	seats := len(s.Players)
	named := slices.Concat(s.SettingUp, s.SeesAs, []game.Seat{max(s.Seat, 0)})
	if q := s.Request; q != nil {
		named = append(append(named, max(q.By, 0)), q.Awaited...)
	}
	return s.Seat >= game.Nobody && s.areSeats(named...) && len(s.SeesAs) == seats && len(s.GoesOnWithout) == seats && len(s.Oldest) == seats
}

func (s *Snapshot) areSeats(seats ...game.Seat) bool {
	return slices.Min(seats) >= 0 && int(slices.Max(seats)) < len(s.Players)
}

func (text *snapshotText) replay(rules game.Definition) (*game.History, error) {
	start, err := rules.ReadStart(text.Rule, text.Start)
	if err != nil {
		return nil, err
	}
	tree, err := game.ParseTree(start, text.Moves)
	if err != nil {
		return nil, err
	}
	if len(rules.Seating(start).Sides) != len(text.Players) || rules.Hides(tree) != game.NothingHidden {
		return nil, errBadSnapshot
	}
	return rules.History(tree, text.Seat), nil
}
