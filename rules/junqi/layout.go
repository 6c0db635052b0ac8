package junqi

import "sanqi/rules/diag"

// A Layout is a legal set-up of one army, whichever colour it will play. The zero Layout is not one.
type Layout struct{ tokens [Places]Token } // Red's

// ParseLayout reads Red's half of a position: six rows, the front one first.
func ParseLayout(text string) (Layout, error) {
	var l Layout
	if err := parseRows(text, alphabet[:1+Kinds], l.tokens[:]); err != nil {
		return Layout{}, err
	}
	return l.checked()
}

// String returns l as ParseLayout reads it.
func (l Layout) String() string { return formatRows(l.tokens[:]) }

// At returns the kind on a place, if it has a piece.
func (l Layout) At(place Place) (Kind, bool) {
	if place >= Places || l.tokens[place] == 0 {
		return 0, false
	}
	return l.tokens[place].Kind(), true
}

// Swap returns l with two pieces exchanged, or a *diag.Diagnostic that says
// which rule of set-up that would break.
func (l Layout) Swap(a, b Place) (Layout, error) {
	if a >= Places || b >= Places {
		return Layout{}, diag.New("layout.other-half")
	}
	if a.Ground() == Camp || b.Ground() == Camp {
		return Layout{}, diag.New("layout.camp")
	}
	l.tokens[a], l.tokens[b] = l.tokens[b], l.tokens[a]
	for _, place := range [...]Place{a, b} {
		if kind := l.tokens[place].Kind(); !place.AllowedInLayout().Has(kind) {
			return Layout{}, misplaced(kind)
		}
	}
	return l, nil
}

// Mirror returns l with left and right exchanged.
func (l Layout) Mirror() Layout {
	var mirrored Layout
	for place, token := range l.tokens {
		mirrored.tokens[Place(place).Mirror()] = token
	}
	return mirrored
}

// checked returns l if it keeps every rule of set-up.
func (l Layout) checked() (Layout, error) {
	var counts [Kinds]int
	for place := range Places {
		kind, filled := l.At(place)
		switch {
		case filled && place.Ground() == Camp:
			return Layout{}, diag.New("junqi.misplaced", place.String(), diag.New("layout.camp"))
		case place.Ground() == Camp:
			continue
		case !filled:
			return Layout{}, diag.New("layout.gap", place.String())
		case !place.AllowedInLayout().Has(kind):
			return Layout{}, diag.New("junqi.misplaced", place.String(), misplaced(kind))
		}
		counts[kind]++
	}
	for kind := range Kinds {
		if counts[kind] > kind.Count() {
			return Layout{}, diag.New("layout.too-many", counts[kind], kind.term(), kind.Count())
		}
	}
	return l, nil
}

// misplaced returns the rule that keeps a flag, mine or bomb off some places.
func misplaced(kind Kind) *diag.Diagnostic {
	switch kind {
	case Flag:
		return diag.New("layout.flag")
	case Mine:
		return diag.New("layout.mine")
	}
	return diag.New("layout.bomb")
}
