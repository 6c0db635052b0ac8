package postcard

import (
	"fmt"
	"strings"

	"sanqi/app/i18n"
)

// The picture's measures in pixels. A dark table holds the title and the board, and a strip of paper below it the players and the code.
const (
	width, height = 1080, 1440
	margin        = 56
	boardTop      = 196
	gap           = 32
	rowHeight     = 62
)

// It has one look, whatever the theme.
var (
	titleStyle  = style{68, 700, true, "#fff8ea"}
	detailStyle = style{30, 400, false, "#e3c98f"}
	brandStyle  = style{36, 700, true, "#fff8ea"}
	nameStyle   = style{38, 700, false, "#26211c"}
	noteStyle   = style{27, 400, false, "#675d51"}
	badgeStyle  = style{23, 700, false, "#4a2c00"}
	footStyle   = style{25, 400, false, "#675d51"}
)

// emblem is the app's icon, 64 wide.
const emblem = `<rect width="64" height="64" rx="14" fill="#e6c084"/>` +
	`<path d="M10 18h44M10 32h44M10 46h44M18 10v44M32 10v44M46 10v44" stroke="#8a622c" stroke-width="1.2"/>` +
	`<circle cx="18" cy="46" r="9" fill="#26211c"/><circle cx="32" cy="32" r="9" fill="#b2361c"/><circle cx="46" cy="18" r="9" fill="#fffdf8"/>` +
	`<path d="M28.6 28.6h6.8M29.4 32h5.2M27.5 35.4h9" stroke="#fff8ea" stroke-width="1.5" stroke-linecap="round"/>`

// Draw returns the card as an SVG document, and the link to which its code leads.
func (c *Card) Draw(l i18n.Lang, measure Measure) (svg string, link Link) {
	t, code := typesetter{l, measure}, chooseCode(c.Links)
	captionY := height - 40
	paperTop := captionY - 26 - max(code.size(), usualCode) - 26
	codeX, codeY := width-margin-code.size(), (paperTop+captionY-code.size())/2
	caption := t.fit(code.Caption, footStyle, float64(code.size()))
	footnote := t.fit(c.Footnote, footStyle, float64(codeX-gap-margin))
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" xml:lang="%s" width="%[2]d" height="%[3]d" font-family="%[5]s">`+
		`<radialGradient id="table" r=".8"><stop stop-color="#4a3c2f"/><stop offset="1" stop-color="#1f1a16"/></radialGradient>`+
		`<rect width="%[2]d" height="%[3]d" fill="#f6f1e7"/><rect width="%[2]d" height="%[4]d" fill="url(#table)"/>`+
		`<rect y="%[4]d" width="%[2]d" height="6" fill="#b2361c"/>`, l, width, height, paperTop, t.family(nameStyle)) +
		c.heading(t) +
		c.board(paperTop-gap-boardTop) +
		c.rows(t, float64(paperTop+captionY-10)/2, float64(codeX-gap)) +
		footnote.at(margin, float64(captionY)) +
		code.markup(codeX, codeY) +
		caption.at(float64(codeX)+(float64(code.size())-caption.width)/2, float64(captionY)) +
		"</svg>", code.Link
}

// heading has the title on the left, and Sanqi's name on the right.
func (c *Card) heading(t typesetter) string {
	const titleY, detailY, emblemRoom = 80, 148, 64 + 14
	brand := t.fit("Sanqi 三棋", brandStyle, width/3)
	brandX := width - margin - brand.width
	return fmt.Sprintf(`<g transform="translate(%.0f %d)">%s</g>`, brandX-emblemRoom, titleY-32, emblem) +
		brand.at(brandX, titleY) +
		t.fit(c.Title, titleStyle, brandX-emblemRoom-gap-margin).at(margin, titleY) +
		t.fit(c.Detail, detailStyle, width-2*margin).at(margin, detailY)
}

func (c *Card) board(room int) string {
	b := c.Board
	return fmt.Sprintf(`<svg x="%d" y="%d" width="%d" height="%d" viewBox="%.3f %.3f %.3f %.3f">%s</svg>`,
		margin, boardTop, width-2*margin, room, b.X, b.Y, b.Width, b.Height, b.Markup)
}

// rows spreads the rows about a middle. They end before right.
func (c *Card) rows(t typesetter, middle, right float64) string {
	var b strings.Builder
	step := min(usualCode/float64(len(c.Rows)+1)+8, 1.4*rowHeight)
	for i, row := range c.Rows {
		b.WriteString(c.row(t, row, middle+step*(float64(i)-float64(len(c.Rows)-1)/2), right))
	}
	return b.String()
}

func (c *Card) row(t typesetter, row Row, y, right float64) (markup string) {
	const swatchSize, space, padding = 46, 16, 14
	x := float64(margin)
	if row.Swatch != "" {
		markup = fmt.Sprintf(`<g transform="translate(%g %.1f) scale(%d)">%s</g>`, x+swatchSize/2, y, swatchSize, c.Board.Swatches[row.Swatch])
		x += swatchSize + space
	}
	badge, note := t.fit(row.Badge, badgeStyle, width), t.fit(row.Note, noteStyle, width)
	if row.Badge != "" {
		right -= badge.width + 2*padding + space
	}
	name := t.fit(row.Name, nameStyle, right-x)
	markup += name.at(x, y)
	x += name.width + space
	if row.Note != "" && x+note.width <= right { // the swatch says as much
		markup += note.at(x, y+3)
		x += note.width + space
	}
	if row.Badge != "" {
		markup += fmt.Sprintf(`<rect x="%.1f" y="%.1f" width="%.1f" height="40" rx="20" fill="#f5c542"/>`, x, y-19, badge.width+2*padding)
		markup += badge.at(x+padding, y+1)
	}
	return markup
}
