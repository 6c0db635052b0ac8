package home

import (
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
)

// A Controller holds the part of the home screen that depends on what is stored. Its zero value has read nothing.
type Controller struct {
	last, daily *offer // nil if there is none
	practice    page.Practice
	loaded      bool
	loads       int // counts them, so that only the newest is shown
}

// Load returns the work of reading the offers, which waits for storage and may run beside
// the Controller. That work returns the way to show them, unless a later Load has begun.
func (c *Controller) Load(l i18n.Lang, games []*page.Game, now time.Time) (read func() (show func())) {
	c.loads++
	own := c.loads
	return func() func() {
		last, daily := continueOffer(l, games, now), dailyOffer(l, games, now)
		practice := duePractice(games, now)
		return func() {
			if c.loads == own {
				c.last, c.daily, c.practice, c.loaded = last, daily, practice, true
			}
		}
	}
}
