package judge

import (
	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/junqi"
	"sanqi/rules/tomek"
)

// A Case is one board or collision of a batch, with its answer.
type Case struct {
	input.Case
	Game Game
	Note *Note // why it is Invalid, or what is odd about it; otherwise nil
}

// TomekCase returns a board as a case that has no answer yet.
func TomekCase(board tomek.Board) Case {
	return Case{Game: Tomek, Case: input.Case{Readable: true, Tomek: board}}
}

// GomokuCase returns a board as a case that has no answer yet.
func GomokuCase(board gomoku.Board) Case {
	return Case{Game: Gomoku, Case: input.Case{Readable: true, Gomoku: board}}
}

// JunqiCase returns a collision as a case that has no answer yet.
func JunqiCase(attacker, defender junqi.Kind) Case {
	return Case{Game: Junqi, Case: input.Case{Readable: true, Attacker: attacker, Defender: defender}}
}

// Case returns the case with index i, from 0 to Len()-1.
func (b *Batch) Case(i int) *Case {
	c := &Case{Game: b.game}
	c.Note = b.cases.Load(i, &c.Case)
	return c
}

// String returns a readable case as the problem writes it, with no count line.
// It returns "" for any other.
func (c *Case) String() string {
	if !c.Readable {
		return ""
	}
	return c.Game.problem().Write(c.Case)
}

// Reason says why the case has its answer, counting rows and columns from 1
// at the top left as the input does.
func (c *Case) Reason() *diag.Diagnostic {
	if c.Answer == Invalid {
		return c.Note.Message
	}
	return c.Game.problem().Reason(c.Case)
}

// Mistakes returns the message keys of the known mistakes that would give the
// case a wrong answer, which is in the judge's exact form. The narrowest comes first.
func (c *Case) Mistakes(answer string) []string {
	return c.Game.problem().Output.NewDiagnoser().Fitting(&c.Case, answer)
}
