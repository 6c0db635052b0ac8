// Package playing draws a game of four armies for the seat that is looking, and tells its moves.
package playing

import (
	"slices"
	"sort"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/games/army/sight"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi/four"
)

var beatenMarker = board.Marker{Class: "beaten"} // its army has just gone out, which ended the game

// A Sight is all that one viewer may see of a game.
type Sight struct {
	sight.Sight
	Nearest four.Army // whose arm is at the bottom

	view   four.View
	recent []news // of the last round of moves, newest first
	ply    int
	over   bool
	moved  bool // the newest of recent led to this very position
}

// news is what a move was, and for that of a piece how the viewer saw it.
type news struct {
	four.Event
	step sight.Step
	move string
}

// SightOf returns what a view alone shows.
func SightOf(view four.View) *Sight {
	s := &Sight{view: view}
	s.Rules, s.Viewer, s.Pieces = rules{&s.view}, view.Viewer, piecesOf(&view)
	for _, a := range view.Fates.Seats() {
		s.Colours = append(s.Colours, a)
	}
	return s
}

// See returns all that may be drawn of the position on a client's board.
func See(c *client.Client, proofs bool) *Sight {
	viewAt := func(at game.Position) four.SeatView { return at.View().(four.SeatView) }
	if !c.HasSecrets() {
		viewer := viewAt(c.Current()).View.Viewer
		viewAt = ViewsAs(viewer, four.Open)
	}
	s := Follow(c.Current(), viewAt)
	s.Alone, s.Nearest = len(c.Players().People()) == 1, s.view.Fates.Seats()[nearestSeat(c)]
	s.TakeNotes(c, proofs)
	return s
}

// ViewsAs returns the way to see any position of a game that has no secrets as an army would have in some mode.
func ViewsAs(viewer four.Army, mode four.Mode) func(game.Position) four.SeatView {
	return func(at game.Position) four.SeatView {
		state := at.State().(four.State)
		return four.SeatView{View: state.ViewAs(viewer, mode), Last: state.Last()}
	}
}

// nearestSeat returns the seat at which the user sits. Where people keep secrets from each other, the board turns
// to whoever is handed the device, and stays so while computers move. Other people sit round a board that stands still.
func nearestSeat(c *client.Client) game.Seat {
	people := c.Players().People()
	if len(people) == 0 {
		return 0
	}
	if c.KeepsSecrets() {
		for at := c.Current(); ; at = at.Before() {
			if seat := at.Seating().ToAct; slices.Contains(people, seat) && !at.Result().Over {
				return seat
			}
			if at.Ply() == 0 || at.Ply() < c.Current().Ply()-int(four.Armies) {
				break
			}
		}
	}
	return people[0]
}

// Follow returns the sight of a position and of the round of moves before it.
func Follow(now game.Position, viewAt func(game.Position) four.SeatView) *Sight {
	seen := viewAt(now)
	s := SightOf(seen.View)
	s.ply, s.over = now.Ply(), now.Result().Over
	round := len(now.Seating().Sides) - len(now.Seating().Out)
	for at := now; at.Ply() > 0 && len(s.recent) < max(round, 2); at = at.Before() {
		before := viewAt(at.Before())
		if _, isMove := four.ParseMove(at.Move()); isMove || game.IsEvent(at.Move()) {
			s.recent, s.moved = append(s.recent, news{seen.Last, stepOf(seen.Last, &before.View), at.Move()}), s.moved || at == now
		}
		seen = before
	}
	return s
}

// Board draws the position, the last round of moves and what the selection has chosen.
func (s *Sight) Board(l i18n.Lang, selection *sight.Selection) *board.Board {
	draw := func(pieces []look.Piece) board.View { return Draw(l, pieces, s.Nearest) }
	v, lens := draw(s.Pieces), &board.Lens{}
	s.Annotate(l, &v)
	s.drawBeaten(l, &v)
	for i, n := range slices.Backward(s.recent) {
		if n.Route == nil {
			continue
		}
		n.step.Mark(l, &v, i == 0)
		if i > 0 && !n.Collided() {
			v.Stroke(sight.EarlierTrail, n.Route...)
		}
		lens.Focus = []game.Point{n.step.To(), n.step.From()}
	}
	if from, holding := selection.Held(); holding {
		lens.Focus = append([]game.Point{from}, s.MarkMoves(l, &v, from)...)
		sort.SliceStable(lens.Focus, func(i, j int) bool { return distance(from, lens.Focus[i]) < distance(from, lens.Focus[j]) })
	}
	for _, m := range s.view.Moves() {
		if from, holding := selection.Held(); !holding || m.From != from { // a touch on the piece that is held must not drop it
			lens.Grips = append(lens.Grips, m.From)
		}
	}
	v.Motion.Ply = s.ply
	if s.moved && s.recent[0].Route != nil {
		v.Motion = s.recent[0].step.Motion(s.ply, draw)
	}
	return &board.Board{L: l, View: v, Lens: lens}
}

func distance(a, b game.Point) int {
	return max(a.Col-b.Col, b.Col-a.Col) + max(a.Row-b.Row, b.Row-a.Row)
}

// drawBeaten leaves the last army to go out on the board, so that its pieces can be seen at the end.
func (s *Sight) drawBeaten(l i18n.Lang, v *board.View) {
	if !s.over || !s.moved {
		return
	}
	var beaten []look.Piece
	for i, p := range s.view.Pieces {
		if s.recent[0].Out[p.Army] != four.Playing && !p.Fallen {
			piece := s.Pieces[i]
			piece.Stands = true
			beaten = append(beaten, piece)
			v.Mark(beatenMarker, l.T("seat.out"), p.At)
		}
	}
	look.Draw(l, v, beaten)
}

// Report tells of the last move, and of what else in the last round must not be missed: the
// collisions, and the armies that went out. Before the first move it says how to begin.
func (s *Sight) Report(l i18n.Lang) string {
	if len(s.recent) == 0 {
		return s.beginning(l)
	}
	var lines []string
	for i, n := range slices.Backward(s.recent) {
		if i == 0 || n.Collided() || n.Out != [four.Armies]four.Fate{} {
			lines = append(lines, s.tell(l, n))
		}
	}
	return strings.Join(lines, "\n")
}

func (s *Sight) beginning(l i18n.Lang) string {
	if viewer := s.view.Viewer; s.Alone && s.view.Fates.Friends(viewer, viewer.Opposite()) {
		return l.T("four.begin-with", look.Army(l, viewer.Opposite()))
	}
	return l.T("four.begin")
}

// Latest tells only of the move that led to the position, or is "".
func (s *Sight) Latest(l i18n.Lang) string {
	if !s.moved {
		return ""
	}
	return s.tell(l, s.recent[0])
}

func (s *Sight) tell(l i18n.Lang, n news) string {
	var lines []string
	switch {
	case n.Route != nil:
		lines = append(lines, s.Tell(l, n.step))
	case n.move == four.MissedTurn:
		lines = append(lines, l.T("four.missed", look.Army(l, n.Army)))
	case n.move == four.BrokenOff:
		lines = append(lines, l.T("jgs.broken-off"))
	}
	for a := range four.Armies {
		if n.Out[a] != four.Playing {
			lines = append(lines, l.T("four.out", four.Fates(n.Out).Tell(a)))
		}
	}
	return strings.Join(lines, "\n")
}

// Warning counts down to a draw, or is "".
func (s *Sight) Warning(l i18n.Lang) string {
	if s.over || s.view.Quiet >= four.QuietLimit { // as it may be in a record
		return ""
	}
	return sight.Countdown(l, s.view.Quiet, four.QuietLimit)
}
