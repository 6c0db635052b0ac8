package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"rsc.io/qr/coding"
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
	path, modules := QRPath(q.Text)
	svg := fmt.Sprintf(`<svg viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges"><path d="%s"/></svg>`, modules, path)
	return app.Div().Class("qr").Role("img").Aria("label", q.Label).Body(app.Raw(svg))
}

// QRPath returns the dark modules of a text's code as an SVG path, and how many modules wide that is
// with the margin that a reader needs. A text that no code holds has none.
func QRPath(text string) (path string, modules int) {
	const margin = 4
	code := encodeQR(text)
	if code == nil {
		return "", 0
	}
	var b strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&b, "M%d %dh1v1h-1z", x+margin, y+margin)
			}
		}
	}
	return b.String(), code.Size + 2*margin
}

// encodeQR returns the smallest code, or nil. Digits at the end of the text take less than half the room of its other characters.
func encodeQR(text string) *coding.Code {
	const fewDigits = 8 // which would not repay a segment of their own
	segments := []coding.Encoding{coding.String(text)}
	if head := strings.TrimRight(text, "0123456789"); len(text)-len(head) > fewDigits {
		segments = []coding.Encoding{coding.String(head), coding.Num(text[len(head):])}
	}
	for version := coding.Version(coding.MinVersion); version <= coding.MaxVersion; version++ {
		bits := 0
		for _, segment := range segments {
			bits += segment.Bits(version)
		}
		if bits <= 8*version.DataBytes(coding.L) {
			plan, _ := coding.NewPlan(version, coding.L, 0) // the version is one that exists
			code, _ := plan.Encode(segments...)             // and has room
			return code
		}
	}
	return nil
}
