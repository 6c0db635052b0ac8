package table

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/game"
)

// This file writes and reads the positions of a game with secrets. What a seat knows of a position never
// changes, so each is named by the moves that lead to it, and need be told only once.

// factsText is what a seat knows of one position.
type factsText struct {
	Name string `json:"at"`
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

// toldFacts are those of a position that has been read, with their text.
type toldFacts struct {
	facts *game.Facts
	text  factsText
}

// A namedPosition is one of a history's positions, with a name that any history of the same game gives it.
type namedPosition struct {
	game.Position
	name   string
	before int // the place of the position before it in the same list, or -1
}

// namedPositions returns every position, each after the one before it.
func namedPositions(h *game.History) (all []namedPosition) {
	places := map[game.Position]int{}
	for at := range h.Start().All() {
		p := namedPosition{at, "start", -1}
		if at.Ply() > 0 {
			p.before = places[at.Before()]
			sum := fnv.New64a()
			sum.Write([]byte(all[p.before].name + "." + at.Move()))
			p.name = strconv.FormatUint(sum.Sum64(), 36)
		}
		places[at] = len(all)
		all = append(all, p)
	}
	return all
}

// Known names the last position of each line, for Without. It is nil if the game has no secrets.
func (s *Snapshot) Known() (names []string) {
	if s.Secrecy == game.NothingHidden {
		return nil
	}
	all := namedPositions(s.History)
	for i, p := range all {
		if i+1 == len(all) || all[i+1].before != i {
			names = append(names, p.name)
		}
	}
	return names
}

func (s *Snapshot) writeFacts(known []string) (told []factsText) {
	all := namedPositions(s.History)
	isKnown := make([]bool, len(all))
	for i, p := range slices.Backward(all) {
		isKnown[i] = isKnown[i] || slices.Contains(known, p.name)
		if isKnown[i] && p.before >= 0 {
			isKnown[p.before] = true
		}
	}
	for i, p := range all {
		if read, ok := s.told[p.name]; ok && !isKnown[i] {
			told = append(told, read.text)
		} else if !isKnown[i] {
			told = append(told, s.factsText(p))
		}
	}
	return told
}

func (s *Snapshot) factsText(p namedPosition) factsText {
	f := p.Facts()
	words := s.words(f.View)
	if p.Ply() > 0 {
		before := s.words(p.Before().View())
		for i := range min(len(words), len(before)) {
			if words[i] == before[i] {
				words[i] = ""
			}
		}
	}
	return factsText{p.name, strings.Join(words, " "), f.Seating.Sides, f.Seating.ToAct, f.Seating.Out, f.Result, f.Mover, f.Side, f.Declaration}
}

func (s *Snapshot) words(view game.View) []string { return strings.Split(s.rules.WriteView(view), " ") }

func (text *snapshotText) readFacts(earlier *Snapshot) (*game.History, error) {
	tree, err := game.ParseTree(game.NoRules, text.Moves)
	if err != nil || text.rules.ReadView == nil {
		return nil, errBadSnapshot
	}
	fresh := map[string]factsText{}
	for _, f := range text.Told {
		fresh[f.Name] = f
	}
	text.told = map[string]toldFacts{}
	var facts []*game.Facts
	for _, p := range namedPositions(game.Definition{Secrecy: game.NoSecrets}.History(tree, game.Nobody)) {
		told, ok := earlier.toldOf(p.name)
		switch {
		case ok:
		case p.before < 0:
			told, err = text.readPosition(fresh[p.name], nil)
		default:
			told, err = text.readPosition(fresh[p.name], facts[p.before])
		}
		if err != nil || !text.fits(told.text) {
			return nil, errBadSnapshot
		}
		text.told[p.name] = told
		facts = append(facts, told.facts)
	}
	return game.HistoryFromFacts(text.Moves, facts)
}

// toldOf returns a position that has been read. There is none if s is nil.
func (s *Snapshot) toldOf(name string) (told toldFacts, ok bool) {
	if s != nil {
		told, ok = s.told[name]
	}
	return told, ok
}

// readPosition is given the facts of the position before, unless this is the start.
func (text *snapshotText) readPosition(f factsText, before *game.Facts) (toldFacts, error) {
	words := strings.Split(f.View, " ")
	if before != nil {
		for i, word := range text.words(before.View) {
			if i < len(words) && words[i] == "" {
				words[i] = word
			}
		}
	}
	view, err := text.rules.ReadView(strings.Join(words, " "))
	seating := game.Seating{Sides: f.Sides, ToAct: f.ToAct, Out: f.Out}
	return toldFacts{&game.Facts{View: view, Seating: seating, Result: f.Result, Mover: f.Mover, Side: f.Side, Declaration: f.Declaration}, f}, err
}

// fits reports whether some facts name only seats and sides that there are.
func (text *snapshotText) fits(f factsText) bool {
	sides := slices.Concat(f.Sides, []game.Side{f.Side, f.Result.Winner})
	seats := slices.Concat(f.Out, []game.Seat{f.ToAct, max(f.Mover, 0)})
	return len(f.Sides) == len(text.Players) && slices.Max(sides) <= game.Second && f.Mover >= game.Nobody && text.areSeats(seats...)
}
