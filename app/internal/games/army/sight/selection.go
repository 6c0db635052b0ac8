package sight

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// A Selection is what the player to move has touched so far. The zero Selection is empty.
type Selection struct {
	at      game.Position // to which it belongs
	covered bool
	touched
}

type touched struct {
	holding, guessing bool
	counting          bool       // the list of fallen pieces is open
	held              game.Point // the piece that is to move, or to be guessed at
	refusal           error
}

// Follow drops all that was touched on the board if that has changed, or a cover has come or gone.
// The list of fallen pieces stays open, so that the computer's move does not close it on its reader.
func (sel *Selection) Follow(c *client.Client) {
	if sel.at != c.Current() || sel.covered != c.Covered() {
		*sel = Selection{c.Current(), c.Covered(), touched{counting: sel.counting}}
	}
}

// Release lets go of everything.
func (sel *Selection) Release() { sel.touched = touched{} }

// Held returns the point of the piece that is about to move, if one is.
func (sel *Selection) Held() (game.Point, bool) { return sel.held, sel.holding }

// Pick takes a tap on a point, and returns the move that it completes, or "".
func (sel *Selection) Pick(s *Sight, p game.Point) string {
	piece, occupied := At(s.Pieces, p)
	before := sel.touched
	sel.Release()
	switch {
	case before.holding && p == before.held:
	case occupied && !piece.FaceDown && piece.Colour == s.Viewer:
		sel.refusal = s.whyStuck(piece)
		sel.holding, sel.held = sel.refusal == nil, p
	case before.holding:
		// This goes for a face-down piece too: a flip cannot be taken back unseen.
		sel.refusal = s.Rules.Check(before.held, p)
		if sel.refusal == nil {
			return before.held.String() + "-" + p.String()
		}
	case piece.FaceDown:
		return p.String()
	case occupied && s.guessable(piece):
		sel.guessing, sel.held = true, p
	case occupied:
		sel.refusal = diag.New("junqi.not-yours", p.String())
	}
	return ""
}

// whyStuck says why one of the viewer's pieces has no move, if it has none.
func (s *Sight) whyStuck(piece look.Piece) error {
	switch kind, _ := piece.Kinds.Single(); {
	case len(s.Rules.Routes(piece.At)) > 0:
		return nil
	case !kind.Movable():
		return diag.New("junqi.immobile")
	case s.Rules.Holds(piece.At):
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

// Scene returns those parts of a scene that are the same in both games.
func (sel *Selection) Scene(l i18n.Lang, s *Sight, c *client.Client) page.Scene {
	save := func() { c.SetGuesses(s.seatNames(), s.Guesses.String()) }
	return page.Scene{
		Alert: sel.Alert(l), SeatNotes: sel.seatNotes(l, s), Dialog: ui.Slot(sel.guessDialog(l, s, save), sel.fallenDialog(l, s)),
		Switches: []app.UI{ui.When(c.ViewsDiffer(), func() app.UI { return ProofsSwitch(l) })},
	}
}

// ProofsSwitch sets ShowProofs.
func ProofsSwitch(l i18n.Lang) app.UI { return screen.SettingSwitch(ShowProofs, l.T("playing.proofs")) }
