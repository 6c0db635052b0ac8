package newgame

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"sanqi/app/internal/ui"
	"sanqi/rules/table"
)

// The kinds of Clock that are not presets.
const (
	noClock  = "none"
	ownClock = "own"
)

// clockKinds lists what the sheet offers.
func clockKinds() []string {
	kinds := []string{noClock}
	for _, preset := range table.Presets() {
		kinds = append(kinds, preset.String())
	}
	return append(kinds, ownClock)
}

// A Clock is the choice of a time control.
type Clock struct {
	Kind string `json:"kind"` // one of clockKinds
	// Minutes and Increment are the user's own, as they were typed.
	Minutes   string `json:"minutes"`
	Increment string `json:"increment"`
}

func (c *Clock) fit() {
	if !slices.Contains(clockKinds(), c.Kind) {
		*c = Clock{Kind: noClock, Minutes: "15", Increment: "10"}
	}
}

// follow takes the time control of a game.
func (c *Clock) follow(control table.TimeControl) {
	c.Kind = control.String()
	if control.IsZero() {
		c.Kind = noClock
	} else if !slices.Contains(table.Presets(), control) {
		c.Minutes, c.Increment, _ = strings.Cut(c.Kind, "+")
		c.Kind = ownClock
	}
}

// String returns the time control as it was chosen or typed, such as "5+3".
func (c *Clock) String() string {
	if c.Kind == ownClock {
		return cmp.Or(c.Minutes, "?") + "+" + cmp.Or(c.Increment, "0")
	}
	return c.Kind
}

// clockIsAtFault reports whether the Problem is that of the user's own clock.
func (f *Form) clockIsAtFault() bool {
	_, err := f.Clock.control()
	return err != nil && errors.Is(f.Problem, err)
}

func (c *Clock) control() (table.TimeControl, error) {
	switch c.Kind {
	case noClock:
		return table.TimeControl{}, nil
	case ownClock:
		return typedControl(c.Minutes, c.Increment)
	}
	return table.ParseTimeControl(c.Kind)
}

// typedControl also takes the digits and the decimal point of a Chinese keyboard.
func typedControl(minutes, increment string) (table.TimeControl, error) {
	return table.NewTimeControl(strings.ReplaceAll(ui.Narrow(minutes), "。", "."), ui.Narrow(increment))
}
