package main

import (
	"math"
	"math/rand/v2"

	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

// A valueNet is the model's network in floating point.
type valueNet struct {
	*rows
	board, local             *factored // by role and pattern; a local row is Own, then Other
	floor                    *factored // by role
	mix, bias, output, tempo *factored // by the mover's role and the head
	random                   *rand.Rand

	// The last sample's blocks, by grid, and which of them hold each row and column.
	blocks       [2][gridRoom * gridRoom][2]quad // the mover's lanes, then the other side's
	rowOf, colOf [2][32]uint8
}

// gridRoom is the most blocks that a grid can have each way.
const gridRoom = 6

// leastInBlocks is the weakest shape that an empty board does not have. Patterns
// without one add nothing to a block.
const leastInBlocks = field.ClosedTwo

func newValueNet(r *rows, random *rand.Rand, decay float32) *valueNet {
	n := &valueNet{
		rows: r, random: random,
		board: newPatternTable(r.patterns, 0, model.Lanes, 0.08, decay),
		local: newPatternTable(r.patterns, leastInBlocks, 2*model.Lanes, 0.06, decay),
		floor: newShared(model.Lanes, 0.3, 0),
		mix:   newHeadTable(model.Inputs*model.Hidden, 0.7, 0.02),
		bias:  newHeadTable(model.Hidden, 1, 0), output: newHeadTable(model.Hidden, 0.7, 0.02),
		tempo: newHeadTable(1, 1, 0),
	}
	scatter := func(values []float32, spread float32) {
		for i := range values {
			values[i] = spread * float32(random.NormFloat64())
		}
	}
	for shape, worth := range naiveWorth {
		scatter(n.board.parts.value[shape*model.Lanes:][:model.Lanes], worth/20)
		n.board.parts.value[shape*model.Lanes] = worth / 10
		scatter(n.local.parts.value[2*shape*model.Lanes:][:model.Lanes], worth/30)
		scatter(n.local.parts.value[(2*shape+1)*model.Lanes:][:model.Lanes], worth/60)
	}
	for lane := range model.Lanes {
		n.floor.parts.value[lane] = -0.05
	}
	mix := n.mix.parts.value[:model.Inputs*model.Hidden]
	scatter(mix, 0.2)
	scatter(n.output.parts.value[:model.Hidden], 0.03)
	// The first two units add up to the difference of the sides' first lanes.
	for h, sign := range []float32{1, -1} {
		for i := range model.Inputs {
			mix[i*model.Hidden+h] = 0
		}
		mix[h], mix[model.Inputs/2*model.Hidden+h], n.output.parts.value[h] = 1.2*sign, -sign, sign/2
	}
	for _, t := range n.tables() {
		t.compose()
	}
	return n
}

func (n *valueNet) tables() []*factored {
	return []*factored{n.board, n.local, n.floor, n.mix, n.bias, n.output, n.tempo}
}

// balance slows the parts that a position holds many times over. Without it,
// their steps would drown those of all the others.
func (n *valueNet) balance(set []valueSample) {
	const looks = 2000
	for _, table := range []*factored{n.board, n.local} {
		counts := make([]float32, len(table.parts.value)/table.width)
		squares := make([]float32, len(counts))
		for range looks {
			s := &set[n.random.IntN(len(set))]
			clear(counts)
			for _, t := range s.sides[0] {
				for _, part := range table.partsOf[n.at(s.roles[0], t.pattern)] {
					counts[part] += float32(t.count)
				}
			}
			for part, count := range counts {
				squares[part] += count * count / looks
			}
		}
		for part, square := range squares {
			table.slow(part, float32(math.Pow(float64(1+square), -0.4)))
		}
	}
}

// learn returns the loss on a sample and, if fit, adds to the gradient.
func (n *valueNet) learn(s *valueSample, fit bool) float64 {
	in, head := n.inputs(s, fit), int(s.roles[0])*model.HeadCount+int(s.headIndex)
	hidden, mix, output := [model.Hidden]float32(n.bias.row(head)), n.mix.row(head), n.output.row(head)
	for i := range model.Inputs {
		x := in[i/4][i%4]
		for h, w := range (*[model.Hidden]float32)(mix[i*model.Hidden:]) {
			hidden[h] += x * w
		}
	}
	odds := n.tempo.value[head]
	for h, x := range hidden {
		odds += max(x, 0) * output[h]
	}
	chance := sigmoid(odds)
	if fit {
		n.backpropInputs(s, n.backpropUnits(head, &in, &hidden, chance-s.target))
	}
	p, t := min(max(float64(chance), 1e-6), 1-1e-6), min(max(float64(s.target), 1e-6), 1-1e-6)
	return t*math.Log(t/p) + (1-t)*math.Log((1-t)/(1-p))
}

// backpropUnits passes the error of the output back to the inputs.
func (n *valueNet) backpropUnits(head int, in *inputs, hidden *[model.Hidden]float32, miss float32) (back inputs) {
	n.tempo.grad[head] += miss
	mix, mixGrad := n.mix.row(head), n.mix.gradient(head)
	for h, x := range hidden {
		if x <= 0 {
			continue
		}
		g := miss * n.output.row(head)[h]
		n.output.gradient(head)[h] += miss * x
		n.bias.gradient(head)[h] += g
		for i := range uint(model.Inputs) {
			mixGrad[i*model.Hidden+uint(h)] += g * in[i/4][i%4]
			back[i/4][i%4] += g * mix[i*model.Hidden+uint(h)]
		}
	}
	return back
}

func (n *valueNet) step(rate float32) {
	for _, t := range n.tables() {
		t.step(rate)
	}
	// With a floor above zero, empty blocks would count, and so would the size of the board.
	for i, x := range n.floor.value {
		n.floor.parts.value[model.Lanes+i] -= max(x, 0)
	}
	n.floor.compose()
}

// match links all the numbers of n with their places in w.
func (n *valueNet) match(w *model.Weights, link link) {
	for role := range w.Roles {
		to := &w.Roles[role]
		for row, pattern := range n.patterns {
			local := n.local.row(role*model.Rows + row)
			link(to.Board[w.Row[pattern]][:], n.board.row(role*model.Rows+row), model.LaneOne)
			link(to.Own[w.Row[pattern]][:], local, model.BlockOne)
			link(to.Other[w.Row[pattern]][:], local[model.Lanes:], model.BlockOne)
		}
		link(to.Floor[:], n.floor.row(role), model.BlockOne)
		for headIndex := range to.Heads {
			n.matchHead(&to.Heads[headIndex], role*model.HeadCount+headIndex, link)
		}
	}
}

func (n *valueNet) matchHead(to *model.Head, head int, link link) {
	for i := range to.Mix {
		// The weights of the block lanes make up for their coarser scale.
		scale := [2]float64{1, model.LaneOne / model.BlockOne}[i/model.Lanes%2]
		link(to.Mix[i][:], n.mix.row(head)[i*model.Hidden:], scale*model.WeightOne)
	}
	link(to.Bias[:], n.bias.row(head), model.LaneOne)
	link(to.Output[:], n.output.row(head), model.WeightOne)
	link(to.Tempo[:], n.tempo.row(head), model.ScoreOne)
}
