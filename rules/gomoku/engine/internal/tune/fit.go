package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync"

	"sanqi/rules/gomoku/engine/internal/model"
)

// A learner is a model that samples of type S can improve.
type learner[S any] interface {
	learn(s *S, fit bool) (loss float64)
	step(rate float32)
}

func runFit(flags *flag.FlagSet, args []string) error {
	out := flags.String("o", "weights.bin", "write the weights to this `file`")
	from := flags.String("from", "", "go on from the weights in this `file`")
	epochs := flags.Int("epochs", 4, "passes over the samples for the value; the prior takes half as many")
	rate := flags.Float64("rate", 0.02, "the first learning rate")
	decay := flags.Float64("decay", 0.1, "the weight decay of the tables")
	hindsight := flags.Float64("hindsight", 0.35, "the weight of the rest of a game, against the search's score")
	if err := flags.Parse(args); err != nil {
		return err
	}
	var sets [2]samples // to fit, and held out
	sampler, games := newSampler(float32(*hindsight)), 0
	for _, name := range flags.Args() {
		err := readRecords(name, func(g *record) {
			sampler.add(&sets[games%82/80], g) // one pair in 41 is held out
			games++
		})
		if err != nil {
			return err
		}
	}
	fmt.Printf("%d games, %d values, %d choices\n", games, len(sets[0].values), len(sets[0].priors))

	random := rand.New(rand.NewPCG(1, 1))
	rows := chooseRows(sets[0].values)
	value, prior := newValueNet(rows, random, float32(*decay)), newPriorNet(rows, float32(*decay))
	if *from != "" {
		w, err := readWeights(*from)
		if err != nil {
			return err
		}
		resume(w, value, prior)
		fmt.Printf("loss, held out, before: value %.4f, prior %.4f\n", meanLoss(value, sets[1].values), meanLoss(prior, sets[1].priors))
	}
	if games > 0 {
		value.balance(sets[0].values)
		var training sync.WaitGroup
		training.Go(func() { train(value, sets[0].values, *epochs, float32(*rate), random) })
		train(prior, sets[0].priors, (*epochs+1)/2, float32(*rate), rand.New(rand.NewPCG(2, 2)))
		training.Wait()
		held := sets[1]
		fitted := samples{sets[0].values[:min(len(held.values), len(sets[0].values))], sets[0].priors[:min(len(held.priors), len(sets[0].priors))]}
		fmt.Printf("loss, fitted: value %.4f, prior %.4f\n", meanLoss(value, fitted.values), meanLoss(prior, fitted.priors))
		fmt.Printf("loss, held out: value %.4f, prior %.4f\n", meanLoss(value, held.values), meanLoss(prior, held.priors))
	}
	return os.WriteFile(*out, export(value, prior).Encode(), 0o644)
}

func readWeights(name string) (*model.Weights, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return model.Decode(data)
}

// resume makes the two networks start from w.
func resume(w *model.Weights, value *valueNet, prior *priorNet) {
	value.match(w, restore)
	prior.match(w, restore)
	for _, t := range slices.Concat(value.tables(), prior.tables()) {
		t.rebase()
	}
}

func export(value *valueNet, prior *priorNet) *model.Weights {
	w := new(model.Weights)
	for pattern, row := range value.of {
		w.Row[pattern] = int16(row)
	}
	value.match(w, quantise)
	prior.match(w, quantise)
	return w
}

// train fits l in batches, at a rate that falls to nothing.
func train[S any](l learner[S], set []S, epochs int, rate float32, random *rand.Rand) {
	const batch = 2048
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
