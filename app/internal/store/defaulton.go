package store

// DefaultOn is a Setting that is a switch, and is on until the user turns it off.
type DefaultOn string

// On reports whether the switch is on.
func (s DefaultOn) On() bool { return Setting(s).Get() != "off" }

// SetOn turns the switch on or off.
func (s DefaultOn) SetOn(on bool) { Setting(s).SetOn(on) }
