package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"rsc.io/qr"
)

// QRCode draws a text for a camera, or nothing if the text is too long for that.
func QRCode(text, label string) app.UI { return &qrCode{Text: text, Label: label} }

// qrCode is a component so that it is encoded only when its text changes.
type qrCode struct {
	app.Compo
	Text, Label string
}

// Render implements app.Composer.
func (q *qrCode) Render() app.UI {
	return app.Div().Class("qr").Role("img").Aria("label", q.Label).Body(app.Raw(qrMarkup(q.Text)))
}

// qrMarkup returns an SVG element with the margin that a reader needs.
func qrMarkup(text string) string {
	const margin = 4
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return "<svg></svg>"
	}
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return fmt.Sprintf(`<svg viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges"><path d="%s"/></svg>`, code.Size+2*margin, path.String())
}
