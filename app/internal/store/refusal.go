package store

import (
	"errors"
	"time"
)

// A large write that storage has refused takes seconds to try again. So nothing
// as large is tried for a while, unless a deletion has made room.
const (
	largeWrite    = 8 << 20
	refusalStands = 30 * time.Second
)

// refusal is the last large write that was refused. It is guarded by flushing.
var refusal struct {
	size int
	at   time.Time
}

var errRefusedLately = errors.New("store: as much was refused just now")

// commitUnlessRefused is commit, but it fails at once for about as much as has lately been refused.
func commitUnlessRefused(batch []change) (conflicted bool, err error) {
	size, deletes := 0, false
	for _, c := range batch {
		size, deletes = size+len(c.Text), deletes || c.Text == ""
	}
	if size >= largeWrite && size > refusal.size*9/10 && time.Since(refusal.at) < refusalStands {
		return false, errRefusedLately
	}
	conflicted, err = commit(batch)
	switch {
	case err != nil && size >= largeWrite:
		refusal.size, refusal.at = size, time.Now()
	case err == nil && deletes:
		refusal.at = time.Time{}
	}
	return conflicted, err
}
