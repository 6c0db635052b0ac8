package postcard

import (
	"fmt"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/ui/board"
)

// A Measure returns how wide a text is in a font, which is written as in CSS.
type Measure func(text, font string) float64

// A style is how a line is written.
type style struct {
	size   float64
	weight int
	serif  bool
	fill   string
}

// A typesetter fits texts into the room that they have.
type typesetter struct {
	l       i18n.Lang
	measure Measure
}

// A line is a text that has been fitted.
type line struct {
	style
	text, family string
	width        float64
}

// family names fonts of the system's. Chinese ones come last, since they draw dots and quotes a whole character wide.
func (t typesetter) family(s style) string {
	region, windows := "SC", "Microsoft YaHei"
	if t.l == i18n.TraditionalChinese {
		region, windows = "TC", "Microsoft JhengHei"
	}
	if s.serif {
		return fmt.Sprintf("'Iowan Old Style',Georgia,'Noto Serif','Liberation Serif','DejaVu Serif','Songti %[1]s','Noto Serif CJK %[1]s',serif", region)
	}
	return fmt.Sprintf("'Helvetica Neue','Segoe UI',Roboto,'Noto Sans','Liberation Sans','DejaVu Sans','PingFang %[1]s','Noto Sans CJK %[1]s','%s',sans-serif", region, windows)
}

// fit makes a text that is too wide smaller, by a quarter at most, and then cuts it short.
func (t typesetter) fit(text string, s style, room float64) line {
	const mostLetters = 200
	letters := []rune(strings.Join(strings.Fields(text), " "))
	fitted := line{style: s, family: t.family(s)}
	set := func(text string) {
		fitted.text = text
		fitted.width = t.measure(text, fmt.Sprintf("%d %gpx %s", s.weight, fitted.size, fitted.family))
	}
	kept := min(len(letters), mostLetters)
	set(string(letters[:kept]))
	for fitted.width > room && fitted.size-1 >= 0.75*s.size {
		fitted.size--
		set(fitted.text)
	}
	for fitted.width > room && kept > 0 {
		kept--
		set(strings.TrimSpace(string(letters[:kept])) + "…")
	}
	return fitted
}

// at draws the line from x, with its middle at y. What a pile of accents would put on other lines is cut off.
func (f line) at(x, y float64) string {
	return fmt.Sprintf(`<svg x="%.1f" y="%.1f" width="%.1f" height="%.1f"><text x="4" y="%.1f" font-family="%s" font-size="%g" font-weight="%d" fill="%s">%s</text></svg>`,
		x-4, y-0.75*f.size, f.width+f.size, 1.5*f.size, 1.1*f.size, f.family, f.size, f.weight, f.fill, board.EscapeText(f.text))
}
