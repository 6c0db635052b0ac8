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

// offsets gives the class of the difference of two spots, counted from the
// middle of the table. The second half of the table stands for no move at all.
var offsets = func() (t [2 * spotRoom]uint8) {
	for i := range spotRoom {
		t[i], t[spotRoom+i] = uint8(Offset(i&63-32, i>>6-32)), Offsets-1
	}
	return t
}()

const spotRoom = 64 * 64

// origin returns what to add to a spot to look up its offset from c.
func (j *Judge) origin(c field.Cell) uint64 {
	if c == field.None {
		return spotRoom
	}
	return 32<<6 + 32 - uint64(j.spots[c&field.Mask])
}

// Rank fills list with the given cells, each ranked by the prior plus its
// bonus, and returns their number and the best of them.
func (j *Judge) Rank(list *[field.Room]Move, cells *field.Set, threatened bool, bonus *[field.Room]int16) (n int, best Move) {
	f, m := j.field, j.model
	now, context := f.Frame, 0
	if threatened {
		context = 1
	}
	last, own := j.origin(now.Last), j.origin(f.At(max(f.Ply-1, 0)).Last)
	of, us, them, both := j.of, j.entries[now.Turn&1], j.entries[^now.Turn&1], &m.both[context&1]
	turn := 16 * int(now.Turn)
	top := int64(-1 << 30)
	for i := range len(cells) - 1 {
		for word := cells[i]; word != 0; word &= word - 1 {
			c := (i<<6 + bits.TrailingZeros64(word)) & field.Mask
			codes, spot := bits.RotateLeft32(now.Codes[c], turn), uint64(j.spots[c])
			a, d := &us[of[uint16(codes)]%field.PatternRoom], &them[of[codes>>16]%field.PatternRoom]
			rank := int64(a.attack[context&1]) + int64(d.defence[context&1]) + int64(bonus[c]) +
				int64(both[(a.grade*Grades+d.grade)%(Grades*Grades)]) +
				int64(m.answer[(uint64(offsets[(spot+last)%(2*spotRoom)])*Grades+d.grade)%(64*Grades)]) +
				int64(m.follow[(uint64(offsets[(spot+own)%(2*spotRoom)])*Grades+a.grade)%(64*Grades)])
			move := rank*field.Room | int64(c)
			list[n&field.Mask] = Move(move)
			top = max(top, move)
			n++
		}
	}
	return n, Move(top)
}
