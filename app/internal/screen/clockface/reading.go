package clockface

import (
	"fmt"
	"time"
)

// reading returns what a clock shows, and for how long if it runs. It has tenths in
// the last ten seconds, and rounds up, so that it shows zero only when the time is up.
func reading(left time.Duration) (text string, lasts time.Duration) {
	if left > 10*time.Second {
		seconds, lasts := countUp(left, time.Second)
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60), lasts
	}
	tenths, lasts := countUp(left, time.Second/10)
	if tenths == 100 {
		return "0:10", lasts
	}
	return fmt.Sprintf("%d.%d", tenths/10, tenths%10), lasts
}

// countUp returns how many units are left, rounded up, and for how long that holds.
func countUp(left, unit time.Duration) (count int, lasts time.Duration) {
	count = int((left + unit - 1) / unit)
	return count, left - time.Duration(count-1)*unit
}
