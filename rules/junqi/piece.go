// Package junqi holds the rules of Junqi (陆战棋), Chinese military chess: the
// collision, the board, layouts, the game in its three modes, what each player
// can know of it, and a referee for a game on a real board.
package junqi

import (
	"math/bits"
	"strings"
)

// A Kind is one of the twelve kinds of piece. Among the nine ranks, Marshal
// to Engineer, the lower value is the stronger.
type Kind uint8

// The kinds of piece, in the order of the problem's codes.
const (
	Marshal      Kind = iota // 司令
	General                  // 军长
	MajorGeneral             // 师长
	Brigadier                // 旅长
	Colonel                  // 团长
	Major                    // 营长
	Captain                  // 连长
	Lieutenant               // 排长
	Engineer                 // 工兵
	Mine                     // 地雷
	Bomb                     // 炸弹
	Flag                     // 军旗
)

// Kinds is the number of kinds, so that "for k := range Kinds" visits each.
const Kinds = Flag + 1

const codes = "123456789MBF"

// ParseKind reads one of the problem's codes: 1 to 9, M, B or F.
func ParseKind(code string) (Kind, bool) {
	i := strings.Index(codes, code)
	return Kind(max(i, 0)), i >= 0 && len(code) == 1
}

// String returns the problem's code for k.
func (k Kind) String() string { return codes[k : k+1] }

// Movable reports whether a piece of kind k can ever move.
func (k Kind) Movable() bool { return k != Mine && k != Flag }

// Count returns how many pieces of kind k each side has.
func (k Kind) Count() int { return int("112222333321"[k] - '0') }

// Army is the number of pieces that each side has.
const Army = 25

// A KindSet holds the kinds that a piece may be.
type KindSet uint16

// AnyKind is the set of all twelve kinds.
const AnyKind KindSet = 1<<Kinds - 1

// Only returns the set of k alone.
func Only(k Kind) KindSet { return 1 << k }

// Has reports whether k is in s.
func (s KindSet) Has(k Kind) bool { return s&Only(k) != 0 }

// Single returns the kind in s, if there is exactly one.
func (s KindSet) Single() (Kind, bool) {
	if s == 0 || s&(s-1) != 0 {
		return 0, false
	}
	return Kind(bits.TrailingZeros16(uint16(s))), true
}

// A Colour is one of the two armies.
type Colour uint8

// The colours. Red moves first, except in flip play.
const (
	Red Colour = iota
	Blue
)

// parseColour reads "red" or "blue".
func parseColour(name string) (Colour, bool) {
	if name == Blue.String() {
		return Blue, true
	}
	return Red, name == Red.String()
}

// String returns "red" or "blue".
func (c Colour) String() string { return [...]string{"red", "blue"}[c] }

// Other returns the enemy of c.
func (c Colour) Other() Colour { return 1 - c }
