package look

import (
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/gomoku"
)

func played(t *testing.T, moves string) board.View {
	t.Helper()
	m, err := saved.FromRoute(gomoku.Definition(), nav.To("/").With("start", "15").With("moves", moves))
	if err != nil {
		t.Fatal(err)
	}
	return Position(i18n.English, m.Current()).View
}

func TestEachWinningLineGetsItsOwnStroke(t *testing.T) {
	v := played(t, "a1.o1.b1.o3.c1.o5.d1.o7.e2.o9.e3.o11.e4.o13.e5.o15.e1")
	if got, want := fmt.Sprint(v.Strokes), "[{[a1 e1] {win}} {[e5 e1] {win}}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALabelStaysTextInAPicture(t *testing.T) {
	v := played(t, "h8.La1_"+base64.RawURLEncoding.EncodeToString([]byte("</text>&\x01<script/>")))
	var picture struct {
		Labels []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte("<svg>"+v.Picture(Paints).Markup+"</svg>"), &picture); err != nil {
		t.Fatal(err)
	}
	if all := strings.Join(picture.Labels, " "); !strings.Contains(all, "</text>&<script/>") {
		t.Errorf("the picture's texts are %s", all)
	}
}

func TestARecordsMarksAreInThePicture(t *testing.T) {
	v := played(t, "h8.PTR.VaGg.PSQ.VYWE6YmE") // TR[hh]SQ[aa:ba]
	picture := v.Picture(Paints).Markup
	triangle, square := shapePaints[shapeMarker("triangle")], shapePaints[shapeMarker("square")]
	if !strings.Contains(picture, `stroke="#fff" stroke-width=".07">`+triangle) || strings.Count(picture, square) != 2 || strings.Contains(picture, Paints.LastMove) {
		t.Errorf("the marks are %v", v.Marks)
	}
}
