package newgame

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"sanqi/app/internal/match"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
)

// The kinds of Clock that are not presets.
const (
	noClock  = "none"
	ownClock = "own"
)

// clockKinds lists what the sheet offers. A preset is minutes and seconds of increment.
var clockKinds = []string{noClock, "3+2", "5+3", "15+10", ownClock}

// The limits of the user's own clock.
const (
	leastMinutes  = 0.1
	mostMinutes   = 180
	mostIncrement = 180
)

// A Clock is the choice of a time control.
type Clock struct {
	Kind string `json:"kind"` // one of clockKinds
	// Minutes and Increment are the user's own, as they were typed.
	Minutes   string `json:"minutes"`
	Increment string `json:"increment"`
}

func (c *Clock) fit() {
	if !slices.Contains(clockKinds, c.Kind) {
		*c = Clock{Kind: noClock, Minutes: "10", Increment: "5"}
	}
}

// follow takes the time control of a match.
func (c *Clock) follow(control match.TimeControl) {
	for _, c.Kind = range clockKinds {
		if same, err := c.control(); err == nil && same == control {
			return
		}
	}
	c.Minutes, c.Increment = strconv.FormatFloat(control.Base.Minutes(), 'f', -1, 64), strconv.Itoa(int(control.Increment.Seconds()))
}

func (c *Clock) control() (match.TimeControl, error) {
	minutes, increment, _ := strings.Cut(c.Kind, "+")
	switch c.Kind {
	case noClock:
		return match.TimeControl{}, nil
	case ownClock:
		minutes, increment = c.Minutes, c.Increment
	}
	var control match.TimeControl
	var ok bool
	if control.Base, ok = parseMinutes(minutes); !ok {
		return match.TimeControl{}, diag.New("sheet.bad-minutes", "0.1", mostMinutes)
	}
	if control.Increment, ok = parseIncrement(increment); !ok {
		return match.TimeControl{}, diag.New("sheet.bad-increment", mostIncrement)
	}
	return control, nil
}

// parseMinutes reads a decimal number, to the nearest second.
func parseMinutes(text string) (time.Duration, bool) {
	text = strings.ReplaceAll(strings.TrimSpace(ui.Narrow(text)), "。", ".") // a Chinese keyboard's decimal point
	minutes, err := strconv.ParseFloat(text, 64)
	if err != nil || strings.Trim(text, "0123456789.") != "" || minutes < leastMinutes || minutes > mostMinutes {
		return 0, false
	}
	return time.Duration(math.Round(minutes*60)) * time.Second, true
}

// parseIncrement reads whole seconds. An empty field means none.
func parseIncrement(text string) (time.Duration, bool) {
	seconds, ok := ui.WholeNumber(text)
	if !ok || seconds < 0 || seconds > mostIncrement {
		return 0, strings.TrimSpace(text) == ""
	}
	return time.Duration(seconds) * time.Second, true
}
