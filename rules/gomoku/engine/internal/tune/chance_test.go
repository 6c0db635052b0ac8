package main

import (
	"math"
	"testing"

	"sanqi/rules/gomoku/engine/internal/chance"
)

func TestFitFindsAKnownCurve(t *testing.T) {
	want := chance.Curve{-3, -2.5, -2, -1, -0.5, 0.1, 0.3, 1, 2, 2.2, 3}
	var forecasts []forecast
	for score := -1100; score <= 1100; score += 5 {
		forecasts = append(forecasts, forecast{score: score, points: want.At(score)})
	}
	for i, got := range fitCurve(forecasts) {
		if math.Abs(got-want[i]) > 0.01 {
			t.Errorf("entry %d is %.3f, want %v", i, got, want[i])
		}
	}
}
