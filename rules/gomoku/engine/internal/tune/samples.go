package main

import (
	"slices"

	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
	"sanqi/rules/gomoku/engine/internal/search"
)

// A valueSample is a quiet position and the mover's chance of winning it.
type valueSample struct {
	roles           [2]model.Role // the mover's, then the other side's
	headIndex, size uint8
	target          float32
	sides           [2][]term
	points          []point // those that count in their blocks
}

// A point is a place on the board, with the mover's pattern there and the other side's.
type point struct {
	row, col     uint8
	ours, theirs uint16
}

// A term says how many more points have a pattern than on an empty board.
type term struct {
	pattern uint16
	count   int16
}

// A priorSample is a choice of moves, with the search's pick first.
type priorSample struct {
	roles   [2]model.Role
	context int
	moves   []option
}

type option struct {
	attack, defence uint16 // patterns
	answer, follow  uint8  // offsets
	windows         [4]uint16
}

type samples struct {
	values []valueSample
	priors []priorSample
}

// A sampler turns games into samples.
type sampler struct {
	*player
	hindsight float32 // the weight of the rest of a game, against the search's score
	seen      map[uint64]bool
	blank     [field.Room]uint32       // the codes of an empty board
	counts    [field.PatternRoom]int16 // all zero between calls of terms
}

func newSampler(hindsight float32) *sampler {
	s := &sampler{hindsight: hindsight, seen: map[uint64]bool{}}
	s.player = &player{Searcher: search.New(0, model.New(new(model.Weights)))}
	return s
}

// terms returns how a side's patterns differ from those of an empty board.
func (s *sampler) terms(side game.Side) []term {
	f, of := &s.Field, &field.Table().Of
	met := make([]uint16, 0, 2*field.Room)
	for c := range field.Cell(f.Size() * f.Size()) {
		if is, was := of[f.Code(side, c)], of[uint16(s.blank[c]>>(16*side))]; is != was {
			s.counts[is]++
			s.counts[was]--
			met = append(met, is, was)
		}
	}
	terms := make([]term, 0, field.Room)
	for _, pattern := range met {
		if n := s.counts[pattern]; n != 0 {
			terms, s.counts[pattern] = append(terms, term{pattern, n}), 0
		}
	}
	return slices.Clone(terms)
}

func (s *sampler) roles() [2]model.Role {
	f := &s.Field
	return [2]model.Role{model.RoleOf(f.Rule, f.Turn), model.RoleOf(f.Rule, f.Turn.Other())}
}

// add adds to set the labelled positions of g that were not met before.
func (s *sampler) add(set *samples, g *record) {
	f := &s.Field
	s.load(g.variant, nil)
	s.blank = f.Now().Codes
	targets := s.targets(g)
	for i, l := range g.Labels {
		for f.Ply < l.Ply {
			f.Play(g.Moves[f.Ply])
		}
		for _, c := range l.Detour {
			f.Play(c)
		}
		if !s.seen[f.Now().Key] {
			s.seen[f.Now().Key] = true
			s.addValue(set, targets[i])
			s.addPrior(set, l)
		}
		for range l.Detour {
			f.Undo()
		}
	}
}

// targets returns the mover's chance at each label: the search's estimate,
// blended with those that follow it in the game as in TD(λ).
func (s *sampler) targets(g *record) []float32 {
	targets, later := make([]float32, len(g.Labels)), g.Result // later is Black's chance
	for i, l := range slices.Backward(g.Labels) {
		targets[i] = sigmoid(float32(l.Score) / model.ScoreOne)
		if len(l.Detour) > 0 {
			continue
		}
		if search.Distance(l.Score) == 0 {
			targets[i] += s.hindsight * ([2]float32{later, 1 - later}[l.Ply%2] - targets[i])
		}
		later = [2]float32{targets[i], 1 - targets[i]}[l.Ply%2]
	}
	return targets
}

func (s *sampler) addValue(set *samples, target float32) {
	if !s.Quiet() {
		return
	}
	f, table := &s.Field, field.Table()
	points := make([]point, 0, field.Room)
	for row := range f.Size() {
		for col := range f.Size() {
			c := f.Cell(game.Point{Col: col, Row: row})
			ours, theirs := table.Of[f.Code(f.Turn, c)], table.Of[f.Code(f.Turn.Other(), c)]
			if max(table.Shapes[ours][0], table.Shapes[theirs][0]) >= leastInBlocks {
				points = append(points, point{uint8(row), uint8(col), ours, theirs})
			}
		}
	}
	v := valueSample{s.roles(), uint8(model.HeadOf(f)), uint8(f.Size()), target, [2][]term{s.terms(f.Turn), s.terms(f.Turn.Other())}, slices.Clone(points)}
	set.values = append(set.values, v)
}

func (s *sampler) addPrior(set *samples, l label) {
	f, of := &s.Field, &field.Table().Of
	if d := search.Distance(l.Score); d < 0 || d > 0 && !s.Quiet() || f.Has(f.Turn.Other(), field.Five) {
		return // any move loses, or no prior is needed
	}
	cells, threatened := f.Candidates()
	if !cells.Has(l.Best) {
		return
	}
	cells.Remove(l.Best)
	list := slices.DeleteFunc(cells.Append([]field.Cell{l.Best}), f.Forbidden)
	if len(list) < 2 {
		return
	}
	p := priorSample{roles: s.roles(), moves: make([]option, len(list))}
	if threatened {
		p.context = 1
	}
	offset := func(a, b field.Cell) uint8 {
		return uint8(model.Offset(f.Point(a).Col-f.Point(b).Col, f.Point(a).Row-f.Point(b).Row))
	}
	for i, c := range list {
		p.moves[i] = option{attack: of[f.Code(f.Turn, c)], defence: of[f.Code(f.Turn.Other(), c)], answer: model.Offsets - 1, follow: model.Offsets - 1}
		for d := range p.moves[i].windows {
			p.moves[i].windows[d] = uint16(model.Window(f.Line(c, d), f.Turn))
		}
		if !s.dropsLastMoves() {
			p.moves[i].answer, p.moves[i].follow = offset(c, f.Now().Last), offset(c, f.At(f.Ply-1).Last)
		}
	}
	set.priors = append(set.priors, p)
}

// dropsLastMoves picks the samples that go without their last moves, as a position
// that is set up must.
func (s *sampler) dropsLastMoves() bool { return s.Field.Now().Key%16 == 0 }
