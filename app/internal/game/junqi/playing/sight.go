// Package playing draws a game of Junqi for the seat that is looking, and turns
// that seat's taps into moves and guesses.
package playing

import (
	"slices"
	"strings"

	"sanqi/rules/game"

	"sanqi/app/i18n"
	"sanqi/app/internal/game/junqi/look"
	"sanqi/app/internal/match"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/junqi"
)

var (
	unturnedMarker = board.Marker{Class: "unturned"} // in a replay, the piece was still face down
	clashMarker    = board.Marker{Class: "clash"}

	trailLine        = board.StrokeStyle{Class: "trail"}
	earlierTrailLine = board.StrokeStyle{Class: "trail earlier"}
	startDot         = board.StrokeStyle{Class: "start"}
)

// A Sight is all that one viewer may see of a game.
type Sight struct {
	View    junqi.View
	Recent  []Step // the last moves, newest first
	Turned  bool   // Blue's side is nearest
	Guesses Guesses
	Proofs  bool // it shows what is proved about hidden pieces

	revealed *junqi.View
}

// A Step is a move, and the viewer's view before it.
type Step struct {
	junqi.Event
	Before junqi.View
}

// See returns all that may be drawn of the position on a match's board.
func See(m *match.Match, proofs bool) *Sight {
	now := m.Current()
	seen := now.View().(junqi.SeatView)
	s, mode := &Sight{View: seen.View}, seen.View.Rules.Mode
	if state := now.State(); state != nil {
		all := state.(junqi.State).Revealed(game.First)
		s.revealed = &all
	}
	if m.ViewsDiffer() && !m.Covered() {
		s.Guesses, s.Proofs = parseGuesses(m.Note(guessesNote)), proofs
	}
	// A person sits behind their own army, and keeps that place while the cover is on.
	s.Turned = mode != junqi.Flip && m.Holder() == game.Seat(junqi.Blue) && (m.HasComputer() || m.ViewsDiffer())
	for at := now; at.Ply() > 0 && len(s.Recent) < 2; at = at.Before() {
		before := at.Before().View().(junqi.SeatView)
		step := Step{seen.Last, before.View}
		if mode == junqi.Hidden && s.revealed != nil {
			step.Before = at.Before().State().(junqi.State).Revealed(game.First)
		}
		if !at.Declared() {
			s.Recent = append(s.Recent, step)
		}
		seen = before
	}
	return s
}

func (s *Sight) pieces() []junqi.Piece {
	if s.revealed != nil {
		return s.revealed.Pieces[:]
	}
	return s.View.Pieces[:]
}

// Board draws the position, the last moves and what the selection has chosen.
func (s *Sight) Board(l i18n.Lang, selection *Selection) *board.Board {
	v := look.Board(l, s.pieces(), s.Turned)
	for _, p := range s.View.Pieces {
		switch {
		case p.FaceDown && s.revealed != nil:
			v.Mark(unturnedMarker, l.T("army.face-down"), p.Square.Point())
		case s.guessable(p):
			s.annotate(l, &v, p)
		}
	}
	for i, step := range slices.Backward(s.Recent) {
		markStep(l, &v, step, i == 0)
	}
	if selection.holding {
		look.MarkMoves(l, &v, &s.View, selection.held)
	}
	return &board.Board{L: l, View: v}
}

func markStep(l i18n.Lang, v *board.View, step Step, latest bool) {
	from, to := step.Move.From.Point(), step.Move.To.Point()
	if step.Collided() {
		v.Mark(clashMarker, l.T("ground.clash"), to)
	}
	if latest {
		v.Mark(board.LastMove, l.T("board.last"), to)
	}
	switch {
	case step.Move.IsFlip():
	case latest:
		v.Stroke(trailLine, look.Points(step.Route...)...)
		v.Stroke(startDot, from, from)
	case step.Collided():
		v.Stroke(earlierTrailLine, look.Points(step.Route...)...)
	}
}

// Report tells of the last move, and of the one before if that was a collision,
// which a quick answer would otherwise sweep away unread. Before the first move
// it says how to begin.
func (s *Sight) Report(l i18n.Lang) string {
	if len(s.Recent) == 0 {
		return l.T("playing.begin." + s.View.Rules.Mode.String())
	}
	var lines []string
	for i, step := range slices.Backward(s.Recent) {
		if i == 0 || step.Collided() {
			lines = append(lines, s.tell(l, step))
		}
	}
	return strings.Join(lines, "\n")
}

func (s *Sight) tell(l i18n.Lang, step Step) string {
	name := func(view *junqi.View, square junqi.Square) string {
		p, _ := view.At(square)
		return look.Piece(l, p)
	}
	move, mover, target := step.Move.String(), name(&step.Before, step.Move.From), name(&step.Before, step.Move.To)
	var line string
	switch {
	case step.Move.IsFlip():
		return l.T("playing.flipped", move, name(&s.View, step.Move.To))
	case !step.Collided():
		return l.T("playing.moved", move, mover)
	case !step.Falls[step.Colour] || step.FlagTaken:
		line = l.T("playing.takes", move, mover, target)
	case step.Falls[step.Colour.Other()]:
		line = l.T("playing.both-fall", move, mover, target)
	default:
		line = l.T("playing.falls", move, mover, target)
	}
	for colour := range junqi.Colour(2) {
		if step.ShowsFlag[colour] {
			line = l.T("playing.shows-flag", line, look.Army(l, colour))
		}
	}
	return line
}
