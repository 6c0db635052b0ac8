package progress

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
)

// dailyRun draws the days in a row on which a daily puzzle was solved, and the last week.
func (s *Screen) dailyRun(daily page.Daily) app.UI {
	l := s.L
	weekdays := strings.Fields(l.T("progress.weekdays"))
	var days []app.UI
	for i, solved := range daily.Week {
		date, state := s.today.AddDate(0, 0, i+1-len(daily.Week)), "progress.unsolved"
		if solved {
			state = "progress.solved"
		}
		days = append(days, app.Li().DataSet("solved", solved).Body(
			app.Span().Text(weekdays[date.Weekday()]),
			app.Span().Class("day").Body(ui.When(solved, ui.IconCheck.UI)),
			app.Span().Class("spoken").Text(l.T(state)),
		))
	}
	note := l.T("progress.longest", daily.Longest)
	if daily.Longest == 0 {
		note = l.T("progress.no-run")
	}
	link := ui.Link(daily.Route.String(), ui.IconCheck, l.T("progress.solved-today"), "daily")
	if !daily.Solved {
		link = ui.Link(daily.Route.String(), "", l.T("progress.solve"), "daily").Class("primary")
	}
	return app.Div().Class("daily-run").DataSet("run", daily.Run).Body(
		app.Div().Class("progress-head").Body(
			app.Strong().Class("run-days").Text(daily.Run),
			app.Div().Body(app.H3().Text(l.T("progress.run")), app.P().Class("muted").Text(note)),
		),
		app.Ol().Class("run-week").Aria("label", l.T("progress.week")).Body(days...),
		link,
	)
}
