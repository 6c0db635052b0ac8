package remotetest

import (
	"maps"
	"time"

	"sanqi/app/internal/remote"
	"sanqi/app/internal/store"
	"sanqi/app/internal/think"
	"sanqi/app/internal/think/thinktest"
)

// A Device has its own storage, clock and engine.
type Device struct {
	Disk store.Memory
	// Skew is how far its clock is ahead.
	Skew time.Duration
	// Offline cuts it off from the relay, and tells neither.
	Offline bool

	// Think answers each question to the engine, unless it is nil. The test then answers through Engine.
	Think  func(think.Question) (move string)
	Engine thinktest.Engine

	network *Network
	local   store.Memory
	page    *page
}

// A page is all that runs on a device until that is killed.
type page struct {
	isDead, isAsleep bool
	overdue          []func()
}

// Use makes the device's storage the one that package store serves.
func (d *Device) Use() *Device {
	if d.network.inUse != d.page {
		store.Flush()
		store.Start(store.Host{Backend: d.Disk, Local: d.local, Session: store.Memory{}, Queued: func() {}, Kept: func() {}})
		d.network.inUse = d.page
	}
	return d
}

// Kill ends all that runs on the device, without warning. What has not been flushed is lost.
// It may be called from the relay's Fate, to end the device in the middle of what it is doing.
func (d *Device) Kill() {
	d.page.isDead = true
	d.Disk, d.local, d.page = maps.Clone(d.Disk), maps.Clone(d.local), new(page)
}

// Sleep holds back the device's timers and messages until Wake.
func (d *Device) Sleep() { d.page.isAsleep = true }

// Wake ends Sleep.
func (d *Device) Wake() {
	for _, f := range d.page.overdue {
		d.network.timer.After(0, f)
	}
	d.page.isAsleep, d.page.overdue = false, nil
}

// World returns what a place needs in order to run on the device, until Kill.
func (d *Device) World() remote.World {
	w := world{d, d.page}
	return remote.World{Engine: w, Timer: w, Dial: w.dial}
}

// world implements think.Engine and think.Timer for one page.
type world struct {
	device *Device
	page   *page
}

// call runs f on the device, once that is awake.
func (w world) call(f func()) {
	switch {
	case w.page.isDead:
	case w.page.isAsleep:
		w.page.overdue = append(w.page.overdue, func() { w.call(f) })
	default:
		w.device.Use()
		f()
	}
}

func (w world) Now() time.Time { return w.device.network.Now().Add(w.device.Skew) }

func (w world) After(d time.Duration, f func()) {
	w.device.network.timer.After(d, func() { w.call(f) })
}

func (w world) Quietly(d time.Duration, f func()) { w.After(d, f) }

func (w world) Ask(q think.Question, answer func(string, error)) (stop func()) {
	if think := w.device.Think; think != nil {
		w.After(0, func() { answer(think(q), nil) })
		return func() {}
	}
	return w.device.Engine.Ask(q, func(move string, err error) { w.call(func() { answer(move, err) }) })
}

func (w world) dial(_ string, events remote.SocketEvents) remote.Socket {
	return w.device.network.Relay.accept(w, events)
}
