package replay

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/screen/review"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/coach"
)

// markOf holds the class of each verdict's mark, on the graph and in the list.
var markOf = map[coach.Verdict]string{
	coach.Mistake: "mistake", coach.BadLuck: "luck", coach.BadFlip: "luck", coach.Setback: "setback", coach.FlagTaken: "out", coach.GoesOut: "out",
}

func (s *Screen) nextPointButton() app.UI {
	next, ok := s.replay.nextPoint()
	label := s.L.T("replay.next")
	if s.replay.isWorking() {
		label = s.L.T("replay.progress", s.replay.findings.Done)
	}
	return &ui.Button{
		Label: label, Primary: true, Action: "next-turning-point", Repeats: true,
		Disabled: !ok, OnClick: func(app.Context) { s.replay.ShowPly(next) },
	}
}

func (s *Screen) sideName(side game.Side) string {
	return s.Game.Side(s.L, s.replay.End().View(), side).Name
}

// standing gives the chance of the side that leads, or "" until that is known.
func (s *Screen) standing() string {
	r, leader := s.replay, game.First
	if r.findings.Chances == nil {
		return ""
	}
	if r.percentOf(leader, r.Ply()) < 50 {
		leader = game.Second
	}
	return s.L.T("replay.share", s.sideName(leader), r.percentOf(leader, r.Ply()))
}

// graph draws the chances in the colours of the sides, and how far the review has come.
func (s *Screen) graph() app.UI {
	l, r := s.L, s.replay
	g := &review.Graph{
		Label: l.T("review.graph", s.sideName(game.First)), Spoken: s.standing(), Look: "junqi",
		Chances: r.chances(), Marks: map[int]string{}, Ply: r.Ply(), OnPly: r.ShowPly,
	}
	for _, p := range r.points() {
		g.Marks[p.Ply] = markOf[p.Verdict]
	}
	box := app.Div().Class("chances").DataSet("reviewed", r.findings.Done)
	seats := r.End().State().(junqi.State).Seats()
	return box.Class("first-"+seats[0].String(), "second-"+seats[1].String()).Body(
		g,
		ui.When(r.isWorking(), func() app.UI {
			return app.Progress().Max(100).Attr("value", strconv.Itoa(r.findings.Done)).Aria("label", l.T("review.working"))
		}),
	)
}

func (s *Screen) failure() app.UI {
	again := &ui.Button{Label: s.L.T("review.start"), Action: "start-review", OnClick: ui.Do(s.replay.Restart)}
	return ui.Notice(ui.Error, s.L.Explain(s.replay.failure), again)
}

// turningPoints lists them without giving a better move away.
func (s *Screen) turningPoints() app.UI {
	l, r := s.L, s.replay
	shown, isShown := r.point()
	line := r.Line()
	var rows []app.UI
	for _, p := range r.points() {
		ply := strconv.Itoa(p.Ply)
		rows = append(rows, app.Li().Class(markOf[p.Verdict]).DataSet("kind", string(p.Verdict)).Body(
			&ui.Choice{
				Hook: "note", Value: ply, Class: "note", Picture: `<i aria-hidden="true"></i>`,
				Label: l.T("replay.numbered", line[p.Ply].Number(), s.heading(p)), Chosen: isShown && shown.Ply == p.Ply,
				OnChoose: func(app.Context) {
					r.ShowPly(p.Ply)
					ui.ScrollToTop()
				},
			},
			ui.When(p.Verdict == coach.Mistake, func() app.UI {
				return &ui.Button{Label: l.T("review.try"), Action: "try-" + ply, OnClick: s.retrier(p, false)}
			}),
		))
	}
	title := l.T("replay.points")
	if r.Viewer != junqi.Nobody {
		title = l.T("replay.points-of", look.Army(l, r.Viewer))
	}
	return app.Section().Class("turning-points").Body(
		app.H2().Text(title),
		app.Ul().Class("notes").Body(rows...),
		ui.When(rows == nil, func() app.UI { return app.P().Class("muted").Text(l.T("replay.no-points")) }),
	)
}
