package model

import (
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/field"
)

// An Evaluator applies a model to one field as it changes.
type Evaluator struct {
	model *Model
	field *field.Field
	sides [2]*roleModel

	keys [field.Room]uint64 // by ply: of the position that was summed
	sums [field.Room]sum

	spots    [field.Room]uint16   // each cell's row times 64, plus its column
	blocksOf [field.Room][2]uint8 // each cell's block in each grid
	bounds   [2]int               // where each grid's blocks end, a multiple of four
}

// A sum adds up each side's patterns over the board and over each block. An
// empty board adds nothing, so a sum does not depend on the size.
type sum struct {
	board  [2]lanes
	blocks [blockRoom]block
}

// A block holds four lanes of each side. They are raised by half their range,
// so that the top bit of each tells whether it is above zero.
type block struct{ black, white uint64 }

const (
	blockRoom = 64
	topBits   = 0x8000800080008000
)

// Attach makes e apply m to f, which has just been loaded.
func (e *Evaluator) Attach(m *Model, f *field.Field) {
	e.model, e.field = m, f
	for s := range game.Side(2) {
		e.sides[s] = m.roles[RoleOf(f.Rule, s)]()
	}
	e.layGrids(f.Size())
	clear(e.keys[:])
	e.keys[0] = f.Now().Key

	root, black, white := &e.sums[0], e.sides[0].floor, e.sides[1].floor
	root.board = [2]lanes{}
	for i := range root.blocks {
		root.blocks[i] = block{topBits + uint64(black.high), topBits + uint64(white.high)}
		if i < e.bounds[0] {
			root.blocks[i] = block{topBits + uint64(black.low), topBits + uint64(white.low)}
		}
	}
	var blank field.Frame
	now := *f.Now()
	for c := range field.Cell(f.Size() * f.Size()) {
		blank.Codes[c], now.Touched[0], now.NTouched = f.BlankCodes(c), uint16(c), 1
		e.add(root, &blank, &now)
	}
}

// layGrids lays the two grids over a board.
func (e *Evaluator) layGrids(size int) {
	end := 0
	for grid, shift := range [2]int{0, Stagger} {
		across := (size + shift + BlockSize - 1) / BlockSize
		for c := range size * size {
			row, col := c/size, c%size
			e.spots[c] = uint16(row<<6 + col)
			e.blocksOf[c][grid] = uint8(end + (row+shift)/BlockSize*across + (col+shift)/BlockSize)
		}
		end += (across*across + 3) &^ 3
		e.bounds[grid] = end
	}
}

// sum returns the sum of the present position. Sums are made only when they
// are asked for, which forced moves never do.
func (e *Evaluator) sum() *sum {
	f := e.field
	ply := f.Ply
	for e.keys[ply&field.Mask] != f.At(ply).Key {
		ply--
	}
	for ; ply < f.Ply; ply++ {
		last, next := &e.sums[ply&field.Mask], &e.sums[(ply+1)&field.Mask]
		next.board = last.board
		copy(next.blocks[:e.bounds[1]], last.blocks[:])
		e.add(next, f.At(ply), f.At(ply+1))
		e.keys[(ply+1)&field.Mask] = f.At(ply + 1).Key
	}
	return &e.sums[ply&field.Mask]
}

// add adds to s how the cells that now has touched differ from before.
func (e *Evaluator) add(s *sum, before, now *field.Frame) {
	of, black, white := &field.Table().Of, &e.sides[0].embed, &e.sides[1].embed
	_, _, _ = black[0], white[0], before.Key // the nil checks, once
	b, w := s.board[0], s.board[1]
	for i := range now.NTouched {
		c := uint64(now.Touched[i&63]) & field.Mask
		old, codes := uint64(before.Codes[c]), uint64(now.Codes[c])
		bWas, bIs := &black[uint64(of[old&0xffff])%field.PatternRoom], &black[uint64(of[codes&0xffff])%field.PatternRoom]
		wWas, wIs := &white[uint64(of[old>>16])%field.PatternRoom], &white[uint64(of[codes>>16])%field.PatternRoom]
		b = lanes{b.low + bIs.board.low - bWas.board.low, b.high + bIs.board.high - bWas.board.high}
		w = lanes{w.low + wIs.board.low - wWas.board.low, w.high + wIs.board.high - wWas.board.high}
		first, second := &s.blocks[uint64(e.blocksOf[c][0])%blockRoom], &s.blocks[uint64(e.blocksOf[c][1])%blockRoom]
		first.black += uint64(bIs.own.low - bWas.own.low + wIs.other.low - wWas.other.low)
		first.white += uint64(wIs.own.low - wWas.own.low + bIs.other.low - bWas.other.low)
		second.black += uint64(bIs.own.high - bWas.own.high + wIs.other.high - wWas.other.high)
		second.white += uint64(wIs.own.high - wWas.own.high + bIs.other.high - bWas.other.high)
	}
	s.board = [2]lanes{b, w}
}
