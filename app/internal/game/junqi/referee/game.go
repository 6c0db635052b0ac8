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

// A table is the game that is being refereed. Each change is stored at once.
type table struct {
	referee junqi.Referee
	doc     *store.Doc[saved]
}

// loadTable returns the newest game, or a new one. What it cannot read in full
// stays as it is, and the error says so.
func loadTable() (table, error) {
	t := table{doc: new(store.Doc[saved])}
	docs, unreadable := documents.List()
	if len(docs) == 0 {
		if len(unreadable) > 0 {
			return t, unreadable[0].Err
		}
		return t, nil
	}
	var err error
	if t.referee, err = junqi.ParseReferee(docs[0].Data.Log); err == nil {
		t.doc = docs[0]
	}
	return t, err
}

func (t *table) save() {
	t.doc.Data.Log = t.referee.String()
	documents.Save(t.doc)
}

func (t *table) over() bool { return t.doc.Data.Ended || t.referee.Result().Over }

func (t *table) judge(c junqi.Collision) (err error) {
	if t.referee, err = t.referee.Judge(c); err == nil {
		t.save()
	}
	return err
}

// takeBack undoes the players' ending of the game, or else the last ruling.
func (t *table) takeBack() {
	if !t.doc.Data.Ended {
		t.referee = t.referee.TakeBack()
	}
	t.doc.Data.Ended = false
	t.save()
}

// checkpoint returns the way back to the game as it stands now.
func (t *table) checkpoint() (restore func()) {
	referee, data := t.referee, t.doc.Data
	return func() {
		data.Opened = data.Opened || t.doc.Data.Opened
		t.referee, t.doc.Data = referee, data
		t.save()
	}
}

func (t *table) end() {
	t.doc.Data.Ended = true
	t.save()
}

// noteOpened makes sure that nobody reads the log and plays on unnoticed.
func (t *table) noteOpened() {
	t.doc.Data.Opened = true
	t.save()
}

func (t *table) restart(minesFall bool) {
	t.referee, t.doc.Data = junqi.Referee{MinesFall: minesFall}, saved{}
	t.save()
}
