package junqi

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/excerpt"
	"sanqi/rules/junqi/internal/roster"
)

// The words of a view that come before those of its pieces.
const (
	rulesWord = iota
	viewerWord
	turnWord
	quietWord
	fatesWord // a digit for each army
	moverWord
	defenderWord
	routeWord // its points, parted by commas, or "-"
	factsWord // a digit for each yes or no
	outWord   // like fatesWord
	headWords
)

// String returns v as ParseView reads it: the words that are listed above, a word for each piece and
// one for each clash. No such text is stored. It goes to the worker, and to the table's other devices.
func (v View) String() string {
	var head [headWords]string
	words := head[:]
	words[rulesWord], words[viewerWord], words[turnWord] = v.Rules.String(), v.Viewer.String(), v.Turn.String()
	words[quietWord], words[fatesWord] = strconv.Itoa(v.Quiet), v.Fates.digits()
	words[moverWord], words[defenderWord], words[outWord] = v.Last.Mover.String(), v.Last.Defender.String(), v.Last.Out.digits()
	var route []string
	for _, p := range v.Last.Points {
		route = append(route, p.String())
	}
	words[routeWord] = cmp.Or(strings.Join(route, ","), "-")
	for _, fact := range v.facts() {
		words[factsWord] += either(*fact, "1", "0")
	}
	for _, p := range v.Pieces {
		words = append(words, p.word())
	}
	for _, c := range v.Clashes {
		words = append(words, c.word())
	}
	return strings.Join(words, " ")
}

// ParseView reads what View.String wrote. It refuses a view that no armies fit, with a *diag.Diagnostic.
func (b *Board) ParseView(text string) (View, error) {
	words := strings.SplitN(text, " ", headWords+2*b.pieces())
	if len(words) < headWords+b.pieces() {
		return View{}, diag.New("junqi.bad-view", excerpt.Of(text, maxQuote))
	}
	v := b.parseHead(words)
	for _, word := range words[headWords:][:b.pieces()] {
		v.Pieces = append(v.Pieces, v.parsePiece(word))
	}
	for _, word := range words[headWords+b.pieces():] {
		v.Clashes = append(v.Clashes, b.parseClash(word))
	}
	// Each value has one spelling, so whatever was misread comes out differently.
	for i, word := range strings.Split(v.String(), " ") {
		if word != words[i] {
			return View{}, diag.New("junqi.bad-view", excerpt.Of(words[i], maxQuote))
		}
	}
	if !v.hasPossibleSeats() || !v.hasPossiblePieces() || !v.Last.isPossible() {
		return View{}, diag.New("junqi.impossible-view")
	}
	return v, nil
}

func (b *Board) parseHead(words []string) View {
	v := View{Viewer: parseColour(words[viewerWord]), Turn: parseColour(words[turnWord]), Fates: parseFates(words[fatesWord])}
	v.Rules, _ = b.parseStoredRules(words[rulesWord])
	v.Rules.Board = b
	quiet, _ := strconv.ParseUint(words[quietWord], 10, 16)
	v.Quiet = int(quiet)
	v.Last.Mover, v.Last.Defender, v.Last.Out = parseColour(words[moverWord]), parseColour(words[defenderWord]), parseFates(words[outWord])
	for name := range strings.SplitSeq(words[routeWord], ",") {
		if p := b.parsePoint(name); p != Nowhere {
			v.Last.Points = append(v.Last.Points, p)
		}
	}
	for i, fact := range v.facts() {
		*fact = i < len(words[factsWord]) && words[factsWord][i] == '1'
	}
	return v
}

func (v *View) facts() []*bool {
	facts := []*bool{&v.blueFirst, &v.Last.Turns}
	for c := range Colours {
		facts = append(facts, &v.Last.Falls[c], &v.Last.ShowsFlag[c])
	}
	return facts
}

func either(yes bool, then, otherwise string) string {
	if yes {
		return then
	}
	return otherwise
}

func (f Fates) digits() (digits string) {
	for _, fate := range f {
		digits += strconv.Itoa(int(fate))
	}
	return digits
}

func parseFates(digits string) (f Fates) {
	for c := range min(len(digits), len(f)) {
		f[c] = min(Fate(digits[c]-'0'), Absent)
	}
	return f
}

// parsePoint returns Nowhere for any name that is not of one of the board's points.
func (b *Board) parsePoint(name string) game.Point {
	p, ok := game.ParsePoint(name)
	if !ok {
		return Nowhere
	}
	return b.Point(b.Square(p))
}

func pointName(p game.Point) string {
	if p == Nowhere {
		return ""
	}
	return p.String()
}

// word returns a piece's origin; then ">" and its point, unless that is the origin; then "=" if it is shown and "~" if
// not; then its army's initial and the codes of its kinds, or "?" while it is face down: "a7>a6~b123", "b2>=rM".
// Any deeds follow a slash, as a number.
func (p Piece) word() string {
	word := pointName(p.Origin)
	if p.At != p.Origin {
		word += ">" + pointName(p.At)
	}
	if p.FaceDown {
		return word + "~?"
	}
	word += either(p.Shown, "=", "~") + p.Colour.initial() + p.Kinds.String()
	if p.Deeds != 0 {
		word += "/" + strconv.FormatUint(uint64(p.Deeds), deedsBase)
	}
	return word
}

const deedsBase = 36

func (v *View) parsePiece(word string) Piece {
	word, number, _ := strings.Cut(word, "/")
	deeds, _ := strconv.ParseUint(number, deedsBase, deedBits*int(DeedKinds))
	where, what, shown := strings.Cut(word, "=")
	if !shown {
		where, what, _ = strings.Cut(word, "~")
	}
	origin, at, moved := strings.Cut(where, ">")
	board := v.Rules.Board
	p := Piece{Shown: shown, Origin: board.parsePoint(origin), At: board.parsePoint(either(moved, at, origin)), Deeds: Deeds(deeds)}
	if what == "?" || what == "" {
		return faceDownAt(p.Origin)
	}
	p.Colour = parseInitial(what[0]) % Colours
	p.Stands = !p.Fallen() && v.Fates[p.Colour] == Playing
	for _, code := range what[1:] {
		if kind, ok := ParseKind(string(code)); ok {
			p.Kinds |= Only(kind)
		}
	}
	return p
}

// word returns the places of the attacker and the defender, about a sign that points to the loser: "24>49", "3=70".
func (c Clash) word() string {
	sign := either(c.AttackerFalls, either(c.DefenderFalls, "=", "<"), ">")
	return strconv.Itoa(int(c.Attacker)) + sign + strconv.Itoa(int(c.Defender))
}

func (b *Board) parseClash(word string) Clash {
	place := func(text string) uint8 {
		n, _ := strconv.ParseUint(text, 10, 8)
		return uint8(min(int(n), b.pieces()-1))
	}
	attacker, defender, _ := strings.Cut(strings.NewReplacer("<", "=", ">", "=").Replace(word), "=")
	return Clash{place(attacker), place(defender), !strings.Contains(word, ">"), !strings.Contains(word, "<")}
}

// isPossible reports whether a route has its mover, and a collision its route and its defender.
func (e Event) isPossible() bool {
	if e.Collided() && (len(e.Points) < 2 || e.Defender == Nobody) {
		return false
	}
	return e.Points == nil || e.Mover != Nobody
}

// hasPossibleSeats reports whether two or four of the board's armies are present, the viewer and the mover among them.
func (v *View) hasPossibleSeats() bool {
	seats, board := v.Fates.Seats(), v.Rules.Board
	switch {
	case !board.Teams && v.Fates != board.fates(), v.blueFirst && v.Rules.Mode != Flip:
		return false
	case !slices.Contains(seats, v.Turn), v.Viewer != Nobody && !slices.Contains(seats, v.Viewer):
		return false
	}
	return len(seats) == 2 || len(seats) == int(Colours)
}

// hasPossiblePieces reports whether the pieces have points of their own, are hidden only
// as the mode allows, and fit the number of each kind.
func (v *View) hasPossiblePieces() bool {
	var armies [Colours][]KindSet
	taken := map[game.Point]bool{Nowhere: true}
	isFlip := v.Rules.Mode == Flip
	for piece, p := range v.Pieces {
		_, known := p.Kinds.Single()
		switch {
		case p.Stands && taken[p.At], p.FaceDown && !isFlip, p.Colour != colourOf(piece) && !isFlip:
			return false
		case p.FaceDown:
		case v.Fates[p.Colour] == Absent:
			if p.Kinds != 0 || isFlip {
				return false
			}
		case !known && (p.Shown || v.Sees(p.Colour)):
			return false
		default:
			armies[p.Colour] = append(armies[p.Colour], p.Kinds)
		}
		taken[p.At] = taken[p.At] || p.Stands
	}
	return !slices.ContainsFunc(armies[:], func(sets []KindSet) bool {
		_, fits := roster.Assign(sets, Counts())
		return !fits
	})
}
