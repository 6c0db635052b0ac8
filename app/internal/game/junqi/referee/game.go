package referee

import (
	"sanqi/app/internal/store"
	"sanqi/rules/junqi"
)

// saved is the stored form of a refereed game; docs/junqi.md specifies it.
type saved struct {
	Log    string `json:"log"`              // as junqi.Referee writes it
	Ended  bool   `json:"ended,omitempty"`  // the players ended it, for a reason that a referee cannot see
	Opened bool   `json:"opened,omitempty"` // its log has been shown
}

var documents = store.Kind[saved]{Name: "referee"}

// A refereedGame is the game that is being refereed. Each change is stored at once.
type refereedGame struct {
	referee junqi.Referee
	doc     *store.Doc[saved]
}

// loadGame returns the newest game, or a new one. What it cannot read in full
// stays as it is, and the error says so.
func loadGame() (refereedGame, error) {
	g := refereedGame{doc: new(store.Doc[saved])}
	docs, unreadable := documents.List()
	if len(docs) == 0 {
		if len(unreadable) > 0 {
			return g, unreadable[0].Err
		}
		return g, nil
	}
	var err error
	if g.referee, err = junqi.ParseReferee(docs[0].Data.Log); err == nil {
		g.doc = docs[0]
	}
	return g, err
}

func (g *refereedGame) save() {
	g.doc.Data.Log = g.referee.String()
	documents.Save(g.doc)
}

func (g *refereedGame) over() bool { return g.doc.Data.Ended || g.referee.Result().Over }

func (g *refereedGame) judge(c junqi.Collision) (err error) {
	if g.referee, err = g.referee.Judge(c); err == nil {
		g.save()
	}
	return err
}

// takeBack undoes the players' ending of the game, or else the last ruling.
func (g *refereedGame) takeBack() {
	if !g.doc.Data.Ended {
		g.referee = g.referee.TakeBack()
	}
	g.doc.Data.Ended = false
	g.save()
}

// checkpoint returns the way back to the game as it stands now.
func (g *refereedGame) checkpoint() (restore func()) {
	referee, data := g.referee, g.doc.Data
	return func() {
		data.Opened = data.Opened || g.doc.Data.Opened
		g.referee, g.doc.Data = referee, data
		g.save()
	}
}

func (g *refereedGame) end() {
	g.doc.Data.Ended = true
	g.save()
}

// noteOpened makes sure that nobody reads the log and plays on unnoticed.
func (g *refereedGame) noteOpened() {
	g.doc.Data.Opened = true
	g.save()
}

func (g *refereedGame) restart(minesFall bool) {
	g.referee, g.doc.Data = junqi.Referee{MinesFall: minesFall}, saved{}
	g.save()
}
