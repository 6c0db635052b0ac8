package board

import "sanqi/rules/game"

// A Piece is what stands on a point.
type Piece struct {
	Code   string // its character in a position: "." when there is none, "?" when it is hidden
	Spoken string
	Style  PieceStyle // for a piece that the stylesheet cannot draw by its Code alone
	// NoPoint says that the board has no point at this place of its grid.
	NoPoint bool
}

// A Label is text on a point, such as a move's number.
type Label struct {
	Text  string
	Badge string // smaller text beside it
}

// A Ghost is a move that has not been played, as one of a line. Its point stays
// empty, and can still be picked.
type Ghost struct {
	Point  game.Point
	Side   game.Side
	Text   string
	Spoken string
}

// A Mark draws attention to a point.
type Mark struct {
	Point  game.Point
	Marker Marker
	Spoken string
}

// A Stroke is a line drawn over the board, through the centres of points.
type Stroke struct {
	Points []game.Point
	Style  StrokeStyle
}

// Each layer has its own type of style, which names a rule of the stylesheet.
// They are structs, so that a bare string is not taken for one. A game declares
// its own beside those below.
type (
	// A PieceStyle is a look of a Piece.
	PieceStyle struct{ Class string }
	// A Marker is a look of a Mark. With the zero Marker, a Mark is only spoken.
	Marker struct{ Class string }
	// A StrokeStyle is a look of a Stroke.
	StrokeStyle struct{ Class string }
)

// The styles that shared screens use, on any game's board.
var (
	LastMove = Marker{"last"}
	Hint     = Marker{"hint"}
	Waiting  = Marker{"waiting"} // a move that the table has not taken yet
	Winning  = Marker{"win"}
	Labelled = Marker{"labelled"} // its Label is a record's own

	WinningLine = StrokeStyle{"win"}
	ReasonLine  = StrokeStyle{"reason"} // a row that the coach speaks of
)

// Piece returns the piece at p, to be read or changed.
func (v *View) Piece(p game.Point) *Piece { return &v.Pieces[v.index(p)] }

// SetLabel writes text on a point, in place of any that is there.
func (v *View) SetLabel(p game.Point, text string) { v.label(p, Label{text, v.Labels[p].Badge}) }

// SetBadge writes smaller text beside a point's label.
func (v *View) SetBadge(p game.Point, badge string) { v.label(p, Label{v.Labels[p].Text, badge}) }

func (v *View) label(p game.Point, label Label) {
	if v.Labels == nil {
		v.Labels = map[game.Point]Label{}
	}
	v.Labels[p] = label
}

// Mark marks each point, with words for it unless spoken is empty.
func (v *View) Mark(marker Marker, spoken string, points ...game.Point) {
	for _, p := range points {
		v.Marks = append(v.Marks, Mark{p, marker, spoken})
	}
}

// Stroke draws a line through the points.
func (v *View) Stroke(style StrokeStyle, points ...game.Point) {
	v.Strokes = append(v.Strokes, Stroke{points, style})
}
