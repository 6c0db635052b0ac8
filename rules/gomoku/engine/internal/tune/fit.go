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
	epochs := flags.Int("epochs", 8, "passes over the samples for the value; the prior takes half as many")
	rate := flags.Float64("rate", 0.01, "the first learning rate")
	decay := flags.Float64("decay", 0.1, "the weight decay of the tables")
	trust := flags.Float64("trust", 0.25, "the weight of a game's result, against the search's score")
	if err := flags.Parse(args); err != nil {
		return err
	}
	var sets [2]samples // to fit, and held out
	sampler, games := newSampler(float32(*trust)), 0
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
		fmt.Println("value:", train(value, sets[0].values, sets[1].values, *epochs, float32(*rate), random))
		fmt.Println("prior:", train(prior, sets[0].priors, sets[1].priors, (*epochs+1)/2, float32(*rate), random))
	}
	w := new(model.Weights)
	value.export(w)
	prior.export(w)
	return os.WriteFile(*out, w.Encode(), 0o644)
}

// train fits l in batches, at a rate that falls to nothing, and describes the loss.
func train[S any](l learner[S], set, heldOut []S, epochs int, rate float32, random *rand.Rand) string {
	const batch = 1024
	var loss, check float64
	for epoch := range epochs {
		random.Shuffle(len(set), func(i, j int) { set[i], set[j] = set[j], set[i] })
		loss = 0
		for i := range set {
			loss += l.learn(&set[i], true) / float64(len(set))
			if i%batch == batch-1 || i == len(set)-1 {
				l.step(rate * (1 - float32(epoch*len(set)+i)/float32(epochs*len(set))))
			}
		}
	}
	for i := range heldOut {
		check += l.learn(&heldOut[i], false) / float64(len(heldOut))
	}
	return fmt.Sprintf("loss %.4f, held out %.4f", loss, check)
}
