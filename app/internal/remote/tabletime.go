package remote

import (
	"time"

	"sanqi/app/internal/think"
)

// longestGap is the longest time between two signs of life that is charged to a clock.
const longestGap = 2500 * time.Millisecond

// tableTime is the time that the table is told. It passes only between two signs of life, close together,
// from the device whose turn it is. So nobody pays for a time in which a device or the relay was away.
type tableTime struct {
	think.Timer
	counted time.Time
	sign    time.Time // the latest, by the device's own clock
	isLocal bool      // the turn is that of the table's own device, for which running is a sign of life

	isConnected func() bool // to the relay
}

func newTableTime(timer think.Timer, isConnected func() bool) *tableTime {
	return &tableTime{Timer: timer, counted: timer.Now(), sign: timer.Now(), isLocal: true, isConnected: isConnected}
}

func (t *tableTime) noteSign() {
	now := t.Timer.Now()
	if gap := now.Sub(t.sign); 0 < gap && gap <= longestGap && t.isConnected() {
		t.counted = t.counted.Add(gap)
	}
	t.sign = now
}

// beginTurn follows each change of the table. It charges the seat to act nothing for the time before.
func (t *tableTime) beginTurn(isLocal bool) { t.sign, t.isLocal = t.Timer.Now(), isLocal }

// Now implements think.Timer.
func (t *tableTime) Now() time.Time {
	if t.isLocal {
		t.noteSign()
	}
	return t.counted
}

// After implements think.Timer. While the time may stand it waits at least for the next sign of life,
// or a clock that is about to run out would be looked at without pause.
func (t *tableTime) After(d time.Duration, f func()) {
	if !t.isLocal || !t.isConnected() {
		d = max(d, tickTime)
	}
	t.Timer.After(d, f)
}

// shown returns what Now is likely to be at the next sign of life, so that a clock on the screen runs evenly.
func (t *tableTime) shown() time.Time {
	return estimate(t.Now(), t.Timer.Now().Sub(t.sign), longestGap)
}

// estimate returns a time that was known some while ago, as it is now. It stands once that is too long ago.
func estimate(known time.Time, ago, longest time.Duration) time.Time {
	return known.Add(min(max(ago, 0), longest))
}
