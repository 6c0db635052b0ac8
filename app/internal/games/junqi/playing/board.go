package playing

import (
	"slices"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// Beaten marks a piece whose army has just gone out, which ended the game.
var Beaten = board.Marker{Class: "beaten"}

var (
	targetMarker      = board.Marker{Class: "target"}
	destinationMarker = board.Marker{Class: "destination"}
	clashMarker       = board.Marker{Class: "clash"}
	unturnedMarker    = board.Marker{Class: "unturned"} // the game is over, and the piece was still face down

	wayLine    = board.StrokeStyle{Class: "way"}
	adviceEdge = board.StrokeStyle{Class: "advice-edge"} // sets the line off from the paper
	adviceLine = board.StrokeStyle{Class: "advice"}
)

// Board draws the position, the last round of moves and what the selection has chosen.
func (d *Display) Board(l i18n.Lang, selection *Selection) *board.Board {
	v := d.draw(l, &d.View)
	d.annotate(l, &v)
	d.markUnturned(l, &v)
	d.drawBeaten(l, &v)
	var focus []game.Point
	for i, s := range slices.Backward(d.recent) {
		if s.Points != nil {
			d.markStep(l, &v, s, i == 0)
			focus = []game.Point{s.Move().To, s.Move().From}
		}
	}
	if selection.holding {
		focus = nearestFirst(selection.held, d.MarkMoves(l, &v, selection.held))
	}
	v.Motion = d.motion(l)
	b := &board.Board{L: l, View: v}
	if d.board() == junqi.Four { // whose points are too small for a finger
		b.Lens = &board.Lens{Focus: focus, Grips: d.grips(selection)}
	}
	return b
}

func (d *Display) draw(l i18n.Lang, view *junqi.View) board.View {
	if d.View.Rules.Mode == junqi.Flip { // in which nobody has a home
		return look.Board(l, d.board(), view.Pieces, junqi.Red)
	}
	return look.Board(l, d.board(), view.Pieces, d.Nearest)
}

func (d *Display) markUnturned(l i18n.Lang, v *board.View) {
	for _, p := range d.View.Pieces {
		if p.FaceDown && p.Shown {
			v.Mark(unturnedMarker, l.T("army.face-down"), p.At)
		}
	}
}

// drawBeaten leaves the last army to go out on the board, so that its pieces can be seen at the end.
func (d *Display) drawBeaten(l i18n.Lang, v *board.View) {
	if !d.over || !d.moved {
		return
	}
	var beaten []junqi.Piece
	for _, p := range d.View.Pieces {
		if d.recent[0].Out[p.Colour] != junqi.Playing && !p.Stands && !p.Fallen() {
			p.Stands = true
			beaten = append(beaten, p)
			v.Mark(Beaten, l.T("seat.out"), p.At)
		}
	}
	look.Draw(l, v, beaten)
}

// markStep draws the move of a piece. Between two armies, one that is not the latest leaves a trail only if it was a collision.
func (d *Display) markStep(l i18n.Lang, v *board.View, s step, latest bool) {
	m := s.Move()
	if s.Collided() {
		v.Mark(clashMarker, l.T("ground.clash"), m.To)
	}
	if latest {
		v.Mark(board.LastMove, l.T("board.last"), m.To)
	}
	switch {
	case m.IsFlip():
	case latest:
		d.drawTrail(v, s, "latest")
	case s.Collided() || d.board() == junqi.Four:
		d.drawTrail(v, s, "earlier")
	}
}

// drawTrail draws the way that a piece has gone, from a dot where it stood. Its classes give its army and its age.
func (d *Display) drawTrail(v *board.View, s step, age string) {
	classes := " by-" + s.Mover.String() + " " + age
	v.Stroke(board.StrokeStyle{Class: "trail" + classes}, d.path(s.Route)...)
	v.Stroke(board.StrokeStyle{Class: "start" + classes}, s.Move().From, s.Move().From)
}

// MarkAdvice draws the way of a move that the viewer is advised to make. It ignores any other text.
func (d *Display) MarkAdvice(v *board.View, move string) {
	m, ok := junqi.ParseMove(move)
	if !ok {
		return
	}
	routes, _ := d.View.Routes(m.From) // a piece that cannot move has none
	for _, route := range routes {
		if route.Move() == m {
			v.Stroke(adviceEdge, d.path(route)...)
			v.Stroke(adviceLine, d.path(route)...)
		}
	}
}

// path returns the points of a route that are worth drawing. On the board for two, only an engineer's bends.
func (d *Display) path(r junqi.Route) []game.Point {
	if d.board() == junqi.Two && !r.Turns && len(r.Points) > 2 {
		return []game.Point{r.Move().From, r.Move().To}
	}
	return r.Points
}

// MarkMoves marks the piece on a point as chosen, and where it may go. It returns those points.
func (d *Display) MarkMoves(l i18n.Lang, v *board.View, from game.Point) (destinations []game.Point) {
	v.Mark(look.Chosen, l.T("ground.chosen"), from)
	routes, _ := d.View.Routes(from)
	for _, route := range routes {
		to := route.Move().To
		if _, attacks := d.View.At(to); attacks {
			v.Mark(targetMarker, l.T("ground.target"), to)
		} else {
			v.Mark(destinationMarker, l.T("ground.destination"), to)
		}
		destinations = append(destinations, to)
		if path := d.path(route); len(path) > 2 {
			v.Stroke(wayLine, path...)
		}
	}
	return destinations
}

// nearestFirst returns a point and then some others, by their distance from it.
func nearestFirst(from game.Point, others []game.Point) []game.Point {
	distance := func(p game.Point) int {
		return max(p.Col-from.Col, from.Col-p.Col) + max(p.Row-from.Row, from.Row-p.Row)
	}
	slices.SortStableFunc(others, func(p, q game.Point) int { return distance(p) - distance(q) })
	return append([]game.Point{from}, others...)
}

// grips returns the points of the pieces that a touch picks up. One on the piece that is held must not drop it.
func (d *Display) grips(selection *Selection) (points []game.Point) {
	for _, m := range d.View.Moves() {
		if !selection.holding || m.From != selection.held {
			points = append(points, m.From)
		}
	}
	return points
}

func (d *Display) motion(l i18n.Lang) board.Motion {
	if !d.moved || d.recent[0].Points == nil {
		return board.Motion{Ply: d.ply}
	}
	s := d.recent[0]
	return board.Motion{
		Ply: d.ply, Path: d.path(s.Route), MoverFalls: s.Falls[s.Mover], TargetFalls: s.Collided() && s.Falls[s.Defender],
		Before: func() board.View { return d.draw(l, &s.before) },
	}
}
