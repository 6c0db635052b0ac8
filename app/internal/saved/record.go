package saved

import (
	"cmp"
	"encoding/json"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A File is a game as a record file holds it.
type File struct {
	Tree        *game.Tree
	Name        string
	Names       []string // of the players, by seat
	Event, Date string
	Result      game.Result       // as the file states it, which the moves may stop short of
	Clock       table.TimeControl // with which it was played
}

// Import returns the study of a file, not stored yet. It takes the file's tree for its own.
func Import(rules game.Definition, f File) (*Game, error) {
	data := document{Name: f.Name, Event: f.Event, Date: f.Date, PlayedWith: f.Clock, Study: &studied{Names: namesOf(f.Names)}}
	if end := f.Tree.MainEnd().LastChange(); f.Result.Over && !end.Result().Over {
		data.Result = stateResult(f.Result, end)
	}
	tree, err := asBook(f.Tree)
	if err != nil {
		return nil, err
	}
	g := unsaved(rules, tree, data)
	if len(g.doc.Data.Moves) > game.MaxText { // it could be stored, but never opened again
		return nil, diag.New("tree.too-large", game.MaxText)
	}
	g.origin.isContent = true
	return g, nil
}

// contentID returns an ID that is the same for the same record, whatever it is called and
// whichever move it shows. Any book must have been attached.
func (g *Game) contentID() string {
	data := g.doc.Data
	data.Name, data.Named, data.Moves = "", 0, g.rewoundMoves()
	text, _ := json.Marshal(data) // it holds only what JSON can
	sum := fnv.New64a()
	sum.Write(text)
	return strconv.FormatUint(sum.Sum64(), 36)
}

// rewoundMoves returns the text of the moves, whichever of them is looked at.
func (g *Game) rewoundMoves() string {
	tree := g.tree.Copy()
	tree.Rewind()
	return tree.Changes()
}

// Export returns the game with a tree of its own. Moves that were taken back are a variation.
func (g *Game) Export() (File, error) {
	if g.HasSecrets() {
		return File{}, ErrSecret
	}
	data := &g.doc.Data
	f := File{
		Tree: g.playedTree(), Name: data.Name, Names: g.Players().Names(),
		Event: data.Event, Date: data.Date, Result: g.StatedResult(), Clock: g.PlayedWith(),
	}
	if !g.IsStudy() && !g.Updated().IsZero() {
		f.Date = cmp.Or(f.Date, g.Updated().Format(time.DateOnly))
	}
	return f, nil
}

// playedTree returns a copy of the moves whose main line ends where the game stands.
func (g *Game) playedTree() *game.Tree {
	tree := g.tree.Copy()
	shown := tree.Current()
	table.EndMainLine(tree, tree.At(g.end().Path()))
	tree.Goto(shown)
	return tree
}

// Occasion returns the event and the date that the game's file gave, or "".
func (g *Game) Occasion() (event, date string) { return g.doc.Data.Event, g.doc.Data.Date }

// A statedResult is the result that a file gives, where the board does not show it.
type statedResult struct {
	Result string `json:"result"` // as ResultName gives it
	Reason string `json:"reason,omitempty"`
	Points string `json:"points,omitempty"` // any forbidden move
	// At is the length of the main line to which it applies, and Position a checksum of
	// that line's last position, once the game has been edited.
	At       int    `json:"at"`
	Position string `json:"position,omitempty"`
}

var resultNames = []string{game.First: "first", game.Second: "second", drawn: "draw"}

const drawn = 2

// ResultName is how addresses and hooks name the result of a finished game:
// "first", "second" or "draw".
func ResultName(r game.Result) string {
	if r.Drawn {
		return resultNames[drawn]
	}
	return resultNames[r.Winner]
}

func stateResult(r game.Result, end *game.Node) statedResult {
	var points []string
	for _, p := range r.Points {
		points = append(points, p.String())
	}
	return statedResult{Result: ResultName(r), Reason: r.Reason, Points: strings.Join(points, " "), At: end.Ply()}
}

// StatedResult returns the result that a study's file gave, unless its main line now ends elsewhere.
func (g *Game) StatedResult() game.Result {
	if !g.IsStudy() {
		return game.Result{}
	}
	stated, end := g.doc.Data.Result, g.end()
	i := slices.Index(resultNames, stated.Result)
	if i < 0 || stated.At != end.Ply() || stated.Position != "" && stated.Position != checksum(end.State().String()) {
		return game.Result{}
	}
	result := game.Result{Over: true, Drawn: i == drawn, Winner: game.Side(i % 2), Reason: stated.Reason}
	for name := range strings.FieldsSeq(stated.Points) {
		if p, ok := game.ParsePoint(name); ok {
			result.Points = append(result.Points, p)
		}
	}
	return result
}

// pinResult ties the StatedResult to its position, before an edit can put another
// line of the same length in its place.
func (g *Game) pinResult() {
	if g.StatedResult().Over {
		g.doc.Data.Result.Position = checksum(g.end().State().String())
	}
}

// Result returns how the game ended: as its moves show, or else as its file states.
func (g *Game) Result() game.Result {
	if result := g.End().Result(); result.Over {
		return result
	}
	return g.StatedResult()
}
