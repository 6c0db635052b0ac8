package replay

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/screen/review"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/junqi"
)

// storyPanel tells the story of a game, and marks a turning point on the board.
func (s *Screen) storyPanel(display *playing.Display, v *board.View) panel {
	r := s.replay
	next, marked := r.Story.Next(r.Ply())
	return panel{
		class: "replay", status: s.storyStatus(display, v), last: s.playLink(),
		next: &ui.Button{
			Label: s.L.T("replay.next"), Icon: iconNextPoint, Primary: true, Action: "next-turning-point", Repeats: true,
			Disabled: !marked, OnClick: func(app.Context) { r.ShowPly(next.Ply) },
		},
		controls: []app.UI{s.graph(), ui.When(marked, s.turningPoints)},
	}
}

const iconNextPoint ui.Icon = "M3 12h8M8 8l4 4l-4 4M18.5 8.5L22 12l-3.5 3.5L15 12z"

var turningMarker = board.Marker{Class: "turning"}

// storyStatus tells of the move on the board, and marks it there if it is a turning point.
func (s *Screen) storyStatus(display *playing.Display, v *board.View) app.UI {
	l, now := s.L, s.replay.Current()
	point, turning := s.replay.Story.At(now.Ply())
	heading, detail := s.standing(), l.T("replay.count", len(s.replay.Story.Points))
	switch {
	case playing.IsMove(now):
		detail = display.Latest(l)
	case now.Ply() == 0:
		heading = l.T("replay.start")
		if len(s.replay.Story.Points) == 0 {
			detail = l.T("replay.none")
		}
	default:
		detail = s.Game.Why(l, now.View(), now.Result())
	}
	switch result := now.Result(); {
	case turning:
		heading = s.heading(point)
		v.Mark(turningMarker, l.T("replay.marked"), display.View.Last.Move().To)
	case result.Over:
		heading, detail = s.Game.Outcome(l, now.View(), result), s.Game.Why(l, now.View(), result)
	}
	if turning && point.Cause == FlagMissed {
		capture := FlagCaptures(now.Before().State().(junqi.State))[0]
		detail = l.T("replay.missed", capture.String())
		v.Mark(board.Hint, l.T("review.better"), capture.From, capture.To)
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
	if leader, ahead := s.replay.Story.Leader(s.replay.Ply()); ahead {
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
	for _, lead := range r.Story.Leads {
		g.Chances = append(g.Chances, coach.Certain/2+coach.Certain/2*lead/(max(lead, -lead)+worth[junqi.Marshal]))
	}
	for _, point := range r.Story.Points {
		g.Marks[point.Ply] = "turning"
	}
	return ui.When(len(g.Chances) > 1, func() app.UI { return g })
}

func (s *Screen) turningPoints() app.UI {
	var choices []app.UI
	for _, point := range s.replay.Story.Points {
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
