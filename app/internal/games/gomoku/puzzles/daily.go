package puzzles

import (
	"slices"
	"strings"
	"time"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/page"
	"sanqi/rules/gomoku/puzzle"
)

// Daily implements the field of page.Game.
func Daily(l i18n.Lang, now time.Time) page.Daily {
	today := puzzle.Daily(now)
	all, _ := loadProgress()
	daily := all.tally(now)
	daily.Route = routeOf("daily")
	daily.Task = l.T("puzzle.task", today.Moves(), look.Figure(l, today.Start.Turn()).Name)
	daily.Picture = look.Thumbnail(today.Start.Board(), today.Last)
	return daily
}

// days returns the dates on which a puzzle was solved as that day's. Records from
// before Days was stored show it only by the time of their last solution.
func (r record) days(id string, zone *time.Location) []string {
	days := strings.Fields(r.Days)
	if solved := time.UnixMilli(r.Solved).In(zone); r.Solved > 0 && puzzle.Daily(solved).ID == id {
		days = append(days, solved.Format(time.DateOnly))
	}
	return days
}

// addDay counts a puzzle as solved for a date, unless that is "".
func (p progress) addDay(id, day string) {
	r := p[id]
	r.Days = joinDays(strings.Fields(r.Days + " " + day))
	p[id] = r
}

// joinDays returns the Days of a record that has all of some dates.
func joinDays(days []string) string {
	slices.Sort(days)
	return strings.Join(slices.Compact(days), " ")
}

// tally returns a Daily that says only how the user has fared.
func (p progress) tally(now time.Time) (daily page.Daily) {
	solved := map[string]bool{}
	for id, r := range p {
		for _, day := range r.days(id, now.Location()) {
			solved[day] = true
		}
	}
	has := func(day time.Time, later int) bool { return solved[day.AddDate(0, 0, later).Format(time.DateOnly)] }
	runUpTo := func(day time.Time) (run int) {
		for has(day, -run) {
			run++
		}
		return run
	}
	for date := range solved {
		if day, err := time.Parse(time.DateOnly, date); err == nil && !has(day, 1) {
			daily.Longest = max(daily.Longest, runUpTo(day))
		}
	}
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC) // whose days are all as long
	daily.Solved, daily.Run = has(today, 0), max(runUpTo(today), runUpTo(today.AddDate(0, 0, -1)))
	for i := range daily.Week {
		daily.Week[i] = has(today, i+1-len(daily.Week))
	}
	return daily
}
