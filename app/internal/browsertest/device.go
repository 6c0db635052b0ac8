//go:build unix

package browsertest

// A Device is a whole browser of a test's own, whose profile is on disk.
type Device struct {
	t       T
	profile string
	running *process
}

// NewDevice starts a browser that the test may kill. Open pages in it with [On].
func NewDevice(t T) *Device {
	t.Helper()
	skipIfShort(t)
	d := &Device{t: t, profile: tempDir(t)}
	d.start()
	t.Cleanup(func() { d.running.stop() })
	return d
}

func (d *Device) start() {
	d.t.Helper()
	running, err := launch(FindBrowser, d.profile)
	check(d.t, "starting a browser", err)
	d.running = running
}

// Kill ends the browser's processes without warning, as a phone does, and starts
// it again with the same profile and no tabs.
func (d *Device) Kill() {
	d.t.Helper()
	d.running.kill()
	d.running.stop()
	d.start()
}

// On makes the visitor use a Device.
func On(d *Device) Option { return func(v *visitor) { v.device = d } }
