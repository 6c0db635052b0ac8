package four

import (
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/excerpt"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four/internal/ground"
	"sanqi/rules/junqi/internal/roster"
)

// viewHead is the number of words before those of the pieces.
const viewHead = 4 + int(Armies)

// clashSigns holds the sign of a clash, by whether the attacker falls and whether the defender does.
var clashSigns = [2][2]string{{"?", ">"}, {"<", "="}}

// String returns v as ParseView reads it: the rules, the viewer, the army to move, the
// count of quiet moves, each army's fate, a word for each piece and one for each clash.
//
// A piece's word is its point, or nothing once it has fallen; then "=" if it is shown and
// "~" if not; then the codes of its kinds: "l9~12B". A clash has the places of the attacker
// and the defender among the pieces, about a sign that points to the loser: "24>49", "3=70".
func (v *View) String() string {
	words := []string{v.Rules.String(), v.Viewer.String(), v.Turn.String(), strconv.Itoa(v.Quiet)}
	for _, fate := range v.Fates {
		words = append(words, fate.String())
	}
	for _, p := range &v.Pieces {
		words = append(words, p.word())
	}
	for _, c := range v.Clashes {
		words = append(words, strconv.Itoa(int(c.Attacker))+clashSigns[index(c.AttackerFalls)][index(c.DefenderFalls)]+strconv.Itoa(int(c.Defender)))
	}
	return strings.Join(words, " ")
}

func (p Piece) word() string {
	var word []byte
	if !p.Fallen {
		word = append(word, p.At.String()...)
	}
	word = append(word, "~="[index(p.Shown)])
	for k := range junqi.Kinds {
		if p.Kinds.Has(k) {
			word = append(word, k.String()...)
		}
	}
	return string(word)
}

// ParseView reads what View.String wrote. It refuses a view that no armies fit, with a *diag.Diagnostic.
func ParseView(text string) (View, error) {
	var v View
	words := strings.SplitN(text, " ", viewHead+2*allPieces)
	if len(words) < viewHead+allPieces {
		return View{}, diag.New("junqi.bad-view", excerpt.Of(text, maxQuote))
	}
	v.Rules, _ = ParseRules(words[0])
	v.Viewer, v.Turn = Army(max(slices.Index(armyNames, words[1]), 0)), Army(max(slices.Index(armyNames[:Armies], words[2]), 0))
	quiet, _ := strconv.ParseUint(words[3], 10, 16)
	v.Quiet = int(quiet)
	for a := range v.Fates {
		v.Fates[a] = Fate(max(slices.Index(fateNames, words[4+a]), 0))
	}
	for i := range v.Pieces {
		v.Pieces[i] = parsePiece(i, words[viewHead+i])
	}
	for _, word := range words[viewHead+allPieces:] {
		v.Clashes = append(v.Clashes, parseClash(word))
	}
	// Each value has one spelling, so whatever was misread comes out differently.
	for i, word := range strings.Split(v.String(), " ") {
		if word != words[i] {
			return View{}, diag.New("junqi.bad-view", excerpt.Of(words[i], maxQuote))
		}
	}
	if !v.possible() {
		return View{}, diag.New("four.impossible-view")
	}
	return v, nil
}

func parsePiece(i int, word string) Piece {
	place, codes, shown := strings.Cut(word, "=")
	if !shown {
		place, codes, _ = strings.Cut(word, "~")
	}
	p := Piece{Army: armyOf(i), Shown: shown, Origin: originOf(i).Point()}
	at, stands := game.ParsePoint(place)
	p.At, p.Fallen = at, !stands || ground.At(at) == ground.Off
	if p.Fallen {
		p.At = p.Origin
	}
	for _, code := range codes {
		if kind, ok := junqi.ParseKind(string(code)); ok {
			p.Kinds |= junqi.Only(kind)
		}
	}
	return p
}

func parseClash(word string) Clash {
	place := func(text string) uint8 {
		n, _ := strconv.ParseUint(text, 10, 8)
		return uint8(min(int(n), allPieces-1))
	}
	attacker, defender, _ := strings.Cut(strings.NewReplacer("<", "=", ">", "=").Replace(word), "=")
	return Clash{place(attacker), place(defender), !strings.Contains(word, ">"), !strings.Contains(word, "<")}
}

// possible reports whether two or four armies are present, and their pieces have points
// of their own, are known if the viewer sees them, and fit the number of each kind.
func (v *View) possible() bool {
	var board ground.Board
	for _, p := range &v.Pieces {
		_, known := p.Kinds.Single()
		if v.Fates[p.Army] != Absent && v.Sees(p.Army) && !known || v.Stands(p) && board[ground.At(p.At)] != 0 {
			return false
		}
		if v.Stands(p) {
			board[ground.At(p.At)] = 1
		}
	}
	var counts [junqi.Kinds]int
	for k := range junqi.Kinds {
		counts[k] = k.Count()
	}
	seats := v.Fates.Seats()
	for _, a := range seats {
		var sets []junqi.KindSet
		for _, p := range v.Pieces[int(a)*junqi.Army:][:junqi.Army] {
			sets = append(sets, p.Kinds)
		}
		if _, fits := roster.Assign(sets, counts); !fits {
			return false
		}
	}
	return len(seats) == 2 || len(seats) == int(Armies)
}
