package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"

	"sanqi/rules/gomoku/engine/internal/model"
)

// A learner is a model that samples of type S can improve.
type learner[S any] interface {
	learn(s *S, fit bool) (loss float64)
	step(rate float32)
}

func runFit(flags *flag.FlagSet, args []string) error {
	out := flags.String("o", "weights.bin", "write the weights to this `file`")
	epochs := flags.Int("epochs", 10, "passes over the samples for the value; the prior takes half as many")
	rate := flags.Float64("rate", 0.01, "the first learning rate")
	decay := flags.Float64("decay", 0.1, "the weight decay of the tables")
	hindsight := flags.Float64("hindsight", 0.35, "the weight of the rest of a game, against the search's score")
	if err := flags.Parse(args); err != nil {
		return err
	}
	var sets [2]samples // to fit, and held out
	sampler, games := newSampler(float32(*hindsight)), 0
	for _, name := range flags.Args() {
		err := readRecords(name, func(g *record) {
			sampler.add(&sets[games%40/38], g) // one pair in twenty is held out
			games++
		})
		if err != nil {
			return err
		}
	}
	fmt.Printf("%d games, %d values, %d choices\n", games, len(sets[0].values), len(sets[0].priors))

	random := rand.New(rand.NewPCG(1, 1))
	value, prior := newValueNet(random, float32(*decay)), newPriorNet(float32(*decay))
	if games > 0 {
		value.balance(sets[0].values)
		train(value, sets[0].values, *epochs, float32(*rate), random)
		train(prior, sets[0].priors, (*epochs+1)/2, float32(*rate), random)
		for i, name := range []string{"fitted", "held out"} {
			fmt.Printf("loss, %s: value %.4f, prior %.4f\n", name, meanLoss(value, sets[i].values), meanLoss(prior, sets[i].priors))
		}
	}
	w := new(model.Weights)
	value.export(w)
	prior.export(w)
	return os.WriteFile(*out, w.Encode(), 0o644)
}

// train fits l in batches, at a rate that falls to nothing.
func train[S any](l learner[S], set []S, epochs int, rate float32, random *rand.Rand) {
	const batch = 1024
	for epoch := range epochs {
		random.Shuffle(len(set), func(i, j int) { set[i], set[j] = set[j], set[i] })
		for i := range set {
			l.learn(&set[i], true)
			if i%batch == batch-1 || i == len(set)-1 {
				l.step(rate * (1 - float32(epoch*len(set)+i)/float32(epochs*len(set))))
			}
		}
	}
}

func meanLoss[S any](l learner[S], set []S) (mean float64) {
	for i := range set {
		mean += l.learn(&set[i], false) / float64(len(set))
	}
	return mean
}
