package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	page "sanqi/app/internal/game"
	"sanqi/app/internal/match"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	playPath := s.Game.Path(page.Play)
	if len(s.moves) == 0 {
		return ui.Slot(app.Div().Class("page stack games").Body(
			ui.Problem(s.L, s.problem),
			ui.Notice(ui.Info, s.L.T("review.nothing"), ui.Link(nav.To(playPath).String(), ui.IconPlay, s.L.T("tab.play"), "leave")),
		))
	}
	n := s.replay.Current()
	if s.line != nil {
		n = n.Before()
	}
	b := s.coach.Board(s.L, n)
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
	replay, show := func() *match.Match { return s.replay }, func(at match.Position) { s.show(at.Ply()) }
	return ui.Slot(ui.Stage(
		b,
		&movelist.Steps{L: s.L, Match: replay, OnShow: show},
		card,
		ui.Problem(s.L, s.problem),
		ui.When(s.values != nil, func() app.UI { return app.P().DataSet("summary", true).Text(s.summary()) }),
		ui.When(s.isPartial(), func() app.UI { return ui.Notice(ui.Info, s.L.T("move.reviewed-part")) }),
		ui.When(s.values != nil, s.graph),
		ui.When(s.values != nil, s.findings),
		&movelist.List{L: s.L, Game: s.Game, Match: replay, NoSteps: true, OnShow: func(at match.Position) {
			show(at)
			ui.ScrollToTop()
		}},
		ui.Row(
			ui.Link(s.played.Route(playPath).String(), ui.IconLeft, s.L.T("review.back"), "leave"),
			ui.When(s.Game.Has(page.Analysis), func() app.UI {
				return screen.AnalysisLink(s.L, s.played.Route(s.Game.Path(page.Analysis)).With("ply", strconv.Itoa(s.plies[n.Ply()])).With("back", s.address.Route().String()))
			}),
		).Class("even"),
	).Class("review"))
}

// isPartial reports whether a set-up keeps some of the game's moves out of the review.
func (s *Screen) isPartial() bool {
	end := s.played.PlayedEnd()
	return s.plies[0] > 0 || s.end.Ply() < end.Ply() && !game.IsChoice(end.Move())
}

func (s *Screen) progress() app.UI {
	text := s.L.T("review.cancelled")
	button := &ui.Button{Label: s.L.T("review.start"), Icon: ui.IconPlay, Action: "start-review", Primary: true, OnClick: func(app.Context) {
		s.problem = nil
		s.start()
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
	n := s.replay.Current()
	return advice.Standing(s.Visit, n.State(), s.values[n.Ply()], s.coach.Exact)
}

// side names a side of the game under review.
func (s *Screen) side(side game.Side) page.Figure {
	return s.Game.Side(s.L, s.replay.Current().View(), side)
}

func (s *Screen) plainCard() app.UI {
	now := s.replay.Current()
	leader := advice.Leader(now.State(), s.values[now.Ply()])
	return ui.Slot(ui.StatusCard(s.side(leader).Swatch, s.standing(), s.Game.LastMove(s.L, now)).DataSet("moves", now.Ply()))
}

func (s *Screen) heading(n coach.Note) string {
	return s.L.T("note."+n.Kind.String(), n.Ply, s.side(n.Before.Turn()).Name, s.Game.MoveName(s.L, s.replay.Line()[n.Ply]))
}

// noteCard shows how a bad move is punished or, on request, the better line.
func (s *Screen) noteCard(v *board.View, n coach.Note) app.UI {
	fault, merit := n.Fault(), n.Merit()
	if s.line != nil {
		advice.Show(s.L, v, merit)
		s.line.Draw(s.Visit, v)
	} else {
		advice.Show(s.L, v, fault)
		if n.Best.WinIn <= 0 || n.Played.WinIn < 0 {
			advice.Draw(s.Visit, v, s.replay.Current().State(), advice.Forced(n.Played, 2)[1:])
		}
		if p, ok := game.ParsePoint(n.Best.Move()); ok {
			v.Mark(board.Hint, s.L.T("review.better"), p)
		}
	}
	text := s.L.T("coach.sentences", fault.Diagnostic, merit.Diagnostic)
	return ui.Slot(
		ui.StatusCard(s.side(n.Before.Turn()).Swatch, s.heading(n), text).DataSet("moves", n.Ply).DataSet("better", n.Best.Move()),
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
	start := s.replay.Start().State()
	g := &Graph{
		Label: s.L.T("review.graph", s.side(game.First).Name), Spoken: s.standing(), Look: s.Game.Rules.Name,
		Marks: map[int]string{}, Ply: s.replay.Current().Ply(), OnPly: s.show,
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
				Chosen: n.Ply == s.replay.Current().Ply() && s.retry == nil || s.retry != nil && s.retry.Ply == n.Ply,
				OnChoose: func(app.Context) {
					s.show(n.Ply)
					ui.ScrollToTop()
				},
			},
			&ui.Button{Label: s.L.T("review.try"), Action: "try-" + strconv.Itoa(n.Ply), OnClick: func(ctx app.Context) { s.tryAgain(ctx, n) }},
		))
	}
	return app.Ul().Class("notes").Body(rows...)
}

func (s *Screen) summary() string {
	result := s.result()
	loser := result.Winner.Other()
	switch losing := s.find(func(n coach.Note) bool { return n.Kind == coach.Losing }); {
	case losing != nil:
		return s.L.T("review.lost-at", s.side(loser).Name, losing.Ply, s.L.Cause(losing.Fault().Diagnostic))
	case result.Reason == "result.time":
		return s.L.T("review.out-of-time", s.side(loser).Name)
	case result.Over && !result.Drawn && s.end.Resigned():
		return s.L.T("review.resigned", s.side(loser).Name)
	case result.Over && !result.Drawn:
		return s.L.T("review.lost-before", s.side(loser).Name)
	case len(s.notes) == 0:
		return s.L.T("review.clean")
	}
	return s.L.T("review.count", len(s.notes))
}
