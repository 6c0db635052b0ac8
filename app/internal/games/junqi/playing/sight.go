// Package playing draws a game of Junqi for two, for the seat that is looking.
package playing

import (
	"slices"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/games/army/sight"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

var unturnedMarker = board.Marker{Class: "unturned"} // in a replay, the piece was still face down

// A Sight is all that one viewer may see of a game.
type Sight struct {
	sight.Sight
	Recent []sight.Step // the last moves, newest first
	Turned bool         // Blue's side is nearest

	view  junqi.View
	ply   int
	over  bool
	moved bool // the newest of Recent led to this very position
}

// SightOf returns what a view alone shows.
func SightOf(view junqi.View) *Sight {
	s := &Sight{view: view}
	s.Rules, s.Viewer, s.Pieces = rules{&s.view}, view.Viewer, piecesOf(view)
	return s
}

// See returns all that may be drawn of the position on a client's board.
func See(c *client.Client, proofs bool) *Sight {
	s, againstComputer := Follow(c.Current()), c.Players().HasComputer()
	s.Alone = againstComputer
	s.TakeNotes(c, proofs)
	// A person sits behind their own army, and keeps that place while the cover is on.
	s.Turned = s.view.Rules.Mode != junqi.Flip && c.Holder() == game.Seat(junqi.Blue) && (againstComputer || c.ViewsDiffer())
	return s
}

// Follow returns the sight of a position and of the moves just before it.
func Follow(now game.Position) *Sight {
	seen := now.View().(junqi.SeatView)
	s, mode := SightOf(seen.View), seen.View.Rules.Mode
	s.Colours = []look.Colour{seen.Colours[0], seen.Colours[1]}
	s.ply, s.over, s.moved = now.Ply(), now.Result().Over, IsMove(now)
	if state := now.State(); state != nil {
		s.Revealed = piecesOf(state.(junqi.State).Revealed(game.First))
	}
	for at := now; at.Ply() > 0 && len(s.Recent) < 2; at = at.Before() {
		before := at.Before().View().(junqi.SeatView)
		shown := before.View
		if mode == junqi.Hidden && s.Revealed != nil {
			shown = at.Before().State().(junqi.State).Revealed(game.First)
		}
		if IsMove(at) {
			s.Recent = append(s.Recent, stepOf(seen.Last, shown))
		}
		seen = before
	}
	return s
}

// IsMove reports whether a piece moved or was turned to reach a position, as none
// does in a resignation.
func IsMove(at game.Position) bool {
	_, ok := junqi.ParseMove(at.Move())
	return ok
}

// Board draws the position, the last moves and what the selection has chosen.
func (s *Sight) Board(l i18n.Lang, selection *sight.Selection) *board.Board {
	draw := func(pieces []look.Piece) board.View { return look.Board(l, pieces, s.Turned) }
	v := draw(s.Drawn())
	s.Annotate(l, &v)
	for _, p := range s.Pieces {
		if p.FaceDown && s.Revealed != nil {
			v.Mark(unturnedMarker, l.T("army.face-down"), p.At)
		}
	}
	for i, step := range slices.Backward(s.Recent) {
		step.Mark(l, &v, i == 0)
	}
	if from, holding := selection.Held(); holding {
		s.MarkMoves(l, &v, from)
	}
	v.Motion.Ply = s.ply
	if s.moved {
		v.Motion = s.Recent[0].Motion(s.ply, draw)
	}
	return &board.Board{L: l, View: v}
}

// Report tells of the last move, and of the one before if that was a collision,
// which a quick answer would otherwise sweep away unread. Before the first move
// it says how to begin.
func (s *Sight) Report(l i18n.Lang) string {
	if len(s.Recent) == 0 {
		return l.T("playing.begin." + s.view.Rules.Mode.String())
	}
	var lines []string
	for i, step := range slices.Backward(s.Recent) {
		if i == 0 || step.Collided() {
			lines = append(lines, s.Tell(l, step))
		}
	}
	return strings.Join(lines, "\n")
}

// Tell puts one of the Recent moves into a sentence.
func (s *Sight) Tell(l i18n.Lang, step sight.Step) string {
	if step.From() != step.To() {
		return s.Sight.Tell(l, step)
	}
	turned, _ := sight.At(s.Pieces, step.To())
	return l.T("playing.flipped", step.To().String(), s.Name(l, turned))
}

// Warning counts down to a draw, or is "".
func (s *Sight) Warning(l i18n.Lang) string {
	if s.over {
		return ""
	}
	return sight.Countdown(l, s.view.Quiet, junqi.QuietLimit)
}
