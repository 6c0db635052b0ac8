package saved

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Game is an open document, which need not be stored yet. Anyone may read it, and sees
// only what every seat may. A host writes a played one, and an analysis writes a study.
type Game struct {
	rules game.Definition
	doc   *store.Doc[document]
	tree  *game.Tree // its cursor is the move that is looked at

	history *game.History
	origin  origin // until it is stored
	copied  bool
	isHeld  bool // by a table between devices
	// isEdited says that a study has been edited since it was opened or shared.
	isEdited bool
}

// unsaved returns a game that is not stored, and takes a tree for its own.
func unsaved(rules game.Definition, tree *game.Tree, data document) *Game {
	g := &Game{rules: rules, doc: &store.Doc[document]{Data: data}}
	g.plant(tree)
	return g
}

// plant gives the game another tree.
func (g *Game) plant(tree *game.Tree) {
	data := &g.doc.Data
	g.tree, g.history = tree, g.rules.History(tree, game.Nobody)
	data.Game, data.Moves = g.rules.Name, tree.Changes()
	data.Rule, data.Start = g.rules.WriteStart(tree.Root().State())
}

// Open loads a stored game by replaying it, at the move that was last looked at.
func Open(rules game.Definition, id string) (*Game, error) {
	takeInBookmarks()
	g, err := load(rules, id)
	if err == nil {
		g.restoreCursor()
	}
	return g, err
}

// OpenAtEnd is Open without the move that was last looked at.
func OpenAtEnd(rules game.Definition, id string) (*Game, error) { return load(rules, id) }

func load(rules game.Definition, id string) (*Game, error) {
	doc, err := documents.Load(id)
	if err != nil {
		return nil, err
	}
	return openWhole(rules, doc)
}

func openWhole(rules game.Definition, doc *store.Doc[document]) (*Game, error) {
	book, err := loadBook(doc.Data.Book)
	if err != nil {
		return nil, err
	}
	return open(rules, doc, book)
}

func open(rules game.Definition, doc *store.Doc[document], book *game.Book) (*Game, error) {
	if doc.Data.Game != rules.Name {
		return nil, diag.New("saved.other-game", doc.Data.Game)
	}
	g, err := replay(rules, doc, book)
	if err != nil {
		return nil, diag.New("saved.damaged", err)
	}
	return g, nil
}

// replay returns, with the error of an illegal move, the game up to that move.
func replay(rules game.Definition, doc *store.Doc[document], book *game.Book) (*Game, error) {
	start, err := rules.ReadStart(doc.Data.Rule, doc.Data.Start)
	if err != nil {
		return nil, err
	}
	tree, err := doc.Data.parse(start, book)
	return &Game{rules: rules, doc: doc, tree: tree, history: rules.History(tree, game.Nobody)}, err
}

func isMissing(err error) bool { return errors.Is(err, diag.New("store.missing")) }

// ID returns the name under which the game is stored, or "" if it is not.
func (g *Game) ID() string { return g.doc.ID }

// IsKept reports whether what is played in the game lasts: it is stored, or whoever holds its table sees to that.
func (g *Game) IsKept() bool { return g.ID() != "" || g.isHeld }

// Rules returns those of the game.
func (g *Game) Rules() game.Definition { return g.rules }

// Name returns the user's name for the game, or "".
func (g *Game) Name() string { return g.doc.Data.Name }

// Updated returns the time of the last move or edit.
func (g *Game) Updated() time.Time { return g.doc.Updated }

// IsStudy reports whether nobody plays the game: it is a record, a book or an analysis.
func (g *Game) IsStudy() bool { return g.doc.Data.Study != nil }

// HasSecrets reports whether the game holds something that a player must not see.
// It then has no State and no link, and cannot be exported or studied.
func (g *Game) HasSecrets() bool { return g.rules.Hides(g.tree) != game.NothingHidden }

// Players returns the player of each seat. Those of a study have only names.
func (g *Game) Players() table.Players {
	players := make(table.Players, len(g.Start().Seating().Sides))
	copy(players, g.doc.Data.Table.Players)
	if study := g.doc.Data.Study; study != nil {
		for seat := range min(len(players), len(study.Names)) {
			players[seat].Name = study.Names[seat]
		}
	}
	return players
}

// PlayedWith returns the time control with which the game was played, here or elsewhere.
func (g *Game) PlayedWith() table.TimeControl {
	if control := g.doc.Data.Table.Clocks.Control; !control.IsZero() {
		return control
	}
	return g.doc.Data.PlayedWith
}

// Start returns the position before the first move.
func (g *Game) Start() game.Position { return g.history.Start() }

// Current returns the position that was last looked at.
func (g *Game) Current() game.Position { return g.history.Of(g.tree.Current()) }

// End returns where the game stands: after the last move of its main line that has not been taken back.
func (g *Game) End() game.Position { return g.history.Of(g.end()) }

func (g *Game) end() *game.Node {
	end := g.tree.MainEnd()
	if !end.Result().Over {
		for range min(g.doc.Data.Table.Undone, end.Ply()) {
			end = end.Parent()
		}
	}
	return end.LastChange()
}

// ReviewedLine returns the last part of the line to End in which there is a move and no set-up,
// after the position from which that part is played. It has no game.Choice or game.Event.
func (g *Game) ReviewedLine() []game.Position {
	line := slices.DeleteFunc(g.End().Line(), func(p game.Position) bool { return p.Ply() > 0 && !p.IsNumbered() })
	for end := len(line); ; {
		start := end - 1 - line[end-1].Number()
		if start == 0 || start+1 < end && !line[start+1].Declared() {
			return line[start:end]
		}
		end = start
	}
}

// FileName returns a name for a file that holds the game.
func (g *Game) FileName(extension string) string {
	name := strings.Join(strings.FieldsFunc(g.Name(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
	if name == "" {
		name = g.rules.Name + "-" + time.Now().Format("20060102-1504")
	}
	return name + "." + extension
}
