package store

import (
	"fmt"
	"slices"
	"strings"
)

// Earlier releases kept documents and bookmarks in Local, under the same keys.
// A tab that still runs one may write there at any time.
var earlierPrefixes = []string{docPrefix, "sanqi.current."}

// moved records the version that was last taken from a key of Local. It is written
// in the same transaction as that, so a move may be cut off anywhere, and what
// the user has changed or deleted since does not come back.
type moved struct {
	from    string
	version string // its digest
	date    int64
}

func (m *moved) row(to string) Row {
	return Row{Key: movedPrefix + m.from, Text: fmt.Sprintf("%s %d %q", m.version, m.date, to)}
}

// lastMove returns the version that was last taken from a key, the key to which
// it went, and whether it is stored yet.
func lastMove(from, record string) (m moved, to string, stored bool) {
	mu.Lock()
	defer mu.Unlock()
	if c := queue[from]; c != nil && c.moved != nil {
		return *c.moved, from, false
	}
	if _, err := fmt.Sscanf(record, "%s %d %q", &m.version, &m.date, &to); err != nil {
		return moved{}, from, false
	}
	return m, to, true
}

// EarlierKeys returns those of keys under which an earlier release stores what has moved to the Backend.
func EarlierKeys(keys []string) []string {
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool {
		return !slices.ContainsFunc(earlierPrefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	})
}

// MoveIn queues what an earlier release has left under keys of Local. If remove
// is set, each is removed from there once it is stored. A tab that runs that
// release needs them to stay.
func MoveIn(keys []string, remove bool) {
	var movedKeys []string
	for _, key := range keys {
		movedKeys = append(movedKeys, movedPrefix+key)
	}
	Flush()                          // so that the records are up to date
	records, _ := read(movedKeys...) // without them the worst is a needless copy
	for i, key := range keys {
		text, _ := host.Local.Get(key)
		if text == "" {
			continue
		}
		done := func() {
			if remove {
				removeLocal(key, text)
			}
		}
		now := &moved{key, digest(text), dateOf(text)}
		switch last, to, stored := lastMove(key, records[i]); {
		case now.version == last.version && stored:
			done()
		case now.version == last.version:
		case now.date < last.date: // a killed browser brings back old values of Local
			enqueue(&change{Key: to, Text: text, moved: now, stored: []func(){done}})
		default:
			enqueue(&change{Key: to, Text: text, Replaces: []string{last.version}, moved: now, stored: []func(){done}})
		}
	}
	host.Queued()
}

// removeLocal removes a text from Local, unless another tab has changed it.
func removeLocal(key, text string) {
	if now, _ := host.Local.Get(key); now == text {
		_ = host.Local.Delete(key) // if it stays, it is found to be stored already
	}
}
