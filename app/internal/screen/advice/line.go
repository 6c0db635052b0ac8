package advice

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

const (
	trusted = 8  // moves of a line that proves nothing are worth showing
	legible = 12 // moves can be drawn unasked without burying the position
)

// Moves returns as much of a value's line as is worth showing on request.
func Moves(v coach.Value) []string {
	if v.WinIn != 0 {
		return v.Line
	}
	return v.Line[:min(len(v.Line), trusted)]
}

// Preview returns as much of a value's line as is drawn unasked: all of a quick win or loss, and of any other its first n moves.
func Preview(v coach.Value, n int) []string {
	if v.WinIn != 0 && len(v.Line) <= legible {
		return v.Line
	}
	return v.Line[:min(len(v.Line), n)]
}

// A Line is a line of play that the user steps through on the board.
type Line struct {
	from  game.State
	moves []string
	shown int
}

// NewLine returns the moves from a position, all of them shown.
func NewLine(from game.State, moves []string) *Line { return &Line{from, moves, len(moves)} }

// Shown returns the moves that are on the board.
func (n *Line) Shown() []string { return n.moves[:n.shown] }

// ShowFirst leaves so many moves on the board, of which there must be at least one.
func (n *Line) ShowFirst(count int) { n.shown = count }

// Draw draws the moves that are shown.
func (n *Line) Draw(visit page.Visit, v *board.View) { DrawMoves(visit, v, n.from, n.Shown()) }

// Steps returns the buttons that step through the line, and any others.
func (n *Line) Steps(visit page.Visit, others ...app.UI) app.UI {
	l := visit.L
	step := func(action, label string, icon ui.Icon, to int) app.UI {
		return &ui.Button{
			Label: label, Icon: icon, IconOnly: true, Action: action, Disabled: to < 1 || to > len(n.moves) || to == n.shown,
			OnClick: func(app.Context) { n.ShowFirst(to) },
		}
	}
	return ui.Group(l.T("coach.line"), append([]app.UI{
		step("line-first", l.T("moves.first"), ui.IconFirst, 1),
		step("line-back", l.T("moves.back"), ui.IconLeft, n.shown-1),
		app.Span().Aria("live", "polite").DataSet("line-step", n.shown).Text(l.T("coach.line-step", n.shown, len(n.moves), visit.Game.MoveWords(l, n.moves[n.shown-1]))),
		step("line-forward", l.T("moves.forward"), ui.IconRight, n.shown+1),
	}, others...)...).Class("line-steps")
}
