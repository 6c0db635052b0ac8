// Package saved keeps games, played ones and studies alike: their document, their links, the
// list of them and what they count as. docs/maintaining/storage.md#a-game specifies the document.
//
// Whatever reads a game may wait for storage. Writing one does not, unless it says so.
package saved

import (
	"hash/fnv"
	"strconv"

	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// document is the stored form of a game.
type document struct {
	Game  string `json:"game"`
	Rule  string `json:"rule,omitempty"`
	Start string `json:"start"`
	Moves string `json:"moves"`          // as game.Tree writes them
	Book  string `json:"book,omitempty"` // the ID of the book to which Moves are the changes

	bookText string // the text of that book, once attachBook has set it

	Name  string `json:"name,omitempty"`
	Named int64  `json:"named,omitempty"` // when the user last changed it, in Unix milliseconds

	Event string `json:"event,omitempty"`
	Date  string `json:"date,omitempty"` // on which it was played
	// PlayedWith is the time control of a record, whose clocks do not run here.
	PlayedWith table.TimeControl `json:"played-with,omitzero"`
	// Result is the one that a record gave. In a game that was played on from there, it holds only for the analysis.
	Result statedResult `json:"result,omitzero"`

	Table played   `json:"table,omitzero"`
	Study *studied `json:"study,omitempty"` // nil in a game that is played
}

// played is what only a game at a table has.
type played struct {
	table.Record
	Seed       uint32            `json:"seed,omitempty"`        // varies the computer's play from game to game
	FirstMoves []string          `json:"first-moves,omitempty"` // those chosen before play began
	Guesses    map[string]string `json:"guesses,omitempty"`     // by the name that the game gives a seat
	Elsewhere  bool              `json:"elsewhere,omitempty"`   // some of its moves came from a file or a link
	OwnSeat    string            `json:"own-seat,omitempty"`    // the user's, in a game between devices
}

// studied is what only a study has.
type studied struct {
	Names []string   `json:"names,omitempty"` // by seat
	Help  table.Help `json:"help,omitempty"`  // that its players had
	// Taken is, in the analysis of a played game, a checksum of the moves last taken from that.
	Taken string `json:"taken,omitempty"`
	// Before holds the checksums of the trees from which its latest runs of edits began.
	Before []string `json:"before,omitempty"`
}

var documents = store.Kind[document]{Name: "game", Migrations: []store.Migration{toVersion2}}.
	WithBriefs(keepMainLine).WithMerge(merge).WithTexts(books, document.attachedBook)

// findRules is set by Use.
var findRules func(name string) (game.Definition, bool)

// Use says how to find the rules of a stored game. Call it before anything is listed or imported.
func Use(find func(name string) (game.Definition, bool)) { findRules = find }

// parse replays the moves. Without its book, a game has only its main line and its changes.
func (d *document) parse(start game.State, book *game.Book) (*game.Tree, error) {
	if d.Book == "" && book == nil {
		return game.ParseTree(start, d.Moves)
	}
	return game.ParseChanges(start, book, d.Moves)
}

// checksum returns a short word that tells texts apart. Stored games depend on it.
func checksum(text string) string { return strconv.FormatUint(uint64(sum32(text)), 36) }

func sum32(text string) uint32 {
	sum := fnv.New32a()
	sum.Write([]byte(text))
	return sum.Sum32()
}
