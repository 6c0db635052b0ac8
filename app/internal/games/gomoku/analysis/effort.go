package analysis

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// How many lines the engine finds, and for how long.
const (
	linesSetting   store.Setting = "engine-lines"
	secondsSetting store.Setting = "engine-seconds"
	unlimited      store.Setting = "engine-unlimited"
)

const (
	usualLines, mostLines     = 3, 8
	usualSeconds              = "30"
	leastSeconds, mostSeconds = 0.1, 86_400
	// forEver is the longest time that a request can state, about 49 days.
	forEver = math.MaxUint32 * time.Millisecond
)

func lineCount() int {
	if count, err := strconv.Atoi(linesSetting.Get()); err == nil && count >= 1 && count <= mostLines {
		return count
	}
	return usualLines
}

// parseSeconds reads a time as it is typed, with a point or a comma.
func parseSeconds(text string) (time.Duration, bool) {
	text = strings.NewReplacer(",", ".", "。", ".").Replace(strings.TrimSpace(ui.Narrow(text)))
	seconds, err := strconv.ParseFloat(text, 64)
	return time.Duration(seconds * float64(time.Second)), err == nil && seconds >= leastSeconds && seconds <= mostSeconds
}

func seconds() string {
	if _, ok := parseSeconds(secondsSetting.Get()); ok {
		return secondsSetting.Get()
	}
	return usualSeconds
}

func thinkingTime() time.Duration {
	if unlimited.On() {
		return forEver
	}
	limit, _ := parseSeconds(seconds())
	return limit
}

func (s *Screen) effort() app.UI {
	var counts []ui.Option
	for count := 1; count <= mostLines; count++ {
		counts = append(counts, ui.Option{Value: strconv.Itoa(count), Label: strconv.Itoa(count)})
	}
	return ui.Fold("effort", s.L.T("effort.title"),
		&ui.Select{Name: "lines", Label: s.L.T("effort.lines"), Options: counts, Value: strconv.Itoa(lineCount()), OnChange: func(_ app.Context, count string) {
			linesSetting.Set(count)
			s.think()
		}},
		ui.Row(
			ui.When(!unlimited.On(), func() app.UI {
				return &ui.NumberField{Name: "seconds", Label: s.L.T("effort.seconds"), Value: seconds(), Invalid: s.badSeconds, OnInput: s.setSeconds}
			}),
			&ui.Switch{Name: "unlimited", Label: s.L.T("effort.unlimited"), On: unlimited.On(), OnChange: func(_ app.Context, on bool) {
				unlimited.SetOn(on)
				s.badSeconds = false
				s.think()
			}},
		).Class("effort-time"),
		ui.When(s.badSeconds, func() app.UI { return ui.Notice(ui.Error, s.L.T("effort.bad-seconds", "0.1", mostSeconds)) }),
	)
}

func (s *Screen) setSeconds(_ app.Context, text string) {
	_, ok := parseSeconds(text)
	s.badSeconds = !ok
	if ok {
		secondsSetting.Set(text)
		s.think()
	}
}
