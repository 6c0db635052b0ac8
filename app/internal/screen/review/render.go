package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	playPath := s.Game.Path(page.Play)
	if len(s.c.moves) == 0 {
		return ui.Slot(app.Div().Class("page stack games").Body(
			ui.Problem(s.L, s.c.problem),
			ui.Notice(ui.Info, s.L.T("review.nothing"), ui.Link(s.WayBack(nav.To(playPath)).String(), ui.IconPlay, s.L.T("tab.play"), "leave")),
		))
	}
	n := s.c.replay.Current()
	if s.c.line != nil {
		n = n.Before()
	}
	b := s.coach.Board(s.L, n)
	if s.c.retry != nil {
		b = s.coach.Board(s.L, s.c.before(s.c.retry.Ply))
	}
	var card app.UI
	switch {
	case s.c.values == nil:
		card = s.progress()
	case s.c.retry != nil:
		card = s.retryCard(b)
	case s.c.note() != nil:
		card = s.noteCard(&b.View, *s.c.note())
	default:
		card = s.plainCard()
	}
	replay, show := func() movelist.Branch { return s.c.replay }, func(at game.Position) { s.c.Show(at.Ply()) }
	return ui.Slot(ui.Stage(
		b,
		&movelist.Steps{L: s.L, Branch: replay, OnShow: show},
		card,
		ui.Problem(s.L, s.c.problem),
		ui.When(s.c.values != nil, s.summaryRow),
		s.mistakesCard(),
		ui.When(s.c.isPartial(), func() app.UI { return ui.Notice(ui.Info, s.L.T("move.reviewed-part")) }),
		ui.When(s.c.values != nil, s.graph),
		ui.When(s.coach.Opening != nil, func() app.UI { return s.coach.Opening(s.L, s.c.reached[len(s.c.moves)]) }),
		s.swapNote(),
		ui.When(s.c.values != nil, s.noteList),
		&movelist.List{L: s.L, Game: s.Game, Branch: replay, NoSteps: true, OnShow: func(at game.Position) {
			show(at)
			ui.ScrollToTop()
		}},
		ui.Row(
			ui.Link(s.WayBack(s.c.played.Route(playPath)).String(), ui.IconLeft, s.L.T("review.back"), "leave"),
			ui.When(s.Game.Has(page.Analysis), func() app.UI {
				return screen.AnalysisLink(s.L, s.c.played.Route(s.Game.Path(page.Analysis)).With("ply", strconv.Itoa(s.c.reached[n.Ply()].Ply())).With("back", s.c.address.Route().String()))
			}),
		).Class("even"),
	).Class("review"))
}

func (s *Screen) progress() app.UI {
	text := s.L.T("review.cancelled")
	button := &ui.Button{Label: s.L.T("review.start"), Icon: ui.IconPlay, Action: "start-review", Primary: true, OnClick: ui.Do(s.c.Restart)}
	if !s.c.isStopped() {
		text = s.L.T("review.working")
		button = &ui.Button{Label: s.L.T("ui.cancel"), Icon: ui.IconStop, Action: "cancel-review", OnClick: ui.Do(s.c.Stop)}
	}
	return ui.Slot(app.Div().Class("verdict working").Body(
		app.P().Class("verdict-sentence").Role("status").Text(text),
		app.Progress().Max(100).Attr("value", strconv.Itoa(s.c.percent)).Aria("label", s.L.T("review.working")),
		button,
	))
}

func (s *Screen) standing() string {
	n := s.c.replay.Current()
	return advice.Standing(s.Visit, n.State(), s.c.values[n.Ply()], s.coach.Exact)
}

// side names a side of the game under review.
func (s *Screen) side(side game.Side) page.Figure {
	return s.Game.Side(s.L, s.c.replay.Current().View(), side)
}

func (s *Screen) plainCard() app.UI {
	now := s.c.replay.Current()
	if ply := now.Ply(); ply > 0 && ply <= len(s.c.excuses) {
		excuse := s.c.excuses[ply-1]
		return ui.Slot(ui.StatusCard(s.side(now.Side()).Swatch, s.Game.LastMove(s.L, now), s.L.Cause(excuse.Diagnostic)).DataSet("moves", ply).DataSet("excused", true))
	}
	leader := advice.Leader(now.State(), s.c.values[now.Ply()])
	return ui.Slot(ui.StatusCard(s.side(leader).Swatch, s.standing(), s.Game.LastMove(s.L, now)).DataSet("moves", now.Ply()))
}

func (s *Screen) graph() app.UI {
	start := s.c.replay.Start().State()
	g := &Graph{
		Label: s.L.T("review.graph", s.side(game.First).Name), Spoken: s.standing(), Look: s.Game.Rules.Name,
		Marks: map[int]string{}, Ply: s.c.replay.Current().Ply(), OnPly: s.c.Show,
	}
	for ply, v := range s.c.values {
		g.Chances = append(g.Chances, v.ChanceOf(game.First, start.Turn()^game.Side(ply%2)))
	}
	for _, n := range s.c.notes {
		g.Marks[n.Ply] = n.Kind.String()
	}
	return g
}

// swapNote says who played which side, if the players exchanged sides in the opening.
func (s *Screen) swapNote() app.UI {
	players := s.c.played.Players()
	names := s.Game.Names(s.L, players, s.c.end)
	var words []any
	for seat, figure := range s.Game.Seats(s.L, s.c.end) {
		if players[seat].IsComputer() {
			names[seat] = s.Game.LevelName(s.L, players[seat].Level)
		} else if len(players.People()) == 1 {
			names[seat] = s.L.T("table.you")
		}
		words = append(words, figure.Name, names[seat])
	}
	return ui.When(s.c.end.Seating().Sides[0] != s.c.reached[0].Seating().Sides[0], func() app.UI {
		return app.P().Class("muted").DataSet("swapped", true).Text(s.L.T("review.swapped", words...))
	})
}
