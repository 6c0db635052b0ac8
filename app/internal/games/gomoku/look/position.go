package look

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/screen/placing"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// State returns a position of a Gomoku game.
func State(at game.Position) gomoku.State { return at.View().(gomoku.State) }

// Position draws a game at one move, with its last move, its winning lines, its
// labels and marks, any forbidden points, and what an opening rule asks for.
func Position(l i18n.Lang, at game.Position) *board.Board {
	state := State(at)
	b := state.Board()
	v := Board(l, &b)
	if restricted(state) && !at.Result().Over {
		for _, foul := range b.ForbiddenPoints() {
			v.Mark(forbiddenMarker, l.T("board.forbidden"), foul.Point)
		}
	}
	placing.Mark(l, &v, at, 5)
	markShapes(l, &v, at)
	drawStep(l, &v, state)
	if MoveAt(state, game.Point{}) == "" {
		return &board.Board{L: l, View: v}
	}
	return &board.Board{L: l, View: v, Placing: gomoku.StoneOf(state.Turn()).String(), Aimed: true}
}

// A Touch remembers the point that was last aimed at or picked, so that the
// board can show why it cannot be played. It is forgotten with the next move.
type Touch struct {
	point game.Point
	at    game.Position
}

// Pick notes a point, and returns the move that picking it makes. It returns "" if
// there is none, or if Draw will give the reason why not.
func (t *Touch) Pick(at game.Position, p game.Point) string {
	*t = Touch{p, at}
	if _, forbidden := FoulAt(State(at), p); forbidden || stepRefusal(State(at), p) != nil {
		return ""
	}
	return MoveAt(State(at), p)
}

// Draw is Position for a board that reports to t. If the point that was touched is
// forbidden, or the opening rule refuses it, it draws the reason and returns its words.
func (t *Touch) Draw(l i18n.Lang, at game.Position) (b *board.Board, refusal string) {
	b = Position(l, at)
	b.OnAim = func(_ app.Context, p game.Point) { *t = Touch{p, at} }
	if t.at != at {
		return b, ""
	}
	if err := stepRefusal(State(at), t.point); err != nil {
		b.View.Refusal = l.Explain(err)
		return b, b.View.Refusal
	}
	return b, DrawFoul(l, &b.View, State(at), t.point)
}

// stepRefusal says why an opening rule does not take a point.
func stepRefusal(state gomoku.State, p game.Point) error {
	move := MoveAt(state, p)
	if _, ok := dueStep(state); !ok || move == "" {
		return nil
	}
	return game.CheckNew(state, move)
}

// Picture implements the field of page.Game. It numbers the stones.
func Picture(l i18n.Lang, at game.Position, _ game.Seat) board.Picture {
	view := Position(l, at).View
	placing.Number(&view, at)
	return view.Picture(Paints)
}

const stoneShadow = `<circle cx=".03" cy=".05" r=".47" fill="#1e0f00" opacity=".3"/>`

// Paints are the board's in a picture.
var Paints = board.Paints{
	Defs: `<linearGradient id="wood" x2=".6" y2="1"><stop stop-color="#ebc88f"/><stop offset="1" stop-color="#d8ab66"/></linearGradient>` +
		`<radialGradient id="slate" cx=".34" cy=".28" r=".8"><stop stop-color="#5c5c5c"/><stop offset=".5" stop-color="#1d1d1d"/><stop offset="1"/></radialGradient>` +
		`<radialGradient id="shell" cx=".34" cy=".28" r=".8"><stop offset=".3" stop-color="#fff"/><stop offset="1" stop-color="#cdc8bb"/></radialGradient>`,
	Ground: "url(#wood)",
	Pieces: map[string]string{
		"x": stoneShadow + `<circle r=".47" fill="url(#slate)"/>`,
		"o": stoneShadow + `<circle r=".46" fill="url(#shell)" stroke="#80786c" stroke-width=".02"/>`,
	},
	Dark:     "x",
	Label:    `y=".16" font-size=".45" font-weight="700"`,
	Win:      `stroke="#e5301e" stroke-width="1.16"`,
	LastMove: `<circle r=".13" fill="#e5301e"/>`,
	Outlines: shapePaints,
}
