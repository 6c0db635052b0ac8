// Command train improves one of the Expert's models, and its layouts, by having it play itself.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine/internal/expert"
	"sanqi/rules/junqi/engine/internal/net"
	"sanqi/rules/junqi/lineup"
)

func main() {
	log.SetFlags(0)
	four := flag.Bool("four", false, "play with four armies")
	modes := flag.String("modes", "hidden", "the modes to play by turns, parted by commas")
	games := flag.Int("games", 10_000, "the number of games")
	seed := flag.Uint64("seed", 1, "chooses the games")
	model := flag.String("model", "model.bin", "the model's file, which is made if it is missing, and rewritten as the games go on")
	layouts := flag.String("layouts", "layouts.bin", "likewise, the file of the layouts' weights")
	rate := flag.Float64("rate", 0.002, "the size of the first steps")
	entropy := flag.Float64("entropy", 0.004, "what varied play is worth at first")
	cooling := flag.Float64("cooling", 0.3, "the share of the rate and the entropy that is left at the end")
	temperature := flag.Float64("temperature", 0.01, "how varied the layouts stay")
	flag.Parse()

	t := newTrainer(rand.New(rand.NewPCG(*seed, 0)))
	t.layouts.temperature = float32(*temperature)
	check(t.setRules(*four, *modes))
	check(t.load(*model, *layouts))
	const gamesToSave = 1000
	for game := range *games {
		left := 1 - (1-*cooling)*float64(game)/float64(*games)
		t.rate, t.entropy = float32(*rate*left), float32(*entropy*left)
		t.learn(t.play(t.rules[game%len(t.rules)]))
		if (game+1)%gamesToSave == 0 || game+1 == *games {
			check(t.save(*model, *layouts))
			fmt.Printf("%d games: %s\n", game+1, t.tally)
			t.tally = tally{}
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func (t *trainer) setRules(four bool, modes string) error {
	board := junqi.Two
	if four {
		board = junqi.Four
	}
	for mode := range strings.SplitSeq(modes, ",") {
		rules, err := board.ParseRules(mode)
		if err != nil {
			return err
		}
		t.rules = append(t.rules, rules)
	}
	return nil
}

// load leaves a part untrained if its file cannot be read.
func (t *trainer) load(model, layouts string) error {
	if data, err := os.ReadFile(model); err == nil {
		t.model, err = expert.ReadModel(data)
		if err != nil {
			return err
		}
	}
	if data, err := os.ReadFile(layouts); err == nil {
		weights, err := lineup.Unpack(data)
		if err != nil {
			return err
		}
		t.layouts.resume(weights)
	}
	return nil
}

func (t *trainer) save(model, layouts string) error {
	if err := os.WriteFile(model, net.Pack(t.model.Rows), 0o644); err != nil {
		return err
	}
	return os.WriteFile(layouts, t.layouts.weights.Pack(), 0o644)
}
