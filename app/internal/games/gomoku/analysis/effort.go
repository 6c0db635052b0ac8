package analysis

import (
	"math"
	"strconv"
	"strings"
	"time"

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

// SetLineCount says how many of the best moves the engine finds.
func (c *Controller) SetLineCount(count string) {
	linesSetting.Set(count)
	c.restartSearch()
}

// SetSeconds takes the engine's time as it is typed. Text that is no time leaves the search alone.
func (c *Controller) SetSeconds(text string) {
	_, ok := parseSeconds(text)
	c.badSeconds = !ok
	if ok {
		secondsSetting.Set(text)
		c.restartSearch()
	}
}

// SetUnlimited says whether the engine thinks until it is stopped.
func (c *Controller) SetUnlimited(on bool) {
	unlimited.SetOn(on)
	c.badSeconds = false
	c.restartSearch()
}
