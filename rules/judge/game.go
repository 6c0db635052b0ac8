package judge

import (
	"slices"

	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/problem"
	"sanqi/rules/judge/internal/problem/gomoku"
	"sanqi/rules/judge/internal/problem/junqi"
	"sanqi/rules/judge/internal/problem/tomek"
)

// A Game names one of the three problems. The functions of this package take
// no other values than these.
type Game string

// The three problems.
const (
	Tomek  Game = "tomek"
	Gomoku Game = "gomoku"
	Junqi  Game = "junqi"
)

// problems is the one list of the problems. A Game is the Input.Name of one.
var problems = [...]*problem.Problem{&tomek.Problem, &gomoku.Problem, &junqi.Problem}

// Games returns them all.
func Games() (all []Game) {
	for _, p := range problems {
		all = append(all, Game(p.Input.Name))
	}
	return all
}

// ParseGame returns the game of a name such as "tomek".
func ParseGame(name string) (Game, bool) {
	if !slices.Contains(Games(), Game(name)) {
		return "", false
	}
	return Game(name), true
}

// problem returns the game's entry in the list, or the last if it has none.
func (g Game) problem() (p *problem.Problem) {
	for _, p = range problems {
		if p.Input.Name == string(g) {
			break
		}
	}
	return p
}

func inputFormats() (all [len(problems)]*input.Format) {
	for i, p := range problems {
		all[i] = &p.Input
	}
	return all
}
