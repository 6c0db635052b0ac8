package sound

import (
	"math"
	"slices"
	"testing"
)

func loudest(wave []float32) float64 { return float64(max(slices.Max(wave), -slices.Min(wave))) }

func TestEverySoundIsShortCleanAndOfItsOwn(t *testing.T) {
	const millisecond = sampleRate / 1000
	var heard [][]float32
	for s := range count {
		wave, longest := s.samples(), 1000*millisecond
		if s <= Capture {
			longest = 300 * millisecond // it has ended before the quickest answer
		}
		if len(wave) < 50*millisecond || len(wave) > longest {
			t.Errorf("sound %d lasts %d ms", s, len(wave)/millisecond)
		}
		if peak := loudest(wave); !(peak > 0.25 && peak < 0.75) { // a NaN fails too
			t.Errorf("sound %d peaks at %.2f", s, peak)
		}
		if start, end := loudest(wave[:2]), loudest(wave[len(wave)-millisecond:]); start > 0.02 || end > 0.001 {
			t.Errorf("sound %d clicks: it starts at %.4f and ends at %.4f", s, start, end)
		}
		sum := 0.0
		for _, sample := range wave {
			sum += float64(sample)
		}
		if offset := sum / float64(len(wave)); math.Abs(offset) > 0.002 {
			t.Errorf("sound %d is off centre by %.4f", s, offset)
		}
		if slices.ContainsFunc(heard, func(other []float32) bool { return slices.Equal(other, wave) }) {
			t.Errorf("sound %d is the same as another", s)
		}
		heard = append(heard, wave)
	}
}

func TestNoPartialIsTooHighToBeSampled(t *testing.T) {
	for s, r := range recipes {
		for _, n := range r.notes {
			for _, p := range n.thing {
				if hertz := n.hertz * p.ratio; hertz > sampleRate/4 {
					t.Errorf("sound %d has a partial of %.0f Hz", s, hertz)
				}
			}
		}
	}
}

func TestARingHasItsPitchAndNeverJumps(t *testing.T) {
	const hertz = 440
	wave := make([]float32, sampleRate)
	ring(wave, hertz, 1)
	rises := 0
	for i := 1; i < len(wave); i++ {
		if wave[i-1] <= 0 && wave[i] > 0 {
			rises++
		}
		if step := math.Abs(float64(wave[i] - wave[i-1])); step > 2*math.Pi*hertz/sampleRate {
			t.Fatalf("sample %d jumps by %.3f", i, step)
		}
	}
	if rises != hertz {
		t.Errorf("it rises through zero %d times in a second", rises)
	}
}
