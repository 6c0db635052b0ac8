package store

// A Setting is a small preference of this device. It is not in the backup.
type Setting string

// Get returns the setting, or "" if it was never set.
func (s Setting) Get() string { return get("sanqi." + string(s)) }

// Set changes the setting, if only for this visit.
func (s Setting) Set(value string) { set("sanqi."+string(s), value) }

// On reports whether a setting that is a switch is on.
func (s Setting) On() bool { return s.Get() == "on" }

// SetOn switches a setting on or off.
func (s Setting) SetOn(on bool) {
	if on {
		s.Set("on")
	} else {
		s.Set("off")
	}
}
