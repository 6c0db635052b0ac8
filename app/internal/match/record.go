package match

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"sanqi/rules/game"
)

// A Record is a game as a file holds it.
type Record struct {
	Tree        *game.Tree
	Name        string
	Players     []string // their names, by seat
	Event, Date string
	Result      game.Result // as the file states it, which the moves may stop short of
	Clock       TimeControl // with which it was played
}

// recordKeys are the keys of Extra that belong to the game and not to a seat.
var recordKeys = []string{clockKey, "event", "date", "result", "reason", "result-at", "result-position", "result-points"}

// statedResults are the values of the key "result".
var statedResults = []string{game.First: "first", game.Second: "second", statedDraw: "draw"}

const statedDraw = 2

// Import returns a match that is not stored yet, with a tree of its own.
func Import(rules game.Definition, r Record) (*Match, error) {
	tree, err := asBook(r.Tree)
	if err != nil {
		return nil, err
	}
	doc := New(rules, tree.Root().State()).doc
	data := &doc.Data
	data.Moves, data.Name, data.Record = tree.Changes(), r.Name, true
	data.setNames(r.Players)
	data.setExtra("event", r.Event)
	data.setExtra("date", r.Date)
	data.setExtra(clockKey, r.Clock.String())
	if end := r.Tree.MainEnd().LastChange(); r.Result.Over && !end.Result().Over {
		data.setExtra("result", ResultName(r.Result))
		data.setExtra("reason", r.Result.Reason)
		data.setExtra("result-at", strconv.Itoa(end.Ply()))
		var points []string
		for _, p := range r.Result.Points {
			points = append(points, p.String())
		}
		data.setExtra("result-points", strings.Join(points, " "))
	}
	return replay(rules, doc, tree.Book())
}

// Export returns the game with a tree of its own, unless it has secrets.
func (m *Match) Export() (Record, error) {
	if m.HasSecrets() {
		return Record{}, ErrNotAllowed
	}
	tree, err := m.tree.Clone(m.tree.Root().State())
	return Record{
		Tree: tree, Name: m.Name(), Players: m.Names(),
		Event: m.doc.Data.Extra["event"], Date: m.doc.Data.Extra["date"], Result: m.StatedResult(), Clock: m.PlayedWith(),
	}, err
}

// CopyOfLine returns a match that is not stored, at its start, with only the line that is on the board.
// A game that is over may have other branches that are not, and whose secrets still hold.
func (m *Match) CopyOfLine() (*Match, error) {
	if m.HasSecrets() {
		return nil, ErrNotAllowed
	}
	tree := game.NewTree(m.tree.Root().State())
	for _, n := range m.tree.Line()[1:] {
		if n.IsBlank() {
			continue
		}
		if err := tree.Play(n.Move()); err != nil {
			return nil, err
		}
	}
	tree.Rewind()
	return Import(m.rules, Record{Tree: tree, Players: m.Names()})
}

// ResultName is how addresses and hooks name the result of a finished game:
// "first", "second" or "draw".
func ResultName(r game.Result) string {
	if r.Drawn {
		return statedResults[statedDraw]
	}
	return statedResults[r.Winner]
}

// StatedResult returns the result that the game's file gave, unless its main
// line now ends elsewhere.
func (m *Match) StatedResult() game.Result {
	extra := m.doc.Data.Extra
	i := slices.Index(statedResults, extra["result"])
	if i < 0 {
		return game.Result{}
	}
	end, position := m.tree.MainEnd().LastChange(), extra["result-position"]
	if extra["result-at"] != strconv.Itoa(end.Ply()) || position != "" && position != checksum(end.State().String()) {
		return game.Result{}
	}
	result := game.Result{Over: true, Drawn: i == statedDraw, Winner: game.Side(i % 2), Reason: extra["reason"]}
	for name := range strings.FieldsSeq(extra["result-points"]) {
		if p, ok := game.ParsePoint(name); ok {
			result.Points = append(result.Points, p)
		}
	}
	return result
}

// pinResult ties the StatedResult to its position, before an edit can put another
// line of the same length in its place.
func (m *Match) pinResult() {
	if m.StatedResult().Over {
		m.doc.Data.setExtra("result-position", checksum(m.tree.MainEnd().State().String()))
	}
}

// checksum returns a short word that tells texts apart.
func checksum(text string) string {
	sum := fnv.New32a()
	sum.Write([]byte(text))
	return strconv.FormatUint(uint64(sum.Sum32()), 36)
}

// IsRecord reports whether the game came from a file or a link.
func (m *Match) IsRecord() bool { return m.doc.Data.Record }

// Name returns the user's name for the game, or "".
func (m *Match) Name() string { return m.doc.Data.Name }

// Names returns the name of each seat's player, or "" for one who has none.
func (m *Match) Names() []string {
	names := make([]string, len(m.players))
	copy(names, m.doc.Data.Names)
	return names
}

// FileName returns a name for a file that holds the game.
func (m *Match) FileName(extension string) string {
	name := strings.Join(strings.FieldsFunc(m.Name(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	if name == "" {
		name = m.Game() + "-" + time.Now().Format("20060102-1504")
	}
	return name + "." + extension
}
