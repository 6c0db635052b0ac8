package junqi

import (
	"strings"

	"sanqi/rules/diag"
)

// SetUp returns the position in which each of the board's Colours, in their order, has
// a layout in its home. An army that is Absent has the zero Layout.
func (b *Board) SetUp(layouts ...Layout) Position {
	p := Position{Board: b}
	for i, layout := range layouts {
		p.deploy(b.Colours[i], layout)
	}
	return p
}

// deploy replaces whatever stands in an army's home by a layout.
func (p *Position) deploy(c Colour, layout Layout) {
	for place, square := range p.Board.homes[c] {
		p.Tokens[square] = 0
		if kind, ok := layout.At(Place(place)); ok {
			p.Tokens[square] = TokenOf(c, kind)
		}
	}
}

// Layout returns an army's pieces in its home, if they are a legal layout.
func (p Position) Layout(c Colour) (Layout, bool) {
	var l Layout
	for place, square := range p.Board.homes[c] {
		if token := p.Tokens[square]; token != 0 && token.Colour() == c {
			l.tokens[place] = TokenOf(Red, token.Kind())
		}
	}
	l, err := l.checked()
	return l, err == nil
}

const noLayout = "-"

// parseLayouts reads a layout for each of the board's Colours, parted by spaces, with "-" for an army that is Absent.
func (b *Board) parseLayouts(text string) (Position, error) {
	words := strings.SplitN(text, " ", len(b.Colours)+1)
	if len(words) != len(b.Colours) {
		return Position{}, diag.New("four.bad-start")
	}
	p := Position{Board: b}
	for i, c := range b.Colours {
		if words[i] == noLayout {
			continue
		}
		layout, err := ParseLayout(words[i])
		if err != nil {
			return Position{}, diag.New("four.bad-layout", c.Term(), err)
		}
		p.deploy(c, layout)
	}
	return p, nil
}

// formatLayouts is the inverse of parseLayouts.
func (p Position) formatLayouts() string {
	var words []string
	for _, c := range p.Board.Colours {
		word := noLayout
		if layout, ok := p.Layout(c); ok {
			word = layout.String()
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
