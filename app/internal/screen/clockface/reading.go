package clockface

import (
	"fmt"
	"time"
)

// reading returns what a clock shows, and for how long if it runs. It has tenths in
// the last ten seconds, and rounds up, so that it shows zero only when the time is up.
func reading(left time.Duration) (text string, lasts time.Duration) {
	const tenth = time.Second / 10
	if left <= 10*time.Second {
		tenths := (left + tenth - 1) / tenth
		if lasts = left - (tenths-1)*tenth; tenths == 100 {
			return "0:10", lasts
		}
		return fmt.Sprintf("%d.%d", tenths/10, tenths%10), lasts
	}
	seconds := (left + time.Second - 1) / time.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60), left - (seconds-1)*time.Second
}
