package table

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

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
	Told  []factsText `json:"told,omitempty"` // in the order of the moves' text, after those of the start
}

type factsText struct {
	// View leaves out each word that the view before has in the same place, but not its space.
	View        string           `json:"view"`
	Sides       []game.Side      `json:"sides"`
	ToAct       game.Seat        `json:"to-act,omitempty"`
	Out         []game.Seat      `json:"out,omitempty"`
	Result      game.Result      `json:"result,omitzero"`
	Mover       game.Seat        `json:"mover,omitempty"`
	Side        game.Side        `json:"side,omitempty"`
	Declaration game.Declaration `json:"declaration,omitempty"`
}

// String returns s as ParseSnapshot reads it.
func (s *Snapshot) String() string {
	text := snapshotText{Game: s.rules.Name, Snapshot: *s, Moves: s.History.String()}
	if s.Secrecy == game.NothingHidden {
		text.Rule, text.Start = s.rules.WriteStart(s.History.Start().State())
	} else {
		text.Told = writeFacts(s.rules, s.History)
	}
	written, _ := json.Marshal(text) // it holds only what JSON can
	return string(written)
}

func writeFacts(rules game.Definition, h *game.History) (told []factsText) {
	var before []string
	for at := range h.Start().All() {
		f := at.Facts()
		words := strings.Split(rules.WriteView(f.View), " ")
		changes := slices.Clone(words)
		for i := range min(len(words), len(before)) {
			if words[i] == before[i] {
				changes[i] = ""
			}
		}
		before = words
		told = append(told, factsText{
			strings.Join(changes, " "), f.Seating.Sides, f.Seating.ToAct, f.Seating.Out, f.Result, f.Mover, f.Side, f.Declaration,
		})
	}
	return told
}

// ParseSnapshot reads what Snapshot.String wrote for a game. Its error is a *diag.Diagnostic.
func ParseSnapshot(rules game.Definition, written string) (*Snapshot, error) {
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
	read := text.replay
	if s.Secrecy != game.NothingHidden {
		read = text.tell
	}
	history, err := read(rules)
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

func (text *snapshotText) tell(rules game.Definition) (*game.History, error) {
	var told []*game.Facts
	var before []string
	for _, f := range text.Told {
		if rules.ReadView == nil || !text.fits(f) {
			return nil, errBadSnapshot
		}
		words := strings.Split(f.View, " ")
		for i := range min(len(words), len(before)) {
			if words[i] == "" {
				words[i] = before[i]
			}
		}
		before = words
		view, err := rules.ReadView(strings.Join(words, " "))
		if err != nil {
			return nil, err
		}
		seating := game.Seating{Sides: f.Sides, ToAct: f.ToAct, Out: f.Out}
		told = append(told, &game.Facts{View: view, Seating: seating, Result: f.Result, Mover: f.Mover, Side: f.Side, Declaration: f.Declaration})
	}
	return game.HistoryFromFacts(text.Moves, told)
}

// fits reports whether some facts name only seats and sides that there are.
func (text *snapshotText) fits(f factsText) bool {
	sides := slices.Concat(f.Sides, []game.Side{f.Side, f.Result.Winner})
	seats := slices.Concat(f.Out, []game.Seat{f.ToAct, max(f.Mover, 0)})
	return len(f.Sides) == len(text.Players) && slices.Max(sides) <= game.Second && f.Mover >= game.Nobody && text.areSeats(seats...)
}
