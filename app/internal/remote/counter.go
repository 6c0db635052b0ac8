package remote

import "time"

// A counter numbers the messages of one end of a line, and tells how recent those of the other end are.
type counter struct {
	Sent  int64 `json:"sent,omitempty"`
	Heard int64 `json:"heard,omitempty"`

	// awaited is the least Heard by which the other end shows that it is listening now.
	// It is 0 until this run has sent a message that the other end can take.
	awaited int64
}

// An age says how recent a message is.
type age int

const (
	stale  age = iota // it is no later than one that has been taken
	unread            // it is the latest, but the relay may have kept it for any time
	live              // its sender has just heard from this run
)

// next counts by the time, so that it need not be stored for each message.
func (c *counter) next(now time.Time, fromTable bool) head {
	c.Sent = max(c.Sent+1, now.UnixMilli())
	if c.awaited == 0 {
		c.awaited = c.Sent
	}
	return head{Protocol: protocol, FromTable: fromTable, Count: c.Sent, Heard: c.Heard}
}

// take notes a message. If even a stale one shows that this device's clock has been put back,
// the count goes on from where it was.
func (c *counter) take(h head) age {
	if h.Heard > c.Sent {
		c.Sent, c.awaited = h.Heard, 0
	}
	if h.Count <= c.Heard {
		return stale
	}
	c.Heard = h.Count
	if c.awaited == 0 || h.Heard < c.awaited {
		return unread
	}
	c.awaited = h.Heard + 1
	return live
}

// restart begins another run.
func (c *counter) restart() { c.awaited = 0 }
