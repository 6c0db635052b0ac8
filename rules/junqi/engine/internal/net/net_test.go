package net

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomNet(s Schema) Net {
	n := make(Net, Size(s))
	n.Randomise(rand.New(rand.NewPCG(1, 0)))
	return n
}

func TestBlameIsTheSlopeOfTheOutput(t *testing.T) {
	const nudge = 1e-3
	in := Input{{0, 5}, {2, 3}}
	n, gradient := randomNet(Schema{Rows: 3}), make(Net, Size(Schema{Rows: 3}))
	sum := func() (first Row) {
		first.Add(n.Inputs(), in)
		return first
	}
	onFirst := n.Blame(new(sum()), 1, gradient)
	onFirst.Spread(gradient.Inputs(), in)
	before := n.Output(new(sum()))
	for i := range n {
		for j, weight := range n[i] {
			n[i][j] += nudge
			slope := (n.Output(new(sum())) - before) / nudge
			n[i][j] = weight
			if math.Abs(float64(slope-gradient[i][j])) > 0.002 {
				t.Errorf("row %d, unit %d: the slope is %g, and the blame %g", i, j, slope, gradient[i][j])
			}
		}
	}
}

func TestScaleSharesOutBetweenTwoMarks(t *testing.T) {
	var s Schema
	s.Feature(10)
	f := s.Feature(4)
	for share, want := range map[float32]Input{-1: nil, 0: nil, 0.125: {{10, 0.5}}, 0.5: {{11, 1}}, 0.5625: {{11, 0.75}, {12, 0.25}}, 1: {{13, 1}}, 7: {{13, 1}}} {
		var got Input
		got.Scale(f, share)
		if !slices.Equal(got, want) {
			t.Errorf("%g gives %v, want %v", share, got, want)
		}
	}
}

func TestPackedWeightsComeBackNearlyTheSame(t *testing.T) {
	n := randomNet(Schema{Rows: 3})
	n[inputs] = Row{}
	data, back := Pack(n), make(Net, len(n))
	if !Unpack(data, back) || Unpack(data[1:], back) || Unpack(data, back[1:]) {
		t.Fatal("only the whole file should fit, and only so many rows")
	}
	for i := range n {
		for j, weight := range n[i] {
			if miss := math.Abs(float64(back[i][j] - weight)); !(miss < 0.004) {
				t.Errorf("row %d, unit %d: %g comes back as %g", i, j, weight, back[i][j])
			}
		}
	}
}
