// Package explore looks through a Gomoku game with its variations, which may be a book of
// millions of moves, and turns its positions. It draws nothing.
package explore

import (
	"slices"
	"strings"
	"unicode/utf8"

	"sanqi/app/internal/study"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/record"
	"sanqi/rules/progress"
)

// mostHits is how many places a search lists.
const mostHits = 100

// A Hit is a place that a search has found.
type Hit struct {
	At     game.Position
	Turned bool   // its stones are those that were sought only when turned or mirrored
	Text   string // the part of its words that was found
}

// Hits are the first places that a search has found, and the number of all of them.
type Hits struct {
	First []Hit
	Count int
}

func (h *Hits) add(hit Hit) {
	h.Count++
	if len(h.First) < mostHits {
		hit.At = hit.At.Kept()
		h.First = append(h.First, hit)
	}
}

func stateOf(at game.Position) gomoku.State { return at.View().(gomoku.State) }

// Position finds where some stones stand with the same side to move, in whatever
// order they were played and however the board is turned. It leaves a line as soon
// as that has a stone too many, so it misses a set-up that takes that stone away again.
func Position(s *study.Study, sought gomoku.State, report progress.Func) (hits Hits) {
	var forms [gomoku.Symmetries]gomoku.Board
	b := sought.Board()
	for symmetry := range gomoku.Symmetries {
		forms[symmetry] = b.Transformed(symmetry)
	}
	var line []prospect // for each position from the start to the last
	leadsThere := func(next game.Position) bool { return line[next.Ply()-1].allows(next.Move()) }
	for at := range s.Start().Walk(report, leadsThere) {
		state := stateOf(at)
		here := state.Board()
		isMove := at.Move() != game.NoMove && !game.IsChoice(at.Move()) && !at.Declared()
		if i := slices.Index(forms[:], here); i >= 0 && state.Turn() == sought.Turn() && isMove {
			hits.add(Hit{At: at, Turned: i > 0})
		}
		line = append(line[:at.Ply()], prospect{formsWith(forms[:], &here), gomoku.StoneOf(state.Turn())})
	}
	return hits
}

// A prospect is what may still come of a position.
type prospect struct {
	forms []*gomoku.Board // those of the sought position that have all its stones
	stone gomoku.Stone    // of the side to move
}

// allows reports whether one of the forms may follow a move.
func (p prospect) allows(move string) bool {
	point, isStone := game.ParsePoint(move)
	fits := func(form *gomoku.Board) bool { return !isStone || form.Contains(point) && form.At(point) == p.stone }
	return game.IsSetUp(move) || slices.ContainsFunc(p.forms, fits)
}

// formsWith returns those that have every stone of a board.
func formsWith(forms []gomoku.Board, b *gomoku.Board) (fitting []*gomoku.Board) {
	for i := range forms {
		fitting = append(fitting, &forms[i])
	}
	for p, stone := range b.All() {
		if stone != gomoku.Empty {
			fitting = slices.DeleteFunc(fitting, func(form *gomoku.Board) bool { return form.At(p) != stone })
		}
	}
	return fitting
}

// Words finds a text in the comments, names and labels, whatever its capitals.
func Words(s *study.Study, text string, report progress.Func) (hits Hits) {
	text = strings.ToLower(text)
	for at := range s.Start().Walk(report, nil) {
		if at.HasNotes() && strings.Contains(strings.ToLower(wordsOf(at)), text) {
			hits.add(Hit{At: at})
		}
	}
	for i, hit := range hits.First {
		hits.First[i].Text = around(wordsOf(hit.At), text)
	}
	return hits
}

func wordsOf(at game.Position) string {
	said := append(make([]string, 0, 4), at.Comment())
	if len(at.Properties()) > 0 {
		said = append(said, record.Caption(at.Properties()))
	}
	for _, label := range at.Labels() {
		said = append(said, label.Text)
	}
	return strings.Join(said, "\n")
}

// around returns the words about the first place of a text, which has no capitals.
func around(said, text string) string {
	const before, length = 20, 80
	start, _, _ := strings.Cut(strings.ToLower(said), text) // which has as many characters, if not as many bytes
	skip := max(utf8.RuneCountInString(start)-before, 0)
	var b strings.Builder
	if skip > 0 {
		b.WriteString("…")
	}
	count := 0
	for _, r := range said {
		count++
		if count > skip+length {
			b.WriteString("…")
			break
		} else if count > skip {
			b.WriteRune(r)
		}
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

// Moves returns the position that a text of two or more moves leads to on an empty
// board like that of a game. It reports false for any other text.
func Moves(s *study.Study, text string) (gomoku.State, bool) {
	start := stateOf(s.Start())
	b := start.Board()
	games, err := record.Read([]byte(text), record.Options{Size: b.Size(), Rule: new(start.Rule())})
	if err != nil || games[0].Err != nil || record.FormatOf(text) != record.Pos || games[0].Tree.MainEnd().Number() < 2 {
		return gomoku.State{}, false
	}
	return games[0].Tree.MainEnd().State().(gomoku.State), true
}
