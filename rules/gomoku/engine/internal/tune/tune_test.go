package main

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
)

func run(t *testing.T, name string, args ...string) {
	t.Helper()
	if err := commands[name](flag.NewFlagSet(name, flag.ContinueOnError), args); err != nil {
		t.Fatal(name, err)
	}
}

// TestARoundOfTuning plays games, fits them, and checks that the engine's
// packed integers give what the trainer's floats do.
func TestARoundOfTuning(t *testing.T) {
	games, weights := filepath.Join(t.TempDir(), "games"), filepath.Join(t.TempDir(), "weights")
	run(t, "fit", "-o", weights)
	run(t, "match", "-nodes", "200", "-pairs", "20", "-detours", "20", "-o", games, "-", "weights="+weights+",FourCost=12")
	run(t, "spsa", "-nodes", "200", "-pairs", "2", "-o", games, "-")

	var set samples
	var all []*record
	s := newSampler(0.5)
	if err := readRecords(games, func(g *record) { s.add(&set, g); all = append(all, g) }); err != nil || len(all) != 44 {
		t.Fatal(len(all), err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	rows := chooseRows(set.values)
	value, prior := newValueNet(rows, random, 0), newPriorNet(rows, 0)
	value.balance(set.values)
	valueBefore, priorBefore := meanLoss(value, set.values), meanLoss(prior, set.priors)
	train(value, set.values, 20, 0.01, random)
	train(prior, set.priors, 10, 0.01, random)
	if v, p := meanLoss(value, set.values), meanLoss(prior, set.priors); v > 0.8*valueBefore || p > 0.9*priorBefore {
		t.Errorf("the losses went from %.3f and %.3f to %.3f and %.3f", valueBefore, priorBefore, v, p)
	}

	w := export(value, prior)
	s.Model = model.New(w)
	for _, g := range all {
		s.load(g.variant, nil)
		s.blank = s.Field.Now().Codes
		s.load(g.variant, g.Moves[:g.Labels[0].Ply])
		checkQuantised(t, s, value, prior)
	}

	value, prior = newValueNet(rows, random, 0), newPriorNet(rows, 0)
	resume(w, value, prior)
	value.step(0)
	prior.step(0)
	if *export(value, prior) != *w {
		t.Error("a fit does not go on from the weights that it was given")
	}
}

func checkQuantised(t *testing.T, s *sampler, value *valueNet, prior *priorNet) {
	t.Helper()
	var one samples
	s.addValue(&one, sigmoid(float32(s.Value())/model.ScoreOne))
	if loss := meanLoss(value, one.values); loss > 0.002 {
		t.Errorf("the two values differ by a loss of %.4f", loss)
	}
	choices, total := s.Choices(true), 0.0
	for _, m := range choices {
		total += math.Exp(float64(m.Rank()-choices[0].Rank()) / model.PriorOne)
	}
	s.addPrior(&one, label{Best: choices[0].Cell()})
	if loss := meanLoss(prior, one.priors); len(one.priors) > 0 && !s.dropsLastMoves() && math.Abs(loss-math.Log(total)) > 0.05 {
		t.Errorf("the priors give losses of %.3f and %.3f", loss, math.Log(total))
	}
}

func TestBadPlayersAreRefused(t *testing.T) {
	for _, spec := range []string{"Luck=3", "FourCost=much", "weights=" + t.TempDir(), ""} {
		if _, err := newPlayer(spec, 1); err == nil {
			t.Errorf("%q is accepted", spec)
		}
	}
}

func TestBadRecordsAreRefused(t *testing.T) {
	name := filepath.Join(t.TempDir(), "games")
	for _, text := range []string{
		`{"Size":15,"Moves":[1,`,
		`{"Size":99,"Moves":[1]}`,
		`{"Size":15,"Moves":[1,1]}`,
		`{"Size":15,"Moves":[225]}`,
		`{"Size":15,"Moves":[1,2],"Labels":[{"Ply":3}]}`,
		`{"Size":15,"Moves":[1,2],"Labels":[{"Ply":2,"Detour":[2]}]}`,
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if readRecords(name, func(*record) {}) == nil {
			t.Errorf("%s is accepted", text)
		}
	}
	if !(variant{Size: 15}).distinct([]field.Cell{0, 224}) {
		t.Error("the corners are refused")
	}
}
