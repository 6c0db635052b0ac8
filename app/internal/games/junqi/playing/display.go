// Package playing shows a game of Junqi to the seat that is looking. It draws the board, turns
// taps into moves and guesses, tells the moves, and lists the fallen.
package playing

import (
	"slices"

	"sanqi/app/internal/client"
	"sanqi/app/internal/store"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// ShowProofs is the setting that writes on hidden pieces what the game so far proves.
const ShowProofs store.Setting = "show.proofs"

// A Display is all that one viewer is shown of a position.
type Display struct {
	View    junqi.View
	Nearest junqi.Colour // whose home is at the bottom
	Proofs  bool         // it shows what is proved about hidden pieces

	alone   bool    // the viewer is the only person at the device, and so is "you"
	waits   bool    // the game has people elsewhere, and the viewer is not to move
	guesses Guesses // nil if none can be made

	recent []step // the last round of moves, newest first
	moved  bool   // the newest of those led to this very position
	ply    int
	over   bool
}

// A step is a move, or another event, as the viewer saw it.
type step struct {
	junqi.Event
	move   string
	before junqi.View
}

// OfClient returns all that may be shown of the position on a client's board.
func OfClient(c *client.Client, proofs bool) *Display {
	d := At(c.Current(), OwnView)
	d.alone, d.Nearest = len(c.Here()) == 1, d.View.Fates.Seats()[nearestSeat(c)]
	d.waits = c.HasOthers() && !c.CanMove()
	if c.ViewsDiffer() && c.Snapshot().Seat != game.Nobody {
		d.guesses, d.Proofs = parseGuesses(c.Guesses(d.seatNames())), proofs
	}
	return d
}

// OwnView returns what a position's own viewer sees, which is every piece once the game has no secrets.
func OwnView(at game.Position) junqi.View {
	view := at.View().(junqi.View)
	if state, ok := at.State().(junqi.State); ok {
		return state.Revealed(view.Viewer)
	}
	return view
}

// nearestSeat returns the seat at which the user sits. Where people keep secrets from each other, the board turns
// to whoever is handed the device, and stays so while computers move. Other people sit round a board that stands still.
func nearestSeat(c *client.Client) game.Seat {
	people := c.Here()
	if len(people) == 0 {
		return 0
	}
	if c.KeepsSecrets() {
		for at := c.Current(); ; at = at.Before() {
			if seat := at.Seating().ToAct; slices.Contains(people, seat) && !at.Result().Over {
				return seat
			}
			if at.Ply() == 0 || at.Ply() < c.Current().Ply()-int(junqi.Colours) {
				break
			}
		}
	}
	return people[0]
}

// At returns the display of a position and of the round of moves before it.
func At(now game.Position, viewAt func(game.Position) junqi.View) *Display {
	d := &Display{View: viewAt(now), ply: now.Ply(), over: now.Result().Over, moved: isStep(now)}
	round := max(len(d.View.Fates.Playing()), 2)
	for at, view := now, d.View; at.Ply() > 0 && len(d.recent) < round; at = at.Before() {
		before := viewAt(at.Before())
		if isStep(at) {
			d.recent = append(d.recent, step{view.Last, at.Move(), before})
		}
		view = before
	}
	return d
}

// isStep reports whether the rules took part in reaching a position, as they do not in an agreed draw.
func isStep(at game.Position) bool { return IsMove(at) || game.IsEvent(at.Move()) }

// IsMove reports whether a piece moved or was turned to reach a position.
func IsMove(at game.Position) bool {
	_, ok := junqi.ParseMove(at.Move())
	return ok
}

func (d *Display) board() *junqi.Board { return d.View.Rules.Board }
