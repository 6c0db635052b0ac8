package saved

import (
	"slices"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Listed is a stored game, or the reason why it cannot be opened.
type Listed struct {
	ID   string
	Game *Game // only to be read, since it may hold no more than its main line
	Err  error
	// InConflict says that the game went two ways, and that another version of it is stored too.
	InConflict bool
	// Unplayed says that the user started the game and never moved in it.
	Unplayed bool
}

// List returns the newest stored games, with at most so many that are not Unplayed, and counts the rest. It reads
// few but those that it returns. A game whose rules are not known is listed with an error, and stays as it is.
func List(most int) (games []Listed, rest int) {
	takeInBookmarks()
	ids := documents.IDs()
	conflicts, counted := inConflict(ids), 0
	for batch := range slices.Chunk(ids, most) {
		for _, brief := range documents.BriefsOf(batch) {
			listed := listedOf(brief, conflicts[brief.ID])
			games = append(games, listed)
			if !listed.Unplayed {
				counted++
			}
			if counted == most {
				return games, len(ids) - len(games)
			}
		}
	}
	return games, 0
}

func listedOf(brief store.Brief[document], inConflict bool) Listed {
	listed := Listed{ID: brief.ID, Err: brief.Err, InConflict: inConflict}
	if listed.Err == nil {
		listed.Game, listed.Err = openListed(brief.Doc)
	}
	listed.Unplayed = listed.Err == nil && listed.Game.isUnplayed()
	return listed
}

// isUnplayed reports whether the user has only started a game. To have named it, brought it in, resigned
// or run out of time is more than that, and so is a move that was taken back.
func (g *Game) isUnplayed() bool {
	data, people := &g.doc.Data, g.Players().People()
	if !g.isOwn() || data.Name != "" {
		return false
	}
	for at := range g.Start().All() {
		isGiven := at.Ply() == 0 || at.Ply() <= len(data.Table.FirstMoves) && at.Move() == data.Table.FirstMoves[at.Ply()-1]
		isUsers := len(people) == 0 || slices.Contains(people, at.Mover()) // who may be watching computers
		if isUsers && !isGiven {
			return false
		}
	}
	return true
}

// inConflict finds the games of which another version is stored. Games that took the place of one
// empty game share its ID, but not its seed.
func inConflict(ids []string) map[string]bool {
	families := map[string][]string{}
	for _, id := range ids {
		families[store.Family(id)] = append(families[store.Family(id)], id)
	}
	conflicts := map[string]bool{}
	for _, members := range families {
		if len(members) == 1 {
			continue
		}
		briefs := documents.BriefsOf(members)
		for _, a := range briefs {
			conflicts[a.ID] = slices.ContainsFunc(briefs, func(b store.Brief[document]) bool {
				return a.ID != b.ID && (a.Err != nil || b.Err != nil || a.Doc.Data.Table.Seed == b.Doc.Data.Table.Seed)
			})
		}
	}
	return conflicts
}

// LastUnfinished returns, of the newest games, the first that the user has played in and that has not ended,
// or nil. Like a Listed game, it is only to be read.
func LastUnfinished(among int) *Game {
	games, _ := List(among)
	for _, it := range games {
		if it.Err == nil && !it.Unplayed && !it.Game.IsStudy() && !it.Game.Result().Over {
			return it.Game
		}
	}
	return nil
}

func openListed(doc *store.Doc[document]) (*Game, error) {
	rules, known := findRules(doc.Data.Game)
	if !known {
		return nil, diag.New("saved.unknown-game", doc.Data.Game)
	}
	return open(rules, doc, nil)
}

// keepMainLine shortens a large game to what a list shows. It needs no rules.
func keepMainLine(data *document) {
	tree, err := data.parse(game.NoRules, nil)
	if err != nil {
		return // so that the list reports it
	}
	short := game.NewTree(game.NoRules)
	for _, n := range tree.MainLine()[1:] {
		play := short.Play
		if n.Forced() {
			play = short.Force
		}
		_ = play(n.Move()) // the longer tree has taken it
	}
	data.Moves, data.Table.Clocks.Times = short.String(), nil
}

// Rename names a stored game, which keeps its date.
func Rename(id, name string) error {
	doc, err := documents.Load(id)
	if err == nil && doc.Data.Name != name {
		doc.Data.Name, doc.Data.Named = name, max(time.Now().UnixMilli(), doc.Data.Named+1)
		documents.Amend(doc)
	}
	return err
}

// Delete removes a stored game, readable or not, and returns the way to bring it back.
func Delete(id string) (undo func()) {
	cursorBookmark(id).Set("")
	lastBook.id, lastBook.book = "", nil
	return documents.Delete(id)
}
