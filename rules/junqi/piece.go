// Package junqi holds the rules of Junqi (陆战棋), Chinese military chess: the collision,
// layouts, the game, what each army can know of it, and a referee for a real set.
//
// There is one game, and its Board says for how many armies: Two, or Four in two teams (四国军棋).
package junqi

import (
	"iter"
	"math/bits"
	"strings"

	"sanqi/rules/diag"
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

// Count returns how many pieces of kind k an army has.
func (k Kind) Count() int { return int("112222333321"[k] - '0') }

func (k Kind) term() diag.Term { return diag.Term("piece." + k.String()) }

// ArmySize is the number of pieces in an army.
const ArmySize = 25

// Counts returns the Count of every kind.
func Counts() (counts [Kinds]int) {
	for k := range Kinds {
		counts[k] = k.Count()
	}
	return counts
}

// A KindSet holds the kinds that a piece may be.
type KindSet uint16

// AnyKind is the set of all twelve kinds.
const AnyKind KindSet = 1<<Kinds - 1

const immobileKinds KindSet = 1<<Mine | 1<<Flag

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

// All visits the kinds in s, the strongest first.
func (s KindSet) All() iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(Kind(bits.TrailingZeros16(uint16(rest)))) {
				return
			}
		}
	}
}

// String returns the codes of the kinds in s, such as "12B".
func (s KindSet) String() string {
	var text []byte
	for k := range s.All() {
		text = append(text, codes[k])
	}
	return string(text)
}
