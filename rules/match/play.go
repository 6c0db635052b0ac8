// Package match has computers play each other, at any game, and scores them.
package match

import (
	"fmt"
	"time"

	"sanqi/rules/game"
)

// A Player chooses the moves of one side's seats.
type Player struct {
	// Choose returns the move of the seat to act, given that seat's view. The move
	// must be legal, or a declaration such as game.AgreedDraw, which ends the game.
	Choose func(game.View) string
	// View, unless nil, replaces the game's own, for a player that is allowed to peek.
	View func(game.State, game.Seat) game.View
}

// A Game is one that has been played to its end.
type Game struct {
	End    game.State // after the last move that was no declaration
	Result game.Result
	Scores [2]Score // of each player
}

// Play plays one game. Each player keeps the seats that its side has at the start,
// even if a move exchanges the sides. An illegal move is a bug, so Play panics.
func Play(rules game.Definition, start game.State, players [2]Player) Game {
	g := Game{End: start, Result: start.Result()}
	playerOf := rules.Seating(start).Sides
	for !g.Result.Over {
		seat := rules.Seating(g.End).ToAct
		player, score := players[playerOf[seat]], &g.Scores[playerOf[seat]]
		if player.View == nil {
			player.View = rules.View
		}
		view := player.View(g.End, seat)
		began := time.Now()
		move := player.Choose(view)
		score.Thinking += time.Since(began)
		score.Moves++
		g.play(move)
	}
	sides := rules.Seating(g.End).Sides
	firstWins := (sides[0] == g.Result.Winner) == (playerOf[0] == game.First)
	switch {
	case g.Result.Drawn:
		g.Scores[0].Draws, g.Scores[1].Draws = 1, 1
	case firstWins:
		g.Scores[0].Wins, g.Scores[1].Losses = 1, 1
	default:
		g.Scores[0].Losses, g.Scores[1].Wins = 1, 1
	}
	return g
}

func (g *Game) play(move string) {
	if game.IsDeclaration(move) {
		g.Result = game.DeclaredResult(move)
		return
	}
	next, err := g.End.Play(move)
	if err != nil {
		panic(fmt.Sprintf("match: %s is played in %s: %v", move, g.End, err))
	}
	g.End, g.Result = next, next.Result()
}
