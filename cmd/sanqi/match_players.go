package main

import (
	"math/rand/v2"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/engine"
	"sanqi/rules/junqi/lineup"
	"sanqi/rules/match"
)

// A junqiPlayer is one side of a match. In a team it has both armies, each with its own view.
type junqiPlayer struct {
	engine engine.Player
	peeks  bool // it is shown every piece of a hidden game
}

const peekPrefix = "peeking-"

// parseJunqiPlayer reads an engine player's name, which "peeking-" may precede.
func parseJunqiPlayer(name string) (junqiPlayer, bool) {
	name, peeks := strings.CutPrefix(name, peekPrefix)
	player, ok := engine.ParsePlayer(name)
	return junqiPlayer{player, peeks}, ok
}

func (p junqiPlayer) String() string {
	if p.peeks {
		return peekPrefix + p.engine.String()
	}
	return p.engine.String()
}

// yardsticks returns the opponents by which a player is measured.
func (p junqiPlayer) yardsticks(rules junqi.Rules) []junqiPlayer {
	opponents := []junqiPlayer{{engine: engine.Random}, {engine: engine.Greedy}}
	if p.engine > engine.Easy {
		opponents = append(opponents, junqiPlayer{engine: p.engine - 1})
	}
	if rules.Board == junqi.Two && rules.Mode == junqi.Hidden {
		opponents = append(opponents, junqiPlayer{engine: engine.Greedy, peeks: true})
	}
	return opponents
}

func (p junqiPlayer) layout(board *junqi.Board, random *rand.Rand) junqi.Layout {
	if p.engine == engine.Expert {
		return lineup.Draw(board, random)
	}
	return junqi.RandomLayout(random)
}

func (p junqiPlayer) forGame(rules junqi.Rules, random *rand.Rand) match.Player {
	player := match.Player{Choose: func(view game.View) string {
		move, _ := p.engine.Choose(new(view.(junqi.View)), random.Uint64())
		return move.String()
	}}
	if p.peeks && rules.Mode.HidesArmies() {
		player.View = func(s game.State, _ game.Seat) game.View { return s.(junqi.State).Revealed(s.(junqi.State).ToMove()) }
	}
	return player
}

// A junqiPairing is two players, and the rules by which they meet.
type junqiPairing struct {
	rules   junqi.Rules
	players [2]junqiPlayer
}

// match returns some games between them. Each player sets up in its own way, unless there are
// layouts for the second. Where their ways differ, so do the starts of the two games of a pair.
func (p junqiPairing) match(games int, seed uint64, layouts []junqi.Layout) match.Match {
	newGame := func(random *rand.Rand, side game.Side) (game.State, [2]match.Player) {
		start := junqi.StartWith(p.rules, random, func(c junqi.Colour) junqi.Layout {
			switch {
			case (junqi.Fates{}).Side(c) == side:
				return p.players[0].layout(p.rules.Board, random)
			case len(layouts) > 0:
				return layouts[random.IntN(len(layouts))]
			}
			return p.players[1].layout(p.rules.Board, random)
		})
		return start, [2]match.Player{p.players[0].forGame(p.rules, random), p.players[1].forGame(p.rules, random)}
	}
	return match.Match{Rules: p.rules.Board.Definition(), Games: games, Seed: seed, NewGame: newGame}
}
