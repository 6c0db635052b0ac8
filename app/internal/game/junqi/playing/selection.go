package playing

import (
	"slices"

	"sanqi/app/i18n"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// A Selection is what the player to move has touched so far. The zero Selection is empty.
type Selection struct {
	holding, guessing bool
	counting          bool         // the list of fallen pieces is open
	held              junqi.Square // the piece that is to move, or to be guessed at
	refusal           error
}

// Pick takes a tap on a point, and returns the move that it completes, or "".
func (sel *Selection) Pick(s *Sight, p game.Point) string {
	square, _ := junqi.SquareAt(p)
	piece, occupied := s.View.At(square)
	before := *sel
	*sel = Selection{}
	switch {
	case before.holding && square == before.held:
	case occupied && !piece.FaceDown && piece.Colour == s.View.Viewer:
		sel.refusal = whyStuck(&s.View, square)
		sel.holding, sel.held = sel.refusal == nil, square
	case before.holding:
		// This goes for a face-down piece too: a flip cannot be taken back unseen.
		move := junqi.Move{From: before.held, To: square}
		if sel.refusal = s.View.Check(move); sel.refusal == nil {
			return move.String()
		}
	case piece.FaceDown:
		return square.String()
	case occupied && s.guessable(piece):
		sel.guessing, sel.held = true, square
	case occupied:
		sel.refusal = diag.New("junqi.not-yours", square.String())
	}
	return ""
}

// Forget drops all that was touched on the board. The list of fallen pieces stays
// open, so that the computer's move does not close it on its reader.
func (sel *Selection) Forget() { *sel = Selection{counting: sel.counting} }

// whyStuck says why one of the viewer's pieces has no move, if it has none.
func whyStuck(view *junqi.View, square junqi.Square) error {
	if slices.ContainsFunc(view.Moves(), func(m junqi.Move) bool { return m.From == square }) {
		return nil
	}
	piece, _ := view.At(square)
	switch kind, _ := piece.Kinds.Single(); {
	case !kind.Movable():
		return diag.New("junqi.immobile")
	case square.IsHeadquarters() && view.Rules.Mode != junqi.Flip:
		return diag.New("junqi.held")
	}
	return diag.New("playing.blocked")
}

// Alert says why the last tap did nothing, or returns "".
func (sel *Selection) Alert(l i18n.Lang) string {
	if sel.refusal == nil {
		return ""
	}
	return l.Explain(sel.refusal)
}
