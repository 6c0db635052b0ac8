package match

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"sanqi/app/internal/store"
)

// turnBookmark holds how the clocks of a stored game stand between two moves. It is
// kept outside the game, so that a running clock changes neither the game's date nor
// what another tab has loaded. Its words are a checksum of the game's Times, how many
// moves have been undone, and the milliseconds spent.
func turnBookmark(id string) store.Bookmark { return store.Bookmark("turn." + id) }

func (m *Match) timesChecksum() string {
	return checksum(fmt.Sprint(m.doc.Data.Seed, m.doc.Data.Times))
}

func (m *Match) saveTurn(spent time.Duration) {
	if m.ID() == "" || m.scratch {
		return
	}
	text := ""
	if undone := m.clocks.turn.undone; undone > 0 || spent > 0 {
		text = fmt.Sprint(m.timesChecksum(), " ", undone, " ", spent.Milliseconds())
	}
	turnBookmark(m.ID()).Set(text)
}

// takeOverTurn lets this tab count a turn that began in another, as the user acts here.
func (m *Match) takeOverTurn() {
	if m.clocks.elsewhere {
		m.restoreTurn()
		m.syncClock()
	}
}

// restoreTurn never gives back time that this tab has spent. It takes nothing from a
// bookmark that was made for other moves.
func (m *Match) restoreTurn() {
	if m.clocks.elsewhere = false; m.ID() == "" || m.TimeControl().IsZero() {
		return
	}
	words := strings.Fields(turnBookmark(m.ID()).Get())
	if len(words) != 3 || words[0] != m.timesChecksum() {
		return
	}
	undone, _ := strconv.ParseUint(words[1], 10, 16)
	milliseconds, _ := strconv.ParseUint(words[2], 10, 40)
	stored := turn{int(undone), time.Duration(milliseconds) * time.Millisecond}
	if own := &m.clocks.turn; stored.undone != own.undone || stored.spent > own.spent {
		*own = stored
	}
}
