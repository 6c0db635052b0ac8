package saved

import (
	"runtime"
	"time"

	"sanqi/app/internal/slow"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/progress"
)

// An origin is the identity of a game that came from a link or a file. It is zero for any other.
type origin struct {
	id string // which the link names
	// isContent says that the game has no identity but what it held when it came.
	isContent bool
}

// save stores the game under a new date.
func (g *Game) save() {
	g.attachBook()
	g.copied = documents.Save(g.doc) || g.copied
	cursorBookmark(g.ID()).Set("") // the document has it now
}

// amend stores a change that leaves the moves and the date alone. It is not worth storing a game for.
func (g *Game) amend() {
	if g.ID() != "" {
		g.attachBook()
		g.copied = documents.Amend(g.doc) || g.copied
	}
}

// Keep stores a game that is not stored yet. If it came from a link or a file and is here already,
// g becomes the one that is here, with anything that it adds to that. Keep waits for storage.
func (g *Game) Keep() {
	switch {
	case g.ID() != "":
	case g.IsLarge():
		slow.DoWhole("saved.storing-book", func(progress.Func) {
			runtime.GC() // so that the stored text can take the room of what reading it has left
			g.keep()
			store.Flush()
		})
	default:
		g.keep()
	}
}

func (g *Game) keep() {
	switch {
	case g.origin.isContent:
		g.keepByContent(g.originID())
	case g.origin.id != "":
		g.receive(g.origin.id)
	default:
		g.save()
	}
}

// originID returns the ID with which the game came, or "".
func (g *Game) originID() string {
	if !g.origin.isContent {
		return g.origin.id
	}
	g.attachBook()
	return g.contentID()
}

// keepByContent passes over a study that has been edited until it lacks something of g,
// so that a file can always be had again as it is.
func (g *Game) keepByContent(id string) {
	here, err := Open(g.rules, id)
	if isMissing(err) {
		here, err = Open(g.rules, g.findTwin(id))
	}
	switch {
	case err != nil:
		g.receive(id)
	case here.tree.Holds(g.tree):
		*g = *here
	default:
		g.keepByContent(id + "x")
	}
}

// twinsSought is among how many of the newest games findTwin looks, which it must read.
const twinsSought = 200

// findTwin returns the ID of a study that holds just what g does, or "". Version 1 gave a record a random ID.
func (g *Game) findTwin(contentID string) string {
	own := &g.doc.Data
	briefs, _ := documents.Briefs(twinsSought)
	for _, brief := range briefs {
		if brief.Err != nil || brief.Doc.Data.Study == nil || brief.Doc.Data.Start != own.Start || brief.Doc.Data.Book != own.Book {
			continue
		}
		if twin, err := load(g.rules, brief.ID); err == nil && twin.contentID() == contentID {
			return brief.ID
		}
	}
	return ""
}

// receive leaves the date of a game alone, unless g has gone further.
func (g *Game) receive(id string) {
	date := time.Now()
	if here, err := load(g.rules, id); err == nil && here.tree.Holds(g.tree) {
		if here.HasBook() && sameStart(g, here) { // a link holds a book as plain moves, which no merge can compare
			*g = *here
			return
		}
		date = here.Updated().Add(-time.Millisecond) // so that what is here wins a tie
	}
	g.attachBook()
	g.cacheBook()
	held, err := openWhole(g.rules, documents.Receive(id, g.doc.Data, date))
	if err != nil { // it has been merged into one that lacks its book
		g.save()
		return
	}
	*g = *held
	forgetScores()
}

// MakeCurrent stores the game, and makes it the one that its play screen resumes.
func (g *Game) MakeCurrent() {
	g.Keep()
	currentBookmark(g.rules).Set(g.ID())
}

func currentBookmark(rules game.Definition) store.Bookmark {
	return store.Bookmark("current." + rules.Name)
}

// CurrentID returns the ID of the game of this kind that was played last, or "".
func CurrentID(rules game.Definition) string { return currentBookmark(rules).Get() }

// openCurrent returns nil if no game of this kind has been played, or it has been deleted.
func openCurrent(rules game.Definition) (*Game, error) {
	id := CurrentID(rules)
	if id == "" {
		return nil, nil
	}
	g, err := Open(rules, id)
	if isMissing(err) {
		return nil, nil
	}
	return g, err
}

// ReplaceCurrent is MakeCurrent for a new game, which takes the place of the current
// one if nothing has happened in that. So empty games do not pile up.
func (g *Game) ReplaceCurrent() {
	old, _ := openCurrent(g.rules) // one that cannot be read stays
	if old != nil && old.isEmpty() && g.ID() == "" && g.origin == (origin{}) {
		documents.Replace(old.doc, g.doc)
		g.save()
	}
	g.MakeCurrent()
}

// isEmpty is false for what several people have set up in secret, which is not nothing.
func (g *Game) isEmpty() bool {
	data, people := &g.doc.Data, g.Players().People()
	return data.Moves == "" && data.Name == "" && !g.IsStudy() && !g.Table().Snapshot(game.Nobody).KeepsSecrets(people)
}

// CatchUp takes over what another tab has stored, and reports whether there was anything.
// It also learns whether the last save has made a copy.
func (g *Game) CatchUp() (changed bool) {
	stale := documents.Stale(g.doc)
	g.copied = documents.Follow(g.doc) || g.copied
	if !stale {
		return false
	}
	newer, err := load(g.rules, g.ID())
	if err != nil {
		return false
	}
	if newer.doc.Data.Moves == g.doc.Data.Moves {
		newer.tree.SetCursor(g.tree.Cursor())
	}
	g.doc, g.tree, g.history = newer.doc, newer.tree, newer.history
	g.isEdited = false
	return true
}

// Copied reports whether a save found that another tab had gone another way in the
// game, so that this one went on as a copy.
func (g *Game) Copied() bool { return g.copied }

// ForgetCopied is for when the user has been told that the game was Copied.
func (g *Game) ForgetCopied() { g.copied = false }

// ImportBackup is store.Import, which may change what any game counts as.
func ImportBackup(file []byte, report progress.Func) (changed int, err error) {
	takeInBookmarks()
	changed, err = store.Import(file, report)
	if changed > 0 {
		forgetScores()
	}
	return changed, err
}
