package junqi

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// insigniaSheet is where the insignia are drawn, for the page and for a picture.
//
//go:embed css/insignia.css
var insigniaSheet string

// pieceColours holds each colour by its class, which also names its swatch.
var pieceColours = map[string]string{"red": "#ac3019", "blue": "#1f568c", "purple": "#7d2f7f", "green": "#27693a", "face-down": "#55683c"}

// mapPaints does for a picture what the stylesheets do for the page.
var mapPaints = func() *strings.Replacer {
	const words = `fill="#4a4a2c" stroke="none" font-size=".3"`
	paints := map[string]string{
		"paper": `fill="#efe3c0" stroke="none"`, "post": `fill="#efe3c0"`, "mountain": `fill="#a4a97f"`,
		"camp": `fill="#d5dcab"`, "headquarters": `fill="#d5dcab"`, "coordinate": words, "inscription": words,
		"road": `opacity=".7"`, "rail": `stroke-width=".14"`, "sleepers": `stroke="#efe3c0" stroke-width=".07" stroke-dasharray=".13"`,
	}
	var pairs []string
	for class, colour := range pieceColours {
		paints["arm "+class] = `fill="` + colour + `" fill-opacity=".12" stroke="none"`
	}
	for class, attributes := range paints {
		pairs = append(pairs, `class="`+class+`"`, attributes)
	}
	return strings.NewReplacer(pairs...)
}()

// picture implements the field of page.Game. It shows the pieces that the play screen shows, and the last move.
func picture(l i18n.Lang, at game.Position, nearest game.Seat) board.Picture {
	d := playing.At(at, playing.OwnView)
	d.Nearest = d.View.Fates.Seats()[nearest]
	v := d.Board(l, &playing.Selection{}).View
	p := board.Picture{X: -0.45, Y: -0.45, Width: 17.9, Height: 17.9, Swatches: swatches()}
	face, paper := squareFace, ""
	if d.View.Rules.Board == junqi.Two {
		p.X, p.Y, p.Width, p.Height = -0.45, -0.25, 9.65, 13.45
		face, paper = wideFace, fmt.Sprintf(`<rect x="%g" y="%g" width="%g" height="%g" rx=".25" fill="#efe3c0"/>`, p.X, p.Y, p.Width, p.Height)
	}
	var pieces strings.Builder
	for i := range v.Pieces {
		point := game.Point{Col: i % v.Cols, Row: i / v.Cols}
		pieces.WriteString(v.At(point, face.piece(&v, point)))
	}
	v.Strokes = slices.DeleteFunc(v.Strokes, func(s board.Stroke) bool { return !strings.HasSuffix(s.Style.Class, " latest") })
	p.Markup = fmt.Sprintf(`%s<g text-anchor="middle"><g fill="none" stroke="#4a4a2c" stroke-width=".03" stroke-linejoin="round">%s</g>`+
		`<g fill="none" stroke="#e09200" stroke-width=".18" stroke-linecap="round" stroke-linejoin="round">%s</g>%s</g>`,
		paper, mapPaints.Replace(v.Backdrop), v.StrokeMarkup(), &pieces)
	return p
}

// A pieceFace is the shape of a board's pieces, and the attributes that place what they bear.
type pieceFace struct {
	width, height              float64
	name, rank, insignia, sign string // a sign is the insignia of a piece without a rank
}

var (
	wideFace = pieceFace{
		1.44, 0.76, `y=".18" font-size=".5"`, `x="-.46" y=".15" font-size=".42"`,
		`x="-.72" y="-.38" width="1.4" height=".76"`, `x="-.7" y="-.38" width="1.4" height=".76"`,
	}
	squareFace = pieceFace{
		0.88, 0.84, `y=".15" font-size=".4"`, `y=".01" font-size=".46"`,
		`x="-.6" y="-.06" width=".96" height=".52"`, `x="-.62" y="-.34" width="1.24" height=".68"`,
	}
)

// piece draws what stands on a point, by the classes that the page would give it.
func (f pieceFace) piece(v *board.View, p game.Point) string {
	colour, rest, _ := strings.Cut(v.Piece(p).Style.Class, " ")
	if colour == "" {
		return ""
	}
	corner, edge := 0.08, ""
	if colour == "blue" || colour == "green" { // the sides differ in shape as well as colour
		corner = 0.26
	}
	if v.IsMarked(p, board.LastMove) {
		edge = `stroke="#f3b11a" stroke-width=".1"`
	}
	shape := fmt.Sprintf(`<rect x="%g" y="%g" width="%g" height="%g" rx="%g" fill="%s" %s/>`,
		-f.width/2, -f.height/2, f.width, f.height, corner, pieceColours[colour], edge)
	label, place := v.Labels[p].Text, f.name
	if _, kind, ok := strings.Cut(rest, "insignia kind-"); ok && label == "" {
		shape += insigniaAt(kind, f.sign)
	} else if ok {
		shape, place = shape+insigniaAt(kind, f.insignia), f.rank
	}
	shape += fmt.Sprintf(`<text %s font-weight="700" fill="#fff8ea">%s</text>`, place, board.EscapeText(label))
	if v.IsMarked(p, playing.Beaten) {
		return `<g opacity=".6">` + shape + "</g>"
	}
	return shape
}

// insigniaAt returns a kind's insignia as an element with some attributes.
func insigniaAt(kind, attributes string) string {
	_, rule, _ := strings.Cut(insigniaSheet, ".kind-"+kind+" ")
	_, rule, _ = strings.Cut(rule, "<svg ")
	inside, _, _ := strings.Cut(rule, "</svg>")
	return "<svg " + attributes + " " + strings.ReplaceAll(inside, "%23", "#") + "</svg>"
}

func swatches() map[string]string {
	shapes := map[string]string{}
	for name, colour := range pieceColours {
		shapes[name] = `<rect x="-.5" y="-.34" width="1" height=".68" rx=".14" fill="` + colour + `"/>`
	}
	return shapes
}
