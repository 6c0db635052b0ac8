package junqi

import (
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/internal/excerpt"
	"sanqi/rules/junqi/internal/roster"
	"sanqi/rules/junqi/internal/terrain"
)

// String returns v as ParseView reads it: the rules, the viewer, the colour to
// move, the count of quiet moves, and a word for each piece.
//
// A piece's word is its origin; then ">" and its square, unless that is the
// origin; then "=" if it is shown and "~" if not; then the letters of its kinds,
// or "?" when it is face down. Off is written as nothing: "a7>a6~abc", "b2>=M".
func (v *View) String() string {
	words := []string{v.Rules.String(), v.Viewer.String(), v.Turn.String(), strconv.Itoa(v.Quiet)}
	for _, p := range v.Pieces {
		words = append(words, p.word())
	}
	return strings.Join(words, " ")
}

func (p Piece) word() string {
	word := []byte(p.Origin.String())
	if p.Square != p.Origin {
		word = append(word, ">"+p.Square.String()...)
	}
	switch {
	case p.FaceDown:
		return string(word) + "~?"
	case p.Shown:
		word = append(word, '=')
	default:
		word = append(word, '~')
	}
	for k := range Kinds {
		if p.Kinds.Has(k) {
			word = append(word, alphabet[TokenOf(p.Colour, k)])
		}
	}
	return string(word)
}

// ParseView reads what View.String wrote. It refuses a view that no pair of
// armies fits, with a *diag.Diagnostic.
func ParseView(text string) (View, error) {
	v, err := readView(text)
	if err == nil && !v.possible() {
		return View{}, diag.New("junqi.impossible-view")
	}
	return v, err
}

// readView checks only the spelling.
func readView(text string) (View, error) {
	const head = 4
	var v View
	words := strings.SplitN(text, " ", head+len(v.Pieces))
	if len(words) < head+len(v.Pieces) {
		return View{}, diag.New("junqi.bad-view", excerpt.Of(text, maxQuote))
	}
	var err error
	v.Rules, err = ParseRules(words[0])
	if err != nil {
		return View{}, err
	}
	v.Viewer, _ = parseColour(words[1])
	v.Turn, _ = parseColour(words[2])
	quiet, _ := strconv.Atoi(words[3])
	v.Quiet = min(max(quiet, 0), QuietLimit)
	for i := range v.Pieces {
		v.Pieces[i] = parsePiece(words[head+i])
	}
	// Each value has one spelling, so whatever was misread comes out differently.
	for i, word := range strings.Split(v.String(), " ") {
		if word != words[i] {
			return View{}, diag.New("junqi.bad-view", excerpt.Of(words[i], maxQuote))
		}
	}
	return v, nil
}

func parsePiece(word string) Piece {
	var p Piece
	place, letters, shown := strings.Cut(word, "=")
	if !shown {
		place, letters, _ = strings.Cut(word, "~")
	}
	origin, square, moved := strings.Cut(place, ">")
	p.Origin, _ = ParseSquare(origin)
	if letters == "?" {
		return faceDownAt(p.Origin)
	}
	p.Square = p.Origin
	if moved {
		p.Square, _ = ParseSquare(square)
	}
	for _, letter := range letters {
		if i := strings.IndexRune(alphabet, letter); i > 0 {
			p.Colour, p.Kinds = Token(i).Colour(), p.Kinds|Only(Token(i).Kind())
		}
	}
	p.Shown = shown
	return p
}

// possible reports whether the pieces have squares of their own, are hidden
// only as the mode allows, and fit the number of each kind.
func (v *View) possible() bool {
	var taken terrain.Set
	var armies [2][]KindSet
	for _, p := range v.Pieces {
		_, known := p.Kinds.Single()
		secret := v.Rules.Mode == Hidden && p.Colour != v.Viewer && !p.Shown
		switch {
		case p.Square.in(taken & terrain.All), p.FaceDown && (v.Rules.Mode != Flip || p.Square == Off):
			return false
		case p.FaceDown:
		case known || secret:
			armies[p.Colour] = append(armies[p.Colour], p.Kinds)
		default:
			return false
		}
		taken |= terrain.Of(p.Square)
	}
	var counts [Kinds]int
	for k := range Kinds {
		counts[k] = k.Count()
	}
	_, redFits := roster.Assign(armies[Red], counts)
	_, blueFits := roster.Assign(armies[Blue], counts)
	return redFits && blueFits
}
