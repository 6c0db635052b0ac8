package model

import (
	"math/bits"

	"sanqi/rules/gomoku/engine/internal/field"
)

// A Move is a cell and its rank in one number, so that moves sort by rank.
type Move int32

// Ranked returns the move on c with the given rank.
func Ranked(c field.Cell, rank int) Move { return Move(rank*field.Room) | Move(c) }

// Cell returns where m is played.
func (m Move) Cell() field.Cell { return field.Cell(m) & field.Mask }

// Rank returns the promise of m, in the units of PriorOne.
func (m Move) Rank() int { return int(m >> 9) }

// offsets gives Grades times the class of the difference of two spots, counted
// from the middle of the table's first half. The second stands for no move.
var offsets = func() (t [2 * spotRoom]uint16) {
	for i := range spotRoom {
		t[i], t[spotRoom+i] = uint16(Offset(i&63-32, i>>6-32)*Grades), (Offsets-1)*Grades
	}
	return t
}()

const spotRoom = 64 * 64

// origin returns what to add to a spot to look up its offset from c.
func (e *Evaluator) origin(c field.Cell) uint64 {
	if c == field.None {
		return spotRoom
	}
	return 32<<6 + 32 - uint64(e.spots[c&field.Mask])
}

func contextOf(threatened bool) int {
	if threatened {
		return 1
	}
	return 0
}

// A Bonus holds what a search adds to the rank of each cell.
type Bonus [field.Room]int16

// Bonuses are what a search has learnt about moves: in any position, and in answer to the last move.
type Bonuses struct{ Anywhere, Answer *Bonus }

// NoBonuses leave the prior as it is.
var NoBonuses = Bonuses{new(Bonus), new(Bonus)}

// Rank fills list with the given cells, each ranked by the prior plus its
// bonuses, and returns their number and the best of them. Refine improves the ranks.
func (e *Evaluator) Rank(list *[field.Room]Move, cells *field.Set, threatened bool, bonuses Bonuses) (n int, best Move) {
	f, context := e.field, contextOf(threatened)
	now, joint := f.Now(), &e.sides[f.Turn&1].joint[context&1]
	last, own := e.origin(now.Last), e.origin(f.At(max(f.Ply-1, 0)).Last)
	attack, defence := &e.sides[f.Turn&1].attack[context&1], &e.sides[^f.Turn&1].defence[context&1]
	of, turn, top := &field.Table().Of, 16*int(f.Turn), int64(-1<<30)
	_, _, _ = list[0], bonuses.Anywhere[0], bonuses.Answer[0] // the nil checks, once
	for i := range len(cells) - 1 {
		for word := cells[i]; word != 0; word &= word - 1 {
			c := int64(i<<6+bits.TrailingZeros64(word)) & field.Mask
			codes, spot := uint64(bits.RotateLeft32(now.Codes[c], turn)), uint64(e.spots[c])
			a := int64(attack[uint64(of[codes&0xffff])%field.PatternRoom])
			d := int64(defence[uint64(of[codes>>16])%field.PatternRoom])
			us, them := a&(Grades-1), d&(Grades-1)
			rank := a>>4 + d>>4 + int64(bonuses.Anywhere[c]) + int64(bonuses.Answer[c]) +
				int64(joint.both[(us*Grades+them)&(Grades*Grades-1)]) +
				int64(joint.answer[(int64(offsets[(spot+last)%(2*spotRoom)])+them)&(64*Grades-1)]) +
				int64(joint.follow[(int64(offsets[(spot+own)%(2*spotRoom)])+us)&(64*Grades-1)])
			list[n&field.Mask] = Move(rank*field.Room | c)
			top = max(top, rank*field.Room|c)
			n++
		}
	}
	return n, Move(top)
}
