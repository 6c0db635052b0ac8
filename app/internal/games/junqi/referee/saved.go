package referee

import (
	"slices"

	"sanqi/app/internal/store"
)

// saved is the stored form of a refereed game; docs/maintaining/storage.md#junqi specifies it.
type saved struct {
	state
	Earlier []earlier `json:"earlier,omitempty"`
	Device  string    `json:"device,omitempty"` // where it was last changed
}

type state struct {
	Log    string `json:"log"`              // as the rules' referee writes it
	Ended  bool   `json:"ended,omitempty"`  // the players ended it, for a reason that a referee cannot see
	Opened bool   `json:"opened,omitempty"` // its log has been shown
}

// earlier is the game as it was before a take-back or a new game.
type earlier struct {
	state
	Left    int  `json:"left"` // the number of collisions after that
	NewGame bool `json:"new,omitempty"`
}

// firstID is where every tab starts a game when none is stored, so that they all start the same one.
const firstID = "table"

// read returns, with the error of a damaged log, the collisions before the fault.
func (t *Table) read(s *saved) (refereedGame, error) {
	referee, err := t.board.ParseReferee(s.Log)
	return refereedGame{t, referee, s.Ended, s.Opened, s.Earlier}, err
}

// device names this browser, so that its own game can be told from an imported one.
const device store.Setting = "device"

func thisDevice() string {
	if device.Get() == "" {
		device.Set(store.NewID())
	}
	return device.Get()
}

// current returns the ID of the game that is under way on this device, or else of the newest.
func (t *Table) current(docs []*store.Doc[saved]) string {
	if i := slices.IndexFunc(docs, func(doc *store.Doc[saved]) bool { return doc.Data.Device == device.Get() }); i >= 0 {
		if g, _ := t.read(&docs[i].Data); g.count() > 0 && !g.over() {
			return docs[i].ID
		}
	}
	return docs[0].ID
}

// load returns the current game, or a new one, and the ID of its document. What
// cannot be read in full stays as it is, and the error says so: the game goes on
// under an ID that every tab derives alike.
func (t *Table) load() (g refereedGame, id string, err error) {
	g = refereedGame{table: t, referee: t.board.NewReferee(false)}
	docs, unreadable := t.documents.List()
	id = firstID
	if len(docs) > 0 {
		id = t.current(docs)
	} else if len(unreadable) > 0 {
		err = unreadable[0].Err
	}
	for ; ; id += "x" {
		if i := slices.IndexFunc(docs, func(doc *store.Doc[saved]) bool { return doc.ID == id }); i >= 0 {
			g, err = t.read(&docs[i].Data)
			if err == nil {
				return g, id, nil
			}
			g = refereedGame{table: t, referee: g.referee}
		} else if !slices.ContainsFunc(unreadable, func(u store.Unreadable) bool { return u.ID == id }) {
			return g, id, err
		}
	}
}

// update makes a change so that no other tab can write in between, and returns
// the game as it then stands, changed or not.
func (t *Table) update(do change) (refereedGame, error) {
	unstored, id, _ := t.load()
	g := unstored
	here := thisDevice()
	_, err := t.documents.Update(id, func(data *saved) (err error) {
		g = unstored
		if data.Log != "" {
			g, err = t.read(data)
			if err != nil {
				return err
			}
		}
		changed := g
		err = do(&changed)
		if err == nil {
			g, *data = changed, saved{changed.state(), changed.earlier, here}
		}
		return err
	})
	return g, err
}
