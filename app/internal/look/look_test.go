package look

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

func played(t *testing.T, moves string) *game.Node {
	t.Helper()
	start, _ := gomoku.NewState(gomoku.NewBoard(15), game.First, gomoku.Freestyle)
	tree, err := game.ParseTree(start, moves)
	if err != nil {
		t.Fatal(err)
	}
	return tree.Current()
}

func TestEachWinningLineGetsItsOwnStroke(t *testing.T) {
	v := Node(i18n.English, played(t, "a1.o1.b1.o3.c1.o5.d1.o7.e2.o9.e3.o11.e4.o13.e5.o15.e1"))
	if got, want := fmt.Sprint(v.Strokes), "[{[a1 e1] {win}} {[e5 e1] {win}}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALabelStaysTextInAPicture(t *testing.T) {
	n := played(t, "h8")
	n.Labels = []game.Label{{Point: game.Point{}, Text: "</text>&\x01<script/>"}}
	v := Node(i18n.English, n)
	var picture struct {
		Labels []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(Picture(&v)), &picture); err != nil {
		t.Fatal(err)
	}
	if all := strings.Join(picture.Labels, " "); !strings.Contains(all, "</text>&<script/>") {
		t.Errorf("the picture's texts are %s", all)
	}
}
