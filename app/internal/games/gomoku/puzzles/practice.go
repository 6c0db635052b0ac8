package puzzles

import (
	"time"

	"sanqi/app/internal/page"
	"sanqi/rules/rating"
)

// Practice implements the field of page.Game.
func Practice(now time.Time) page.Practice {
	all, _ := loadProgress()
	return page.Practice{
		Due:    len(all.allDue(now)),
		Route:  routeOf(firstDue),
		Rating: func() rating.Standing { return all.standing(now) },
	}
}
