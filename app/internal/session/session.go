// Package session is the mid-end between a game's rules and its screens. For
// every game it owns the move tree, undo, saving and links, and it loads a
// game by replaying it.
package session

import (
	"math/rand/v2"
	"strings"
	"time"
	"unicode"

	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// Saved is the stored form of a game; docs/saving.md specifies it.
type Saved struct {
	Setup
	Moves string `json:"moves"` // as game.Tree writes them

	Name     string            `json:"name,omitempty"`
	Players  [2]string         `json:"players,omitzero"`
	Level    int               `json:"level,omitempty"`    // the computer's, from 1; 0 when people play both sides
	Computer game.Side         `json:"computer,omitempty"` // the side that it plays
	Seed     uint32            `json:"seed,omitempty"`     // varies the computer's play from game to game
	Record   bool              `json:"record,omitempty"`   // it came from elsewhere, so its main line stays as it is
	Extra    map[string]string `json:"extra,omitempty"`    // whatever one game's screens keep beside the moves
}

// Games is the kind of document that holds a game.
var Games = store.Kind[Saved]{Name: "game"}

// A Session is an open game. Change Tree or Saved freely, then call Save.
type Session struct {
	*Saved
	Tree *game.Tree
	// Copied is set when a save found that another tab had changed the game,
	// so that this one went on as a copy.
	Copied bool

	doc *store.Doc[Saved]
}

// New opens a game that is not stored until its first Save. If one of its moves
// is illegal it returns the game up to that move as well as the error.
func New(saved Saved) (*Session, error) {
	saved.Seed = rand.Uint32()
	return replay(&store.Doc[Saved]{Data: saved})
}

// Open loads a stored game.
func Open(id string) (*Session, error) {
	doc, err := Games.Load(id)
	if err != nil {
		return nil, err
	}
	s, err := replay(doc)
	if err != nil {
		return nil, diag.New("session.damaged", err)
	}
	return s, nil
}

func replay(doc *store.Doc[Saved]) (*Session, error) {
	start, err := doc.Data.State()
	if err != nil {
		return nil, err
	}
	doc.Data.Level, doc.Data.Computer = max(doc.Data.Level, 0), min(doc.Data.Computer, game.Second)
	tree, err := game.ParseTree(start, doc.Data.Moves)
	return &Session{Saved: &doc.Data, Tree: tree, doc: doc}, err
}

// ID returns the name under which the game is stored, or "" if it is not.
func (s *Session) ID() string { return s.doc.ID }

// Updated returns the time of the last save.
func (s *Session) Updated() time.Time { return s.doc.Updated }

// Stale reports whether the stored game has changed behind this session.
func (s *Session) Stale() bool { return Games.Stale(s.doc) }

// Save stores the game and makes it the one that its play screen resumes.
func (s *Session) Save() {
	s.Keep()
	if InProgress(s.Game) != s.ID() {
		inProgress(s.Game).Set(s.ID())
	}
}

// Keep stores the game, and leaves the one in progress as it is.
func (s *Session) Keep() {
	s.Moves = s.Tree.String()
	if Games.Save(s.doc) {
		s.Copied = true
	}
}

// Rename names a stored game, without making it the game in progress.
func Rename(id, name string) error {
	doc, err := Games.Load(id)
	if err == nil {
		doc.Data.Name = name
		Games.Save(doc)
	}
	return err
}

func inProgress(gameName string) store.Setting { return store.Setting("current." + gameName) }

// InProgress returns the ID of the game that was played last, or "".
func InProgress(gameName string) string { return inProgress(gameName).Get() }

// Node returns the move that is on the board.
func (s *Session) Node() *game.Node { return s.Tree.Current() }

// End returns the last move of the branch that is on the board.
func (s *Session) End() *game.Node {
	line := s.Tree.Line()
	return line[len(line)-1]
}

// Story returns the root and the moves that count as the game: a record's main
// line, wherever one has wandered in it, and otherwise the branch on the board.
func (s *Session) Story() []*game.Node {
	if s.Record {
		return s.Tree.MainLine()
	}
	return s.Tree.Line()
}

// Play makes a move and saves it. A move that replaces one taken back becomes
// the main line, and the old one a variation. A record keeps its main line,
// until somebody plays on from the end of that.
func (s *Session) Play(move string) error {
	playsOn := s.Node() == s.Tree.MainEnd()
	if err := s.Tree.Play(move); err != nil {
		return err
	}
	s.Record = s.Record && !playsOn
	if !s.Record {
		s.Tree.Promote(s.Node())
	}
	s.Save()
	return nil
}

// Goto shows another move. That is worth remembering, but not worth storing a
// game that was only looked at, nor copying one that another tab has changed.
func (s *Session) Goto(n *game.Node) {
	if s.Tree.Goto(n) && s.ID() != "" && !s.Stale() {
		s.Moves = s.Tree.String()
		Games.Save(s.doc)
	}
}

// ComputerPlays reports whether a side is the computer's.
func (s *Session) ComputerPlays(side game.Side) bool { return s.Level > 0 && side == s.Computer }

// ComputersTurn reports whether the game on the board waits for the computer.
func (s *Session) ComputersTurn() bool {
	return !s.Node().Result().Over && s.ComputerPlays(s.Node().State().Turn())
}

// UndoTarget returns the position before a person's last move, or nil.
func (s *Session) UndoTarget() *game.Node {
	for n := s.Node(); n.Parent() != nil; n = n.Parent() {
		if !s.ComputerPlays(n.Side()) {
			return n.Parent()
		}
	}
	return nil
}

// MoveSeed returns the seed for the computer's move in the position on the board.
func (s *Session) MoveSeed() uint64 { return uint64(s.Seed)<<16 + uint64(s.Node().Ply()) }

// FileName returns a name for a file that holds the game.
func (s *Session) FileName(extension string) string {
	name := strings.Join(strings.FieldsFunc(s.Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	if name == "" {
		name = s.Game + "-" + time.Now().Format("20060102-1504")
	}
	return name + "." + extension
}
