package remote

import (
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// stored is one device's place at one table. It holds private keys, and on the table's
// device every army, so it is in no backup. docs/maintaining/remote.md#what-is-stored specifies it.
type stored struct {
	Game       string     `json:"game"`
	Invitation Invitation `json:"invitation"`
	Keys       keyPair    `json:"keys"`

	Own      Own               `json:"own"`
	Guesses  map[string]string `json:"guesses,omitempty"`
	Finished string            `json:"finished,omitempty"` // the ID of this round's game in My games, once it is over

	Holder *held  `json:"holder,omitempty"`
	Guest  *visit `json:"guest,omitempty"`
}

// Own is what the user has prepared for the next game.
type Own struct {
	SetUp     string `json:"set-up,omitempty"`
	Arranging bool   `json:"arranging,omitempty"` // the editor is open
}

// held is what only the table's device has.
type held struct {
	Round  int          `json:"round,omitempty"`
	Rule   string       `json:"rule,omitempty"`
	Start  string       `json:"start"`
	Moves  string       `json:"moves,omitempty"`
	Record table.Record `json:"record"`

	FirstMoves []string `json:"first-moves,omitempty"` // those chosen before play began
	HasSetUp   bool     `json:"has-set-up,omitempty"`
	Level      int      `json:"level"` // of any computers
	// PartnerLevel is that of a computer on the side of the table's own person, or 0 if that has the Level too.
	PartnerLevel int `json:"partner-level,omitempty"`

	Chairs []chair           `json:"seats"`
	Guests map[Key]*attendee `json:"guests,omitempty"` // those who have asked for anything
}

// A chair is a seat as the table stores it. It is free, the computer's, or a device's.
type chair struct {
	Device   Key    `json:"device,omitzero"`
	Computer bool   `json:"computer,omitempty"`
	Name     string `json:"name,omitempty"`
	SetUp    string `json:"set-up,omitempty"`
	Ready    bool   `json:"ready,omitempty"`
}

// visit is what only a guest has.
type visit struct {
	Counter   counter  `json:"counter"`
	Ask       *ask     `json:"ask,omitempty"` // which has not been answered
	GivenUp   bool     `json:"given-up,omitempty"`
	Room      Room     `json:"room"`
	Holding   holding  `json:"holding"`
	Snapshots []string `json:"snapshots,omitempty"`
}

// hasEnded reports whether the user has nothing left to do at the table.
func (s *stored) hasEnded() bool {
	v := s.Guest
	onlyWatches := v != nil && v.Ask == nil && v.Holding.Seat == game.Nobody
	return s.Finished != "" || onlyWatches || v != nil && v.Room.Closed
}

var places = store.Kind[stored]{Name: "place"}.WithoutBackup()

// keptFor is how long a place that has ended lasts after its last change.
const keptFor = 30 * 24 * time.Hour

// A Listed is a place at a table whose game is not over, which this device holds or has a seat at.
type Listed struct {
	ID, Game   string
	Invitation Invitation
	Holds      bool // this device holds the table
	Updated    time.Time
}

// List returns those, newest first. It deletes the places at tables that have ended long ago, and waits for storage.
func List(now time.Time) (open []Listed) {
	docs, _ := places.List()
	for _, doc := range docs {
		data := &doc.Data
		switch {
		case !data.hasEnded():
			open = append(open, Listed{doc.ID, data.Game, data.Invitation, data.Holder != nil, doc.Updated})
		case now.Sub(doc.Updated) > keptFor:
			places.Delete(doc.ID)
		}
	}
	return open
}

// find returns this device's place at a table, as its holder or as a guest, or nil.
func find(rules game.Definition, i Invitation, holds bool) *store.Doc[stored] {
	docs, _ := places.List()
	for _, doc := range docs {
		if data := &doc.Data; data.Game == rules.Name && data.Invitation.Table == i.Table && (data.Holder != nil) == holds {
			return doc
		}
	}
	return nil
}

// HeldID returns the ID with which Reopen opens the table of an invitation, or "" unless this device holds that.
func HeldID(rules game.Definition, i Invitation) string {
	if doc := find(rules, i, true); doc != nil {
		return doc.ID
	}
	return ""
}
