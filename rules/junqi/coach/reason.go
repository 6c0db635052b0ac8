package coach

import (
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// A Cause is what speaks for a move. It ends the key of a message.
type Cause string

// The causes. "The piece" is the one that a Reason points At.
const (
	TakesFlag   Cause = "flag"       // the piece that is attacked is a flag
	StopsRaider Cause = "raider"     // the piece that is attacked has an open way to a flag
	GuardsFlag  Cause = "guard"      // the move bars that way
	ClearsMine  Cause = "mine"       // an engineer attacks a mine
	BombsLeader Cause = "leader"     // a bomb attacks one of the three highest ranks
	TakesBomb   Cause = "bomb"       // a low rank attacks a bomb
	Beats       Cause = "beats"      // the attacker wins
	Probes      Cause = "probe"      // a low rank attacks a piece of which little is known
	FleesBomb   Cause = "flees-bomb" // a high rank leaves the reach of a bomb
	Flees       Cause = "flees"      // the mover leaves the reach of a stronger piece
	Raids       Cause = "raid"       // the mover gains an open way to a flag
	Threatens   Cause = "threat"     // the mover comes within reach of a weaker piece
	TakesCamp   Cause = "camp"       // the mover enters a camp that the piece could have entered
	FlipsByCamp Cause = "flip"       // the piece is the army's own, in a camp beside the one that is turned
)

// A Reason is a fact that speaks for a move. The zero Reason is none.
type Reason struct {
	Cause   Cause
	At      game.Point
	Kind    junqi.Kind   // of the army's own piece
	Army    junqi.Colour // whose flag is meant, if any is
	Percent int          // how likely the fact is. It is 100 only if the view proves it
}

// Sentence returns the message that gives a reason, which must not be the zero Reason.
func (r Reason) Sentence() *diag.Diagnostic {
	key := "merit.likely."
	if r.Percent == certain {
		key = "merit.sure."
	}
	return diag.New(key+string(r.Cause), diag.Term("piece."+r.Kind.String()), r.At.String(), r.Percent, r.Army.Term())
}
