package match

import (
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Listed is a stored game, or the reason why it cannot be opened.
type Listed struct {
	ID    string
	Match *Match
	Err   error
}

// List returns the stored games that cannot be read and then the newest of the
// others, and counts the rest. It replays only those that it returns. A game for
// which find has no Definition is listed with an error, and stays as it is.
func List(find func(name string) (game.Definition, bool), most int) (games []Listed, rest int) {
	docs, unreadable := documents.List()
	for _, u := range unreadable {
		games = append(games, Listed{ID: u.ID, Err: u.Err})
	}
	for _, doc := range docs[:min(len(docs), most)] {
		listed := Listed{ID: doc.ID, Err: diag.New("match.unknown-game", doc.Data.Game)}
		if rules, known := find(doc.Data.Game); known {
			listed.Match, listed.Err = open(rules, doc)
		}
		games = append(games, listed)
	}
	return games, max(len(docs)-most, 0)
}

// Rename names a stored game.
func Rename(id, name string) error {
	doc, err := documents.Load(id)
	if err == nil {
		doc.Data.Name = name
		documents.Save(doc)
	}
	return err
}

// Delete removes a stored game, readable or not, and returns the way to bring it back.
func Delete(id string) (undo func()) { return documents.Delete(id) }
