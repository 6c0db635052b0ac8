package main

import (
	"math"
	"testing"
)

func TestSpearman(t *testing.T) {
	// The ranks are 1, 2.5, 2.5, 4 and 4, 3, 2, 1.
	if got := spearman([]float64{1, 5, 5, 90}, []float64{8, 7, 3, 2}); math.Abs(got+math.Sqrt(0.9)) > 1e-9 {
		t.Errorf("got %v", got)
	}
}
