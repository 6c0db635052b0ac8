package expert

import (
	"math"
	"math/rand/v2"
	"slices"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/net"
)

// An Option is a legal move, and what the policy makes of it.
type Option struct {
	Move
	Score float32 // the logarithm of its chance, apart from what all the options share
	Share float32 // that chance

	piece, move net.Input
	sum         net.Row
}

// A Decision holds the options of the army to move.
type Decision struct {
	Options []Option
	shared  net.Input
}

// A Thinker holds the room in which one position after another is looked at.
type Thinker struct {
	survey survey
	judge  judge
	terms  net.Input // of which each input of the decision is a part
	latest Decision
}

// Decide scores the moves of the army whose turn it is, from what it may know. The answer is good until the next call.
func (t *Thinker) Decide(p *Position) *Decision {
	s, d := &t.survey, &t.latest
	s.take(p)
	t.terms, d.Options = t.terms[:0], d.Options[:0]
	s.describeGame(&t.terms)
	d.shared = t.terms
	for square := range p.board.Squares() {
		switch piece := p.taken.Piece(square); {
		case piece < 0:
		case p.faceDown[piece]:
			t.addFlip(square)
		case colourOf(piece) == p.turn && p.isMobile(piece):
			t.addMoves(piece)
		}
	}
	d.score(p.model.Policy)
	return d
}

func (t *Thinker) addFlip(square junqi.Square) {
	from := len(t.terms)
	t.survey.describeFlip(&t.terms, square)
	t.latest.Options = append(t.latest.Options, Option{Move: Move{square, square}, move: t.terms[from:]})
}

func (t *Thinker) addMoves(piece int) {
	var buffer [junqi.MaxSquares]junqi.Square
	s := &t.survey
	from := s.squares[piece]
	reached := s.reach(&buffer, from, s.kinds[piece] == junqi.Engineer)
	reached = slices.DeleteFunc(reached, func(to junqi.Square) bool { return !s.admits(s.me, to) })
	if len(reached) == 0 {
		return
	}
	var m mover
	first := len(t.terms)
	s.taken[from] = 0
	s.describePiece(&t.terms, piece, &m)
	ofPiece := t.terms[first:]
	for _, to := range reached {
		first = len(t.terms)
		s.describeMove(&t.terms, &m, to)
		t.latest.Options = append(t.latest.Options, Option{Move: Move{from, to}, piece: ofPiece, move: t.terms[first:]})
	}
	s.taken.Put(from, piece)
}

func (d *Decision) score(policy net.Net) {
	var shared, withPiece net.Row
	shared.Add(policy.Inputs(), d.shared)
	top := float32(math.Inf(-1))
	for i := range d.Options {
		o := &d.Options[i]
		if i == 0 || o.From != d.Options[i-1].From {
			withPiece = shared
			withPiece.Add(policy.Inputs(), o.piece)
		}
		o.sum = withPiece
		o.sum.Add(policy.Inputs(), o.move)
		o.Score = policy.Output(&o.sum)
		top = max(top, o.Score)
	}
	var total float32
	for i := range d.Options {
		o := &d.Options[i]
		o.Score -= top
		o.Share = float32(math.Exp(float64(o.Score)))
		total += o.Share
	}
	for i := range d.Options {
		d.Options[i].Share /= total
	}
}

// Sample returns the index of an option, drawn by their shares.
func (d *Decision) Sample(random *rand.Rand) int {
	left := random.Float32()
	for i := range d.Options {
		left -= d.Options[i].Share
		if left < 0 {
			return i
		}
	}
	return d.Best()
}

// Best returns the index of the option with the highest score.
func (d *Decision) Best() int {
	return max(slices.IndexFunc(d.Options, func(o Option) bool { return o.Score == 0 }), 0)
}
