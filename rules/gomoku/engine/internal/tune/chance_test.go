package main

import (
	"math"
	"testing"

	"sanqi/rules/gomoku/engine/internal/chance"
)

func TestFitFindsAKnownCurve(t *testing.T) {
	want := chance.Curve{Even: 30, Slopes: [...]float64{1.5, 1, 1.1, 0.8, 0.5, 0.2, 0.1}}
	var forecasts []forecast
	for score := -900; score <= 900; score += 100 {
		for filled := 0.0; filled < 1; filled += 0.04 {
			forecasts = append(forecasts, forecast{score: score, filled: filled, points: want.At(score, filled)})
		}
	}
	got := fitCurve(forecasts)
	for i := range got.Slopes {
		if math.Abs(got.Slopes[i]-want.Slopes[i]) > 0.01 || math.Abs(got.Even-want.Even) > 1 {
			t.Fatalf("got %.2f, want %v", got, want)
		}
	}
}
