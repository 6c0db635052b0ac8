// Package four holds the rules of Junqi with four armies in two teams (四国军棋): the
// board, the game, what each army can know of it, and a referee for a real board.
// The pieces, the collision and the layouts are those of package junqi.
package four

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/internal/excerpt"
	"sanqi/rules/junqi"
)

// A Mode is one of the ways to play.
type Mode uint8

// The modes.
const (
	Hidden   Mode = iota // 四暗: each army sees only its own pieces
	Partners             // 双明: it sees its partner's too
	Open                 // all pieces are shown
	// Recorded is for a game that another program has refereed. All pieces are shown.
	// The game is drawn, and an army with a flag is out, only when the record says so.
	Recorded
)

var modeNames = []string{"hidden", "partners", "open", "recorded"}

// String returns "hidden", "partners", "open" or "recorded".
func (m Mode) String() string { return modeNames[m] }

// QuietLimit is the number of moves in a row, all armies' counted, without a
// collision that draws the game.
const QuietLimit = 71

// Rules says how a game is played. The zero Rules is hidden play.
type Rules struct {
	Mode      Mode
	MinesFall bool // as in junqi.Rules
}

const minesFallSuffix = "-mines-fall"

// maxQuote is as much of a bad word as is worth quoting.
const maxQuote = 24

// ParseRules reads a mode's name, followed for the house rule by "-mines-fall".
func ParseRules(text string) (Rules, error) {
	name, minesFall := strings.CutSuffix(text, minesFallSuffix)
	mode := slices.Index(modeNames, name)
	if mode < 0 {
		return Rules{}, diag.New("four.bad-rules", excerpt.Of(text, maxQuote))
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

// Fight rules on a collision.
func (r Rules) Fight(attacker, defender junqi.Kind) junqi.Ruling {
	return junqi.Rules{MinesFall: r.MinesFall}.Fight(attacker, defender)
}

// A Call is all that every army is told of a collision, and of the armies that go out.
type Call struct {
	Falls     [Armies]bool // that army's piece leaves the board
	ShowsFlag [Armies]bool // that army's marshal fell
	Out       [Armies]Fate // why that army is now out, if it was not before
}

// Collided reports whether c is the call of a collision.
func (c Call) Collided() bool { return c.Falls != [Armies]bool{} }

// A Collision is the truth about one attack.
type Collision struct {
	Attacker, Defender Army
	Attacks, Defends   junqi.Kind
}

func (r Rules) call(c Collision) (call Call) {
	ruling := r.Fight(c.Attacks, c.Defends)
	call.Falls[c.Attacker], call.Falls[c.Defender] = ruling.AttackerFalls, ruling.DefenderFalls
	call.ShowsFlag[c.Attacker] = ruling.AttackerFalls && c.Attacks == junqi.Marshal
	call.ShowsFlag[c.Defender] = ruling.DefenderFalls && c.Defends == junqi.Marshal
	if ruling.Outcome == junqi.FlagTaken {
		call.Out[c.Defender] = FlagTaken
	}
	return call
}
