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
	sides  [2][]term // the mover's patterns, then the other side's
	target float32
}

// A term says how many more points have a pattern than on an empty board.
type term struct {
	pattern uint16
	count   int16
}

// A priorSample is a choice of moves, with the search's pick first.
type priorSample struct {
	context int
	moves   []option
}

type option struct {
	attack, defence uint16 // patterns
	answer, follow  uint8  // offsets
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
	blank     [field.PatternRoom]int16 // the count of each pattern on an empty board
}

func newSampler(hindsight float32) *sampler {
	s := &sampler{hindsight: hindsight, seen: map[uint64]bool{}}
	s.player = &player{Searcher: search.New(0, model.New(new(model.Weights)))}
	return s
}

func (s *sampler) count(side game.Side) (counts [field.PatternRoom]int16) {
	of := &field.Table().Of
	for c := range field.Cell(s.Field.Size() * s.Field.Size()) {
		counts[of[s.Field.Code(side, c)]]++
	}
	return counts
}

// add adds to set the labelled positions of g that were not met before.
func (s *sampler) add(set *samples, g *record) {
	f := &s.Field
	s.load(g.variant, nil)
	s.blank = s.count(game.First)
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
	turn := s.Field.Turn
	v := valueSample{target: target}
	for i, side := range [2]game.Side{turn, turn.Other()} {
		terms, counts := make([]term, 0, 256), s.count(side)
		for pattern, n := range counts[:field.Patterns] {
			if n != s.blank[pattern] {
				terms = append(terms, term{uint16(pattern), n - s.blank[pattern]})
			}
		}
		v.sides[i] = slices.Clone(terms)
	}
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
	list := cells.Append([]field.Cell{l.Best})
	p := priorSample{moves: make([]option, len(list))}
	if threatened {
		p.context = 1
	}
	offset := func(a, b field.Cell) uint8 {
		return uint8(model.Offset(f.Point(a).Col-f.Point(b).Col, f.Point(a).Row-f.Point(b).Row))
	}
	for i, c := range list {
		p.moves[i] = option{of[f.Code(f.Turn, c)], of[f.Code(f.Turn.Other(), c)], model.Offsets - 1, model.Offsets - 1}
		if !s.forgetful() {
			p.moves[i].answer, p.moves[i].follow = offset(c, f.Now().Last), offset(c, f.At(f.Ply-1).Last)
		}
	}
	set.priors = append(set.priors, p)
}

// forgetful picks the samples that go without their last moves, as a position
// that is set up must.
func (s *sampler) forgetful() bool { return s.Field.Now().Key%16 == 0 }
