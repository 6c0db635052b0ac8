// Package playing draws a game of Junqi for the seat that is looking, and turns
// that seat's taps into moves and guesses.
package playing

import (
	"slices"

	"sanqi/app/i18n"
	"sanqi/app/internal/game/junqi/look"
	"sanqi/app/internal/match"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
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
	colours  [2]junqi.Colour // by seat
	alone    bool            // the viewer is the only person, and so is "you"
	ply      int
	over     bool
	moved    bool // the newest of Recent led to this very position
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
	s, mode := &Sight{View: seen.View, colours: seen.Colours, alone: m.HasComputer()}, seen.View.Rules.Mode
	s.ply, s.over, s.moved = now.Ply(), now.Result().Over, IsMove(now)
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

// IsMove reports whether a piece moved or was turned to reach a position, as none
// does in a resignation.
func IsMove(at match.Position) bool {
	_, ok := junqi.ParseMove(at.Move())
	return ok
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
	v.Motion = s.motion(l)
	return &board.Board{L: l, View: v}
}

// motion is the last move, with its pieces as the viewer saw them before it.
func (s *Sight) motion(l i18n.Lang) board.Motion {
	if !s.moved {
		return board.Motion{Ply: s.ply}
	}
	step := s.Recent[0]
	return board.Motion{
		Ply: s.ply, Path: look.Points(step.Route...), MoverFalls: step.Falls[step.Colour], TargetFalls: step.Falls[step.Colour.Other()],
		Before: func() board.View { return look.Board(l, step.Before.Pieces[:], s.Turned) },
	}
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
