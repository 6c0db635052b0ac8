package junqi

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/internal/excerpt"
)

// A Mode is one of the three ways to play.
type Mode uint8

// The modes.
const (
	Hidden Mode = iota // 暗棋: each side sees only its own pieces
	Open               // 明棋: all pieces are shown
	Flip               // 翻棋: all pieces start shuffled and face down
)

var modeNames = []string{"hidden", "open", "flip"}

// String returns "hidden", "open" or "flip".
func (m Mode) String() string { return modeNames[m] }

// QuietLimit is the number of moves in a row, both sides' counted, without a
// collision or a flip that draws the game.
const QuietLimit = 70

// Rules says how a game is played. The zero Rules is hidden play.
type Rules struct {
	Mode Mode
	// MinesFall is the house rule by which a mine leaves the board together
	// with any piece but an engineer that hits it.
	MinesFall bool
}

const minesFallSuffix = "-mines-fall"

// ParseRules reads a mode's name, followed for the house rule by "-mines-fall".
func ParseRules(text string) (Rules, error) {
	name, minesFall := strings.CutSuffix(text, minesFallSuffix)
	mode := slices.Index(modeNames, name)
	if mode < 0 {
		return Rules{}, diag.New("junqi.bad-rules", excerpt.Of(text, maxQuote))
	}
	return Rules{Mode(mode), minesFall}, nil
}

// String returns r as ParseRules reads it.
func (r Rules) String() string {
	if r.MinesFall {
		return r.Mode.String() + minesFallSuffix
	}
	return r.Mode.String()
}

// Fight rules on a collision as the function Fight does, but with the house rule.
func (r Rules) Fight(attacker, defender Kind) Ruling {
	ruling := Fight(attacker, defender)
	if r.MinesFall && ruling.Rule == MineRule {
		return decide(MineRule, ruling.AttackerFalls, true)
	}
	return ruling
}

// maxQuote is as much of a bad word as is worth quoting.
const maxQuote = 24
