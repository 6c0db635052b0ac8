package junqi

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/internal/excerpt"
)

// A Mode is one of the ways to play.
type Mode uint8

// The modes.
const (
	Hidden   Mode = iota // 暗棋, or 四暗 with four armies: each sees only its own pieces
	Partners             // 双明: each sees its partner's too
	Open                 // 明棋: all pieces are shown
	Flip                 // 翻棋: all pieces start shuffled and face down
	// Recorded is for a game of teams that another program has refereed. All pieces are shown.
	// The game is drawn, and an army with a flag is out, only when the record says so.
	Recorded
)

var modeNames = []string{"hidden", "partners", "open", "flip", "recorded"}

// String returns "hidden", "partners", "open", "flip" or "recorded".
func (m Mode) String() string { return modeNames[m] }

// HidesArmies reports whether each army sees pieces that some other does not.
func (m Mode) HidesArmies() bool { return m == Hidden || m == Partners }

// Rules says how a game is played.
type Rules struct {
	Board *Board
	Mode  Mode
	// MinesFall is the house rule by which a mine leaves the board together
	// with any piece but an engineer that hits it.
	MinesFall bool
}

const minesFallSuffix = "-mines-fall"

// maxQuote is as much of a bad word as is worth quoting.
const maxQuote = 24

// ParseRules reads the name of one of the board's Modes, followed for the house rule by "-mines-fall".
func (b *Board) ParseRules(text string) (Rules, error) { return b.parseRules(text, b.Modes) }

// parseStoredRules also reads the rules of a game that was played elsewhere.
func (b *Board) parseStoredRules(text string) (Rules, error) {
	if b.Teams {
		return b.parseRules(text, append(slices.Clip(b.Modes), Recorded))
	}
	return b.ParseRules(text)
}

func (b *Board) parseRules(text string, modes []Mode) (Rules, error) {
	name, minesFall := strings.CutSuffix(text, minesFallSuffix)
	for _, mode := range modes {
		if mode.String() == name {
			return Rules{b, mode, minesFall}, nil
		}
	}
	return Rules{}, diag.New(b.messages.badRules, excerpt.Of(text, maxQuote))
}

// String returns r as ParseRules reads it.
func (r Rules) String() string {
	if r.MinesFall {
		return r.Mode.String() + minesFallSuffix
	}
	return r.Mode.String()
}

// Holds reports whether a square keeps its piece for good.
func (r Rules) Holds(s Square) bool { return r.Board.Ground(s) == Headquarters && r.Mode != Flip }

// Fight rules on a collision as the function Fight does, but with the house rule.
func (r Rules) Fight(attacker, defender Kind) Ruling {
	ruling := Fight(attacker, defender)
	if r.MinesFall && ruling.Rule == MineRule {
		return decide(MineRule, ruling.AttackerFalls, true)
	}
	return ruling
}

// A Collision is the truth about one attack.
type Collision struct {
	Attacker, Defender Colour
	Attacks, Defends   Kind
}

// A Call is all that every army is told of a collision, and of the armies that are beaten.
type Call struct {
	Falls     [Colours]bool // that army's piece leaves the board
	ShowsFlag [Colours]bool // that army's marshal fell
	Out       Fates         // why that army is now beaten, if it was not before
}

// Collided reports whether c is the call of a collision.
func (c Call) Collided() bool { return c.Falls != [Colours]bool{} }

func (r Rules) call(c Collision) (call Call) {
	ruling := r.Fight(c.Attacks, c.Defends)
	call.Falls[c.Attacker], call.Falls[c.Defender] = ruling.AttackerFalls, ruling.DefenderFalls
	call.ShowsFlag[c.Attacker] = ruling.AttackerFalls && c.Attacks == Marshal
	call.ShowsFlag[c.Defender] = ruling.DefenderFalls && c.Defends == Marshal
	if ruling.Outcome == FlagTaken {
		call.Out[c.Defender] = LostFlag
	}
	return call
}
