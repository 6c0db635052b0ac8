package replay

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/games/army/sight"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/screen/review"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/junqi"
)

// Entry returns the screen, for the game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: page.Review, Title: "review.title", Under: page.Play, Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// Screen replays the game that its address names, in the way of the play screen's.
type Screen struct {
	app.Compo
	page.Visit

	address nav.Follower
	back    nav.Route // to the play screen
	absence string    // the key of the reason why there is no replay
	replay  *Replay
	problem error
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() {
	s.address = nav.Follow(s.Route)
	s.load()
}

// OnUpdate follows Back, and links to other games.
func (s *Screen) OnUpdate(app.Context) {
	if s.address.Changed() {
		s.load()
	}
}

func (s *Screen) load() {
	playPath := s.Game.Path(page.Play)
	played, err := saved.FromRoute(s.Game.Rules, s.address.Route())
	s.replay, s.problem, s.back, s.absence = nil, err, nav.To(playPath), "review.nothing"
	if played != nil {
		s.replay, s.back, s.absence = Open(played), played.Route(playPath), "replay.unfinished"
	}
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	l, r := s.L, s.replay
	leave := ui.Link(s.back.String(), ui.IconLeft, l.T("review.back"), "leave")
	if r == nil {
		return ui.Slot(app.Div().Class("page stack games").Body(ui.Problem(l, s.problem), ui.Notice(ui.Info, l.T(s.absence), leave)))
	}
	seen := r.Sight()
	b := seen.Board(l, &sight.Selection{})
	shown := func() movelist.Branch { return r }
	next, marked := r.Next(r.Ply())
	return ui.Slot(ui.Stage(
		b,
		s.status(seen, &b.View),
		ui.Row(&movelist.Steps{L: l, Branch: shown, OnShow: r.Show}, &ui.Button{
			Label: l.T("replay.next"), Icon: iconNextPoint, Primary: true, Action: "next-turning-point", Repeats: true,
			Disabled: !marked, OnClick: func(app.Context) { r.ShowPly(next.Ply) },
		}).Class("replay-steps"),
		s.graph(),
		ui.When(marked, s.turningPoints),
		&movelist.List{L: l, Game: s.Game, Branch: shown, OnShow: r.Show, NoSteps: true},
		leave,
	).Class("replay"))
}

const iconNextPoint ui.Icon = "M3 12h8M8 8l4 4l-4 4M18.5 8.5L22 12l-3.5 3.5L15 12z"

var turningMarker = board.Marker{Class: "turning"}

// status tells of the move on the board, and marks it there if it is a turning point.
func (s *Screen) status(seen *playing.Sight, v *board.View) app.UI {
	l, now := s.L, s.replay.Current()
	point, turning := s.replay.At(now.Ply())
	heading, detail := s.standing(), l.T("replay.count", len(s.replay.Points))
	switch {
	case playing.IsMove(now):
		detail = seen.Tell(l, seen.Recent[0])
	case now.Ply() == 0:
		heading = l.T("replay.start")
		if len(s.replay.Points) == 0 {
			detail = l.T("replay.none")
		}
	default:
		detail = s.Game.Why(l, now.View(), now.Result())
	}
	switch result := now.Result(); {
	case turning:
		heading = s.heading(point)
		v.Mark(turningMarker, l.T("replay.marked"), seen.Recent[0].To())
	case result.Over:
		heading, detail = s.Game.Outcome(l, now.View(), result), s.Game.Why(l, now.View(), result)
	}
	if turning && point.Cause == FlagMissed {
		capture := FlagCaptures(now.Before().State().(junqi.State))[0]
		detail = l.T("replay.missed", capture.String())
		v.Mark(board.Hint, l.T("review.better"), capture.From.Point(), capture.To.Point())
	}
	card := ui.StatusCard("", heading, detail).DataSet("moves", now.Ply())
	if turning {
		card.Class("decisive").DataSet("turning", string(point.Cause))
	}
	return card
}

func (s *Screen) heading(point TurningPoint) string {
	return s.L.T("turning."+string(point.Cause), look.Army(s.L, point.Colour))
}

func (s *Screen) standing() string {
	if leader, ahead := s.replay.Leader(s.replay.Ply()); ahead {
		return s.L.T("replay.ahead", look.Army(s.L, leader))
	}
	return s.L.T("replay.level")
}

// graph draws Red's lead, which comes the nearer to an edge the greater it is.
func (s *Screen) graph() app.UI {
	r := s.replay
	g := &review.Graph{
		Label: s.L.T("replay.graph"), Spoken: s.standing(), Look: s.Game.Rules.Name, Marks: map[int]string{}, Ply: r.Ply(), OnPly: r.ShowPly,
	}
	for _, lead := range r.Leads {
		g.Chances = append(g.Chances, coach.Certain/2+coach.Certain/2*lead/(max(lead, -lead)+worth[junqi.Marshal]))
	}
	for _, point := range r.Points {
		g.Marks[point.Ply] = "turning"
	}
	return ui.When(len(g.Chances) > 1, func() app.UI { return g })
}

func (s *Screen) turningPoints() app.UI {
	var choices []app.UI
	for _, point := range s.replay.Points {
		choices = append(choices, &ui.Choice{
			Hook: "note", Value: strconv.Itoa(point.Ply), Class: "note", Picture: ui.Swatch(point.Colour.String()),
			Label: s.L.T("replay.numbered", point.Ply, s.heading(point)), Chosen: point.Ply == s.replay.Ply(),
			OnChoose: func(app.Context) {
				s.replay.ShowPly(point.Ply)
				ui.ScrollToTop()
			},
		})
	}
	title := s.L.T("replay.points")
	return app.Section().Class("turning-points").Body(app.H2().Text(title), ui.Group(title, choices...))
}
