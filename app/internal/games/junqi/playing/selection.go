package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/client"
	"sanqi/app/internal/page"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// A Selection is what the player to move has touched so far. The zero Selection is empty.
type Selection struct {
	at      game.Position // to which it belongs
	covered bool
	// wantsOdds says that the user has asked for the chances of some hidden piece. A cover ends that.
	wantsOdds bool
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
		*sel = Selection{c.Current(), c.Covered(), sel.wantsOdds && !c.Covered(), touched{counting: sel.counting}}
	}
}

// Release lets go of everything.
func (sel *Selection) Release() { sel.touched = touched{} }

// Pick takes a tap on a point, and returns the move that it completes, or "".
func (sel *Selection) Pick(d *Display, p game.Point) string {
	piece, occupied := d.View.At(p)
	before := sel.touched
	sel.Release()
	switch {
	case before.holding && p == before.held:
	case occupied && !piece.FaceDown && piece.Colour == d.View.Viewer:
		sel.refusal = d.whyStuck(p)
		sel.holding, sel.held = sel.refusal == nil, p
	case before.holding:
		// This goes for a face-down piece too: a flip cannot be taken back unseen.
		sel.refusal = d.View.Check(junqi.Move{From: before.held, To: p})
		if sel.refusal == nil {
			return before.held.String() + "-" + p.String()
		}
	case piece.FaceDown:
		return p.String()
	case occupied && d.guessable(piece):
		sel.guessing, sel.held = true, p
	case occupied:
		sel.refusal = diag.New("junqi.not-yours", p.String())
	}
	return ""
}

// guessAt opens the choice of a guess, and reports whether the point has a piece for that.
func (sel *Selection) guessAt(d *Display, p game.Point) bool {
	piece, occupied := d.View.At(p)
	sel.touched = touched{guessing: occupied && d.guessable(piece), held: p}
	return sel.guessing
}

// whyStuck says why the viewer's piece on a point has no move, if it has none.
func (d *Display) whyStuck(at game.Point) error {
	routes, err := d.View.Routes(at)
	if err == nil && len(routes) == 0 {
		return diag.New("playing.blocked")
	}
	return err
}

// Alert says why the last tap did nothing, or returns "".
func (sel *Selection) Alert(l i18n.Lang) string {
	if sel.refusal == nil {
		return ""
	}
	return l.Explain(sel.refusal)
}

// Scene returns all of a scene but its tools.
func (sel *Selection) Scene(l i18n.Lang, d *Display, c *client.Client) page.Scene {
	b := d.Board(l, sel)
	d.MarkAdvice(&b.View, c.Hint())
	return page.Scene{
		Board: b, Detail: d.Report(l), Warning: d.Warning(l),
		Alert: sel.Alert(l), SeatNotes: sel.seatNotes(l, d), Corners: d.corners(),
		Dialog:   ui.Slot(sel.guessDialog(l, d, c), sel.fallenDialog(l, d)),
		Note:     func(p game.Point) bool { return sel.guessAt(d, p) },
		Switches: []app.UI{ui.When(c.ViewsDiffer(), func() app.UI { return ProofsSwitch(l) })},
	}
}

// ProofsSwitch sets ShowProofs.
func ProofsSwitch(l i18n.Lang) app.UI { return screen.SettingSwitch(ShowProofs, l.T("playing.proofs")) }
