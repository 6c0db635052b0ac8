// Package remotetest runs several devices and a relay in one test, without a browser.
// Nothing is delivered, and no time passes, until the test calls Advance.
//
// Package store serves one device at a time. So a test calls Use before it acts on a device,
// and again after each Advance.
package remotetest

import (
	"time"

	"sanqi/app/internal/saved/savedtest"
	"sanqi/app/internal/store"
	"sanqi/app/internal/think/thinktest"
	"sanqi/rules/game"
)

// A Network is a running relay, and the time that its devices share.
type Network struct {
	Relay Relay

	timer thinktest.Timer
	inUse *page // which package store serves, or nil
}

// NewNetwork returns one without devices, for a release that knows some games.
func NewNetwork(known ...game.Definition) *Network {
	savedtest.Device(known...)
	n := new(Network)
	n.Relay = Relay{Retained: map[string][]byte{}, timer: &n.timer}
	return n
}

// Device returns a new one with empty storage, which is in use.
func (n *Network) Device() *Device {
	d := &Device{Disk: store.Memory{}, network: n, local: store.Memory{}, page: new(page)}
	return d.Use()
}

// Advance lets time pass, and delivers all that falls due. Advance(0) delivers what has no delay.
func (n *Network) Advance(d time.Duration) {
	const step = 50 * time.Millisecond
	n.timer.Advance(0)
	for ; d > 0; d -= step {
		n.timer.Advance(min(d, step))
	}
	store.Flush()
}

// Now returns the true time.
func (n *Network) Now() time.Time {
	return time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC).Add(n.timer.Now().Sub(time.Time{}))
}
