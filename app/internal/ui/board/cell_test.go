package board

import (
	"fmt"
	"testing"

	"sanqi/rules/game"
)

func TestLayersMeetInACell(t *testing.T) {
	a1, b1 := game.Point{}, game.Point{Col: 1}
	v := View{Cols: 2, Rows: 1, Pieces: []Piece{{Code: "?", Spoken: "red", Style: PieceStyle{"red"}}, {Code: ".", Spoken: "empty"}}}
	v.SetBadge(a1, "1/2")
	v.SetLabel(a1, "1?")
	v.Mark(LastMove, "last move", a1)
	v.Mark(Marker{}, "last move", a1)
	v.SetLabel(b1, "A")
	v.Ghosts = []Ghost{{Point: b1, Side: game.Second, Text: "2", Spoken: "move 2"}}

	for i, want := range []string{"? red last|1?|red, 1? 1/2, last move", ". plan plan-second|2|empty, move 2"} {
		c := v.cells(nil)[i]
		if got := fmt.Sprint(c.Piece, c.Classes, "|", c.Label.Text, "|", c.spoken()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
