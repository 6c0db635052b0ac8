package junqi

import "sanqi/rules/diag"

// half is the number of squares in one side's half of the board.
const half = Squares / 2

// A Layout is a legal set-up of one army, as its owner sees it: on Red's
// squares, whichever colour it will play. The zero Layout is not one.
type Layout struct{ board [half]Token }

// ParseLayout reads Red's half of a position: six rows, the front one first.
func ParseLayout(text string) (Layout, error) {
	var l Layout
	if err := parseRows(text, alphabet[:1+Kinds], l.board[:]); err != nil {
		return Layout{}, err
	}
	return l.checked()
}

// String returns l as ParseLayout reads it.
func (l Layout) String() string { return formatRows(l.board[:]) }

// At returns the kind on a square, unless that is a camp or in the other half.
func (l Layout) At(square Square) (Kind, bool) {
	if square >= half || l.board[square] == 0 {
		return 0, false
	}
	return l.board[square].Kind(), true
}

// Swap returns l with two pieces exchanged, or a *diag.Diagnostic that says
// which rule of set-up that would break.
func (l Layout) Swap(a, b Square) (Layout, error) {
	if a >= half || b >= half {
		return Layout{}, diag.New("layout.other-half")
	}
	if a.IsCamp() || b.IsCamp() {
		return Layout{}, diag.New("layout.camp")
	}
	l.board[a], l.board[b] = l.board[b], l.board[a]
	for _, square := range [...]Square{a, b} {
		if kind := l.board[square].Kind(); !AllowedInLayout(square).Has(kind) {
			return Layout{}, misplaced(kind)
		}
	}
	return l, nil
}

// Mirror returns l with left and right exchanged.
func (l Layout) Mirror() Layout {
	var mirrored Layout
	for square, token := range l.board {
		mirrored.board[square+Cols-1-2*(square%Cols)] = token
	}
	return mirrored
}

// Setup returns the start of a hidden or open game. Blue's layout faces Red's.
func Setup(red, blue Layout) Position {
	var p Position
	for square := range half {
		p.Board[square] = red.board[square]
		if kind, ok := blue.At(square); ok {
			p.Board[square.SeenBy(Blue)] = TokenOf(Blue, kind)
		}
	}
	return p
}

// checked returns l if it keeps every rule of set-up.
func (l Layout) checked() (Layout, error) {
	var counts [Kinds]int
	for square := range half {
		kind, filled := l.At(square)
		switch {
		case filled && square.IsCamp():
			return Layout{}, diag.New("junqi.misplaced", square.String(), diag.New("layout.camp"))
		case square.IsCamp():
			continue
		case !filled:
			return Layout{}, diag.New("layout.gap", square.String())
		case !AllowedInLayout(square).Has(kind):
			return Layout{}, diag.New("junqi.misplaced", square.String(), misplaced(kind))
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

// AllowedInLayout returns the kinds that may be set up on one of Red's squares.
func AllowedInLayout(square Square) KindSet {
	if square >= half-Cols {
		return allowedAt(Red, square) &^ Only(Bomb)
	}
	return allowedAt(Red, square)
}

// misplaced returns the rule that keeps a flag, mine or bomb off some squares.
func misplaced(kind Kind) *diag.Diagnostic {
	switch kind {
	case Flag:
		return diag.New("layout.flag")
	case Mine:
		return diag.New("layout.mine")
	}
	return diag.New("layout.bomb")
}
