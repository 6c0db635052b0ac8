package remote

import (
	"encoding/json"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/table"
)

// How often devices speak, and how long a silence means that one is away.
const (
	tickTime    = time.Second
	restingPoll = 3 * time.Second
	longSilence = 8 * time.Second
)

// head begins every message. It stays as it is in every release.
type head struct {
	Protocol  int  `json:"protocol"`
	FromTable bool `json:"from-table,omitempty"` // so that no message can be sent back to its sender
	// Count grows with each message of one sender. One that is no higher than an earlier one is ignored.
	Count int64 `json:"count"`
	// Heard is the highest Count that the sender has had from the other end.
	Heard int64 `json:"heard,omitempty"`
	// Leaving says that the sender is away from now on.
	Leaving bool `json:"leaving,omitempty"`
}

// isOtherRelease reports whether no more than the head of the message can be understood.
func (h head) isOtherRelease() bool { return h.Protocol > 0 && h.Protocol != protocol }

// A poll is what a guest sends.
type poll struct {
	head
	Knock knock    `json:"knock,omitzero"` // while the table may not know the guest
	Has   holding  `json:"has"`
	Ask   *ask     `json:"ask,omitempty"`
	Known []string `json:"known,omitempty"` // the positions that the guest has been told
}

// A knock lets a guest in at the door. It stays as it is in every release.
type knock struct {
	// Device is the guest's public key. Several keys give the same line, so the one outside the seal proves nothing.
	Device Key `json:"device"`
	Secret Key `json:"secret"` // the invitation's
}

// A holding says which snapshots a guest has. The zero holding is none.
type holding struct {
	Round   int       `json:"round"` // 0 while people take their seats, and then the number of the game
	Version int       `json:"version"`
	Seat    game.Seat `json:"seat"`
	Any     bool      `json:"any,omitempty"`
}

// An ask is a command or a wish. The table takes each at most once.
type ask struct {
	Number  int64          `json:"number"`
	Round   int            `json:"round,omitempty"`
	Command *table.Command `json:"command,omitempty"`
	Wish    *Wish          `json:"wish,omitempty"`
}

// AnySeat is the Seat of a Wish for whichever is free.
const AnySeat game.Seat = -2

// A Wish is what a person wants of the table before a game.
type Wish struct {
	Seat  game.Seat `json:"seat"` // or AnySeat, or game.Nobody to watch
	Name  string    `json:"name,omitempty"`
	SetUp string    `json:"set-up,omitempty"` // in a game that has set-ups
	Ready bool      `json:"ready,omitempty"`  // for the next game to start
}

// news is what a guest is sent.
type news struct {
	head
	Answered int64 `json:"answered,omitempty"` // the Number of the guest's last ask
	Refused  bool  `json:"refused,omitempty"`  // that has changed nothing
	Calling  bool  `json:"calling,omitempty"`  // the guest is to poll at once

	Room    Room    `json:"room"`
	Holding holding `json:"holding"` // what the guest has once it has read the Snapshots
	// Snapshots holds that of game.Nobody, and then that of any seat of the guest's. It is empty if the guest has them,
	// or must poll for them.
	Snapshots []json.RawMessage `json:"snapshots,omitempty"`
	Link      string            `json:"link,omitempty"` // of a game that is over, beside its Snapshots
	Time      int64             `json:"time"`           // by the table's clocks, in Unix milliseconds
}

// A Room is what everybody at a table knows of it, beside the game.
type Room struct {
	Chairs   []Chair `json:"chairs"` // by seat
	HasSetUp bool    `json:"has-set-up,omitempty"`
	Closed   bool    `json:"closed,omitempty"`
}

// A Chair says who has a seat. The zero Chair is free.
type Chair struct {
	Person   bool   `json:"person,omitempty"`
	Computer bool   `json:"computer,omitempty"`
	Name     string `json:"name,omitempty"`
	Holds    bool   `json:"holds,omitempty"` // the person's device holds the table
	Ready    bool   `json:"ready,omitempty"`
	Away     bool   `json:"away,omitempty"`
}

// IsFree reports whether nobody has the seat.
func (c Chair) IsFree() bool { return !c.Person && !c.Computer }
