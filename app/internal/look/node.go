// Package look makes each game look like itself.
package look

import (
	"slices"
	"strconv"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/junqi"
	"sanqi/rules/tomek"
)

// Node returns the view of a Tomek or Gomoku game at one move, with its last
// move, its winning lines, its labels and any forbidden points.
func Node(l i18n.Lang, n *game.Node) board.View {
	var v board.View
	switch state := n.State().(type) {
	case tomek.State:
		v = Tomek(l, state.Board())
	case gomoku.State:
		b := state.Board()
		v = Gomoku(l, &b)
		if restricted(state) && !n.Result().Over {
			for _, foul := range b.ForbiddenPoints() {
				v.Mark(Forbidden, l.T("board.forbidden"), foul.Point)
			}
		}
	}
	if p, ok := game.ParsePoint(n.Move()); ok {
		v.Mark(board.LastMove, l.T("board.last"), p)
	}
	markWin(l, &v, n.Result().Points)
	for _, label := range n.Labels {
		if v.Contains(label.Point) {
			v.SetLabel(label.Point, label.Text)
			v.Mark(board.Labelled, label.Text, label.Point)
		}
	}
	return v
}

// markWin marks the points of a win and strikes through each line among them.
func markWin(l i18n.Lang, v *board.View, points []game.Point) {
	v.Mark(board.Winning, l.T("board.winning-line"), points...)
	shortest := min(5, v.Cols)
	for _, p := range points {
		for _, step := range []game.Point{{Col: 1}, {Row: -1}, {Col: 1, Row: -1}, {Col: -1, Row: -1}} {
			n := 1
			for slices.Contains(points, p.Step(step, n)) {
				n++
			}
			if n >= shortest && !slices.Contains(points, p.Step(step, -1)) {
				v.Stroke(board.WinningLine, p, p.Step(step, n-1))
			}
		}
	}
}

// Number labels each piece that was played up to n with its move's number.
func Number(v *board.View, n *game.Node) {
	for ; n.Parent() != nil; n = n.Parent() {
		if p, ok := game.ParsePoint(n.Move()); ok && v.Labels[p].Text == "" {
			v.SetLabel(p, strconv.Itoa(n.Ply()))
		}
	}
}

// Piece returns the character of the pieces that a side places in a game.
func Piece(state game.State, side game.Side) string {
	if _, ok := state.(tomek.State); ok {
		return tomek.MarkOf(side).String()
	}
	return gomoku.StoneOf(side).String()
}

// Side names a player of a game.
func Side(l i18n.Lang, state game.State, side game.Side) string {
	if state, ok := state.(junqi.State); ok {
		name, _ := junqiSide(l, state, side)
		return name
	}
	if _, ok := state.(gomoku.State); ok {
		return Colour(l, gomoku.StoneOf(side))
	}
	return l.T("side.mark", Piece(state, side))
}

// Emblem returns the markup of a small picture that stands for a player.
func Emblem(state game.State, side game.Side) string {
	if state, ok := state.(junqi.State); ok {
		_, swatch := junqiSide(i18n.English, state, side)
		return swatch
	}
	return Piece(state, side)
}

// Move names the move of a node, for a list.
func Move(l i18n.Lang, n *game.Node) string {
	switch {
	case n.Resigned():
		return l.T("move.resigns")
	case n.Move() == gomoku.Pass:
		return l.T("move.pass")
	}
	return n.Move()
}

// Outcome says who has won a finished game.
func Outcome(l i18n.Lang, state game.State, r game.Result) string {
	if r.Drawn {
		return l.T("outcome.draw")
	}
	return l.T("outcome.won", Side(l, state, r.Winner))
}

// Variant names the rule and the size of a game, where it has any.
func Variant(l i18n.Lang, state game.State) string {
	if state, ok := state.(junqi.State); ok {
		return junqiVariant(l, state.Rules())
	}
	if state, ok := state.(gomoku.State); ok {
		b := state.Board()
		return l.T("variant.gomoku", l.T("rule."+state.Rule().String()), b.Size())
	}
	return ""
}
