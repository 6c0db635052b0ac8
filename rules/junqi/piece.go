// Package junqi holds the rules of Junqi (陆战棋), Chinese military chess.
package junqi

import "strings"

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
