package main

import "sanqi/rules/gomoku/engine/internal/model"

// A quad is four lanes, which the engine keeps in one word.
type quad [4]float32

// inputs are the board lanes and the block lanes of the mover, then of the other side.
type inputs [model.Inputs / 4]quad

func (q *quad) add(a, b *quad) {
	q[0], q[1], q[2], q[3] = q[0]+a[0]+b[0], q[1]+a[1]+b[1], q[2]+a[2]+b[2], q[3]+a[3]+b[3]
}

func (q *quad) addTimes(a *quad, k float32) {
	q[0], q[1], q[2], q[3] = q[0]+k*a[0], q[1]+k*a[1], q[2]+k*a[2], q[3]+k*a[3]
}

// quadOf returns quad i of a row.
func quadOf(row []float32, i int) *quad { return (*quad)(row[4*i:]) }

// inputs sums up a sample. While fitting, it lays the grids at random, so that
// the network learns the same wherever the stones lie.
func (n *valueNet) inputs(s *valueSample, fit bool) (in inputs) {
	var down, across int
	if fit {
		down, across = n.random.IntN(model.BlockSize), n.random.IntN(model.BlockSize)
	}
	for grid, shift := range [2]int{0, model.Stagger} {
		for i := range int(s.size) {
			n.rowOf[grid][i] = uint8((i + (down+shift)%model.BlockSize) / model.BlockSize * gridRoom)
			n.colOf[grid][i] = uint8((i + (across+shift)%model.BlockSize) / model.BlockSize)
		}
		empty := [2]quad{*quadOf(n.floor.row(int(s.roles[0])), grid), *quadOf(n.floor.row(int(s.roles[1])), grid)}
		for i := range n.blocks[grid] {
			n.blocks[grid][i] = empty
		}
	}
	for _, p := range s.points {
		ours, theirs := n.localRows(n.local.value, s, p)
		first, second := n.blocksOf(p)
		first[0].add((*quad)(ours[0:]), (*quad)(theirs[8:]))
		first[1].add((*quad)(theirs[0:]), (*quad)(ours[8:]))
		second[0].add((*quad)(ours[4:]), (*quad)(theirs[12:]))
		second[1].add((*quad)(theirs[4:]), (*quad)(ours[12:]))
	}
	for side, terms := range s.sides {
		for _, t := range terms {
			row := n.board.row(n.at(s.roles[side], t.pattern))
			in[4*side].addTimes(quadOf(row, 0), float32(t.count))
			in[4*side+1].addTimes(quadOf(row, 1), float32(t.count))
		}
		for grid := range n.blocks {
			sum := &in[4*side+2+grid]
			for i := range n.blocks[grid] {
				for lane, x := range &n.blocks[grid][i][side] {
					if x > 0 {
						sum[lane] += x
					}
				}
			}
		}
	}
	return in
}

type localRow = [2 * model.Lanes]float32

func (n *valueNet) localRows(table []float32, s *valueSample, p point) (ours, theirs *localRow) {
	const width = len(localRow{})
	return (*localRow)(table[n.at(s.roles[0], p.ours)*width:]), (*localRow)(table[n.at(s.roles[1], p.theirs)*width:])
}

func (n *valueNet) blocksOf(p point) (first, second *[2]quad) {
	row, col := p.row%32, p.col%32
	return &n.blocks[0][n.rowOf[0][row]+n.colOf[0][col]], &n.blocks[1][n.rowOf[1][row]+n.colOf[1][col]]
}

// backpropInputs passes the error of the last inputs back to the tables. On the
// way, each block's lanes give place to their error.
func (n *valueNet) backpropInputs(s *valueSample, back inputs) {
	for side, terms := range s.sides {
		for _, t := range terms {
			row := n.board.gradient(n.at(s.roles[side], t.pattern))
			quadOf(row, 0).addTimes(&back[4*side], float32(t.count))
			quadOf(row, 1).addTimes(&back[4*side+1], float32(t.count))
		}
		for grid := range n.blocks {
			floor := quadOf(n.floor.gradient(int(s.roles[side])), grid)
			for i := range n.blocks[grid] {
				lanes := &n.blocks[grid][i][side]
				for lane, x := range lanes {
					lanes[lane] = 0
					if x > 0 {
						lanes[lane] = back[4*side+2+grid][lane]
					}
				}
				floor.addTimes(lanes, 1)
			}
		}
	}
	for _, p := range s.points {
		ours, theirs := n.localRows(n.local.grad, s, p)
		first, second := n.blocksOf(p)
		(*quad)(ours[0:]).addTimes(&first[0], 1)
		(*quad)(ours[4:]).addTimes(&second[0], 1)
		(*quad)(ours[8:]).addTimes(&first[1], 1)
		(*quad)(ours[12:]).addTimes(&second[1], 1)
		(*quad)(theirs[0:]).addTimes(&first[1], 1)
		(*quad)(theirs[4:]).addTimes(&second[1], 1)
		(*quad)(theirs[8:]).addTimes(&first[0], 1)
		(*quad)(theirs[12:]).addTimes(&second[0], 1)
	}
}
