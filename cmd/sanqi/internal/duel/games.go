package duel

import (
	"math/rand/v2"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
	"sanqi/rules/junqi/four"
	fourengine "sanqi/rules/junqi/four/engine"
)

// A Game is a way to play, with two armies or with four.
type Game interface {
	String() string
	// start begins a game. It asks for the layout of each army of a side.
	start(random *rand.Rand, layout func(game.Side) junqi.Layout) game.State
	// prepare returns the search for a player's move.
	prepare(state game.State, p Player, seed uint64) func() string
}

// TwoArmies is the Game for two.
type TwoArmies struct{ junqi.Rules }

func (g TwoArmies) start(random *rand.Rand, layout func(game.Side) junqi.Layout) game.State {
	position := junqi.Deal(random)
	if g.Mode != junqi.Flip {
		position = junqi.Setup(layout(game.First), layout(game.Second))
	}
	state, _ := junqi.Start(g.Rules, position) // both are always legal
	return state
}

func (g TwoArmies) prepare(state game.State, p Player, seed uint64) func() string {
	s := state.(junqi.State)
	view := s.View(s.Turn())
	if p.Peeks && g.Mode == junqi.Hidden {
		view = s.Revealed(s.Turn())
	}
	return func() string {
		move, _ := p.Engine.Choose(&view, seed)
		return move.String()
	}
}

// FourArmies is the Game for two teams, in which a Player has both armies of one, each with its own view.
type FourArmies struct{ four.Rules }

func (g FourArmies) start(_ *rand.Rand, layout func(game.Side) junqi.Layout) game.State {
	var layouts four.Layouts
	for a := range four.Armies {
		layouts[a] = layout(four.Fates{}.Side(a))
	}
	state, _ := four.Start(g.Rules, layouts) // four layouts are always legal
	return state
}

func (g FourArmies) prepare(state game.State, p Player, seed uint64) func() string {
	s, mode := state.(four.State), g.Mode
	if p.Peeks {
		mode = four.Open
	}
	view := s.ViewAs(s.ToMove(), mode)
	return func() string {
		move, _ := fourengine.Choose(p.Engine, &view, seed)
		return move.String()
	}
}

// Yardsticks returns the opponents by which a player is measured.
func Yardsticks(player engine.Player, g Game) []Player {
	opponents := []Player{{Engine: engine.Random}, {Engine: engine.Greedy}}
	if player > engine.Easy {
		opponents = append(opponents, Player{Engine: player - 1})
	}
	if two, ok := g.(TwoArmies); ok && two.Mode == junqi.Hidden {
		opponents = append(opponents, Player{Engine: engine.Greedy, Peeks: true})
	}
	return opponents
}
