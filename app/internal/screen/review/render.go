package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	playPath := "/" + s.Game + "/play"
	if len(s.moves) == 0 {
		return ui.Slot(app.Div().Class("page stack games").Body(
			ui.Problem(s.L, s.problem),
			ui.Notice(ui.Info, s.L.T("review.nothing"), ui.Link(nav.To(playPath).String(), ui.IconPlay, s.L.T("tab.play"), "leave")),
		))
	}
	n := s.tree.Current()
	if s.line != nil {
		n = n.Parent()
	}
	b := &board.Board{L: s.L, View: look.Node(s.L, n)}
	var card app.UI
	switch {
	case s.values == nil:
		card = s.progress()
	case s.retry != nil:
		card = s.retryCard(b)
	case s.note() != nil:
		card = s.noteCard(&b.View, *s.note())
	default:
		card = s.plainCard()
	}
	return ui.Slot(ui.Stage(
		b,
		card,
		ui.Problem(s.L, s.problem),
		ui.When(s.values != nil, s.graph),
		ui.When(s.values != nil, s.findings),
		&movelist.History{L: s.L, Tree: func() *game.Tree { return s.tree }, OnGoto: func(_ app.Context, n *game.Node) { s.show(n.Ply()) }},
		ui.Row(
			ui.Link(s.session.Route(playPath).String(), ui.IconLeft, s.L.T("review.back"), "leave"),
			ui.When(s.Game == "gomoku", func() app.UI {
				to := s.session.Route("/gomoku/analysis").With("ply", strconv.Itoa(n.Ply())).With("back", s.shown.String())
				return ui.Link(to.String(), ui.IconAnalyse, s.L.T("analysis.open"), "analyse")
			}),
		).Class("even"),
	))
}

func (s *Screen) progress() app.UI {
	text := s.L.T("review.cancelled")
	button := &ui.Button{Label: s.L.T("review.start"), Icon: ui.IconPlay, Action: "start-review", Primary: true, OnClick: func(ctx app.Context) {
		s.problem = nil
		s.start(ctx)
	}}
	if s.job != nil || s.ctx == nil {
		text = s.L.T("review.working")
		button = &ui.Button{Label: s.L.T("ui.cancel"), Icon: ui.IconStop, Action: "cancel-review", OnClick: func(app.Context) { s.stop() }}
	}
	return ui.Slot(app.Div().Class("verdict working").Body(
		app.P().Class("verdict-sentence").Role("status").Text(text),
		app.Progress().Max(100).Attr("value", strconv.Itoa(s.percent)).Aria("label", s.L.T("review.working")),
		button,
	))
}

func (s *Screen) standing() string {
	n := s.tree.Current()
	return advice.Standing(s.L, n.State(), s.values[n.Ply()])
}

func (s *Screen) plainCard() app.UI {
	n := s.tree.Current()
	side, detail := n.State().Turn(), look.Variant(s.L, n.State())
	if s.values[n.Ply()].Chance < coach.Certain/2 {
		side = side.Other()
	}
	if n.Parent() != nil {
		detail = s.L.T("play.played", n.Ply(), look.Side(s.L, n.State(), n.Side()), look.Move(s.L, n))
	}
	return ui.Slot(advice.Card(n.State(), side, s.standing(), detail).DataSet("moves", n.Ply()))
}

func (s *Screen) heading(n coach.Note) string {
	return s.L.T("note."+n.Kind.String(), n.Ply, look.Side(s.L, n.Before, n.Before.Turn()), look.Move(s.L, s.tree.Line()[n.Ply]))
}

// noteCard shows how a bad move is punished or, on request, the better line.
func (s *Screen) noteCard(v *board.View, n coach.Note) app.UI {
	fault, merit := n.Fault(), n.Merit()
	if s.line != nil {
		advice.Show(s.L, v, merit)
		s.line.Draw(s.L, v)
	} else {
		advice.Show(s.L, v, fault)
		if n.Best.WinIn <= 0 || n.Played.WinIn < 0 {
			advice.Draw(s.L, v, s.tree.Current().State(), advice.Forced(n.Played, 2)[1:])
		}
		if p, ok := game.ParsePoint(n.Best.Move()); ok {
			v.Mark(board.Hint, s.L.T("review.better"), p)
		}
	}
	text := s.L.T("coach.sentences", fault.Diagnostic, merit.Diagnostic)
	return ui.Slot(
		advice.Card(n.Before, n.Before.Turn(), s.heading(n), text).DataSet("moves", n.Ply).DataSet("better", n.Best.Move()),
		ui.When(s.line != nil, func() app.UI { return s.line.Steps(s.L) }),
		ui.Row(
			&ui.Button{Label: s.L.T("review.try"), Icon: ui.IconUndo, Action: "try-again", OnClick: func(ctx app.Context) { s.tryAgain(ctx, n) }},
			&ui.Choice{Hook: "action", Value: "better-line", Label: s.L.T("review.line"), Chosen: s.line != nil, OnChoose: func(app.Context) {
				if s.line != nil {
					s.line = nil
				} else {
					s.line = advice.NewLine(n.Before, advice.Moves(n.Best))
				}
			}},
		).Class("even"),
	)
}

func (s *Screen) graph() app.UI {
	start := s.tree.Root().State()
	g := &graph{
		Label: s.L.T("review.graph", look.Side(s.L, start, game.First)), Spoken: s.standing(), Look: s.Game,
		Marks: map[int]string{}, Ply: s.tree.Current().Ply(), OnPly: s.show,
	}
	for ply, v := range s.values {
		g.Chances = append(g.Chances, v.ChanceOf(game.First, start.Turn()^game.Side(ply%2)))
	}
	for _, n := range s.notes {
		g.Marks[n.Ply] = n.Kind.String()
	}
	return g
}

// findings lists the bad moves without giving the better ones away.
func (s *Screen) findings() app.UI {
	var rows []app.UI
	for _, n := range s.notes {
		rows = append(rows, app.Li().Class(n.Kind.String()).DataSet("kind", n.Kind.String()).Body(
			&ui.Choice{
				Hook: "note", Value: strconv.Itoa(n.Ply), Class: "note", Label: s.heading(n), Picture: `<i aria-hidden="true"></i>`,
				Chosen: n.Ply == s.tree.Current().Ply() && s.retry == nil || s.retry != nil && s.retry.Ply == n.Ply,
				OnChoose: func(app.Context) {
					s.show(n.Ply)
					ui.ScrollToTop()
				},
			},
			&ui.Button{Label: s.L.T("review.try"), Action: "try-" + strconv.Itoa(n.Ply), OnClick: func(ctx app.Context) { s.tryAgain(ctx, n) }},
		))
	}
	return ui.Slot(app.P().DataSet("summary", true).Text(s.summary()), app.Ul().Class("notes").Body(rows...))
}

func (s *Screen) summary() string {
	start, result := s.tree.Root().State(), s.result()
	loser := result.Winner.Other()
	switch losing := s.find(func(n coach.Note) bool { return n.Kind == coach.Losing }); {
	case losing != nil:
		return s.L.T("review.lost-at", look.Side(s.L, start, loser), losing.Ply, s.L.Cause(losing.Fault().Diagnostic))
	case result.Over && !result.Drawn && s.end.Resigned():
		return s.L.T("review.resigned", look.Side(s.L, start, loser))
	case result.Over && !result.Drawn:
		return s.L.T("review.lost-before", look.Side(s.L, start, loser))
	case len(s.notes) == 0:
		return s.L.T("review.clean")
	}
	return s.L.T("review.count", len(s.notes))
}
