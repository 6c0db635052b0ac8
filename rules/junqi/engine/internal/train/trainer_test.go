package main

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/expert"
	"sanqi/rules/junqi/lineup"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func TestItLearnsToTakeAFlagAndKeepsThat(t *testing.T) {
	// Each side can take the other's flag, and Red is to move.
	start, err := junqi.Two.ParseStart("open", ".z.../.H.../...../...../...../...../...../...../...../...../.h.../.Z... red")
	if err != nil {
		t.Fatal(err)
	}
	outlook := func(m *expert.Model) (share, value float32) {
		var thinker expert.Thinker
		for _, o := range thinker.Decide(m.Start(start)).Options {
			if junqi.Two.Point(o.To).String() == "b12" {
				share = o.Share
			}
		}
		return share, thinker.Judge(m.Start(start), junqi.Red).Value
	}
	trainer := newTrainer(seeded(1))
	trainer.layouts.temperature = 0.01
	if share, value := outlook(trainer.model); share > 0.3 || value > 0.3 {
		t.Fatalf("untrained, it takes the flag with the chance %g, and expects %g", share, value)
	}
	for range 150 {
		trainer.learn(trainer.playFrom(start))
		trainer.adam.step(trainer.model, trainer.gradient, 0.005)
	}
	model, layouts, resumed := filepath.Join(t.TempDir(), "model"), filepath.Join(t.TempDir(), "layouts"), newTrainer(seeded(2))
	if err := errors.Join(trainer.save(model, layouts), resumed.load(model, layouts)); err != nil {
		t.Fatal(err)
	}
	if share, value := outlook(resumed.model); share < 0.9 || value < 0.8 {
		t.Errorf("trained, it takes the flag with the chance %g, and expects %g", share, value)
	}
}

func TestLayoutsThatWinBecomeLikelier(t *testing.T) {
	learner := layoutLearner{temperature: 0.025}
	random := seeded(1)
	merit := func(l junqi.Layout) float32 {
		for place := junqi.Places - junqi.HomeCols; place < junqi.Places; place++ {
			if kind, _ := l.At(place); kind == junqi.Marshal {
				return 0.2
			}
		}
		return 0
	}
	share := func(w *lineup.Weights) (sum float32) {
		for range 50 {
			sum += merit(w.Draw(random)) / 0.2 / 50
		}
		return sum
	}
	before := share(&learner.weights)
	for range 4000 {
		red, blue := junqi.RandomLayout(random), junqi.RandomLayout(random)
		learner.learn(map[junqi.Colour]junqi.Layout{junqi.Red: red, junqi.Blue: blue}, merit(red)-merit(blue))
	}
	if after := share(&learner.weights); before > 0.4 || after < 0.7 {
		t.Errorf("the marshal is in front in %g of the layouts before, and in %g after", before, after)
	}
}
