package progress

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/ui"
)

// outcomeNames are the hooks and classes of the outcomes, and the ends of their messages' keys.
var outcomeNames = [...]string{saved.Won: "won", saved.Drawn: "drawn", saved.Lost: "lost"}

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
	return app.Section().Class("progress-card daily-run").DataSet("run", daily.Run).Body(
		app.Div().Class("progress-head").Body(
			app.Strong().Class("run-days").Text(daily.Run),
			app.Div().Body(app.H2().Text(l.T("progress.run")), app.P().Class("muted").Text(note)),
		),
		app.Ol().Class("run-week").Aria("label", l.T("progress.week")).Body(days...),
		link,
	)
}

// card draws one game's results.
func (s *Screen) card(g *page.Game, byLevel gameResults) app.UI {
	l := s.L
	summary := l.T("progress.none")
	if best := byLevel.best(); best > 0 {
		summary = l.T("progress.best", g.LevelName(l, best))
	} else if games := byLevel.games(); games > 0 {
		summary = l.T("progress.no-win", games)
	}
	heads := []app.UI{app.Th().Scope("col").Text(l.T("progress.level"))}
	for _, name := range outcomeNames {
		heads = append(heads, app.Th().Scope("col").Class(name).Text(l.T("progress."+name)))
	}
	var rows []app.UI
	for i, r := range byLevel {
		rows = append(rows, s.rows(g, i+1, r)...)
	}
	return app.Section().Class("progress-card").DataSet("progress", g.Rules.Name).Body(
		app.Div().Class("progress-head").Body(
			app.Raw(`<div class="progress-art" aria-hidden="true"><div class="art art-`+g.Rules.Name+`">`+g.Art()+`</div></div>`),
			app.Div().Body(app.H2().Text(g.Title(l)), app.P().Class("muted").Text(summary)),
			ui.Link(newgame.Route(g, "").String(), "", l.T("tab.play"), "play-"+g.Rules.Name),
		),
		app.Table().Class("ladder").Aria("label", g.Title(l)).Body(app.THead().Body(app.Tr().Body(heads...)), app.TBody().Body(rows...)),
	)
}

// rows draws a level, and below it the assisted games if there are any.
func (s *Screen) rows(g *page.Game, level int, r levelResults) []app.UI {
	name := g.LevelName(s.L, level)
	badge := app.Span().Class("rung-badge").Text(level)
	if r.plain[saved.Won] > 0 {
		badge.Class("beaten")
	}
	rows := []app.UI{row(r.plain, badge, app.Span().Text(name), app.Raw(bar(r.plain))).DataSet("level", level)}
	if r.assisted.total() > 0 {
		rows = append(rows, row(r.assisted, app.Span().Class("spoken").Text(name), app.Span().Text(s.L.T("play.assisted"))).DataSet("assisted-level", level))
	}
	return rows
}

func row(r results, head ...app.UI) app.HTMLTr {
	cells := []app.UI{app.Th().Scope("row").Body(app.Div().Class("rung").Body(head...))}
	for outcome, n := range r {
		text := "–"
		if r.total() > 0 {
			text = strconv.Itoa(n)
		}
		cells = append(cells, app.Td().DataSet(outcomeNames[outcome], n).Text(text))
	}
	return app.Tr().Body(cells...)
}

// bar returns the markup of the shares of wins, draws and losses, in the order of their columns.
func bar(r results) string {
	var shares strings.Builder
	x := 0
	for outcome, n := range r {
		fmt.Fprintf(&shares, `<rect class="%s" x="%d" width="%d" height="1"/>`, outcomeNames[outcome], x, n)
		x += n
	}
	return fmt.Sprintf(`<svg class="shares" viewBox="0 0 %d 1" preserveAspectRatio="none" aria-hidden="true">%s</svg>`, max(x, 1), &shares)
}
