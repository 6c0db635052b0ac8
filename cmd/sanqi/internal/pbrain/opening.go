package pbrain

import (
	"math"
	"math/rand/v2"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// This file has what the opening rules share. Each command names its step, and gives
// the stones. The game is replayed from them, and the engine takes it from there.

// replay returns the game after some moves under an opening rule.
func (b *brain) replay(opening gomoku.Opening, moves []string) (gomoku.State, error) {
	var s game.State = gomoku.NewGame(b.size(), b.rule, opening)
	for _, move := range moves {
		after, err := s.Play(move)
		if err != nil {
			return gomoku.State{}, err
		}
		s = after
	}
	return s.(gomoku.State), nil
}

// An opener makes the moves of an opening rule for one command.
type opener struct {
	engine *engine.Engine
	state  gomoku.State
	budget time.Duration // for each move
}

// newOpener shares the limits of one search among so many moves.
func (b *brain) newOpener(s gomoku.State, moves int) *opener {
	const timePerNode = 8 * time.Microsecond // as Engine.Move reckons it
	budget := b.allowance()
	if b.nodes > 0 {
		budget = min(budget, time.Duration(min(b.nodes, math.MaxInt32))*timePerNode)
	}
	b.engine.Control(engine.Controls{Stop: b.newStop()})
	return &opener{engine: b.engine, state: s, budget: max(budget/time.Duration(moves), 1)}
}

// move makes the move that is due, and returns it.
func (o *opener) move() string {
	move := o.engine.Move(o.state, engine.Levels, rand.Uint64(), o.budget)
	after, _ := o.state.Play(move) // the engine's moves are legal
	o.state = after.(gomoku.State)
	return move
}

// place makes so many moves that each place a stone, and returns their points.
func (o *opener) place(count int) (points []game.Point) {
	for range count {
		p, _ := game.ParsePoint(o.move())
		points = append(points, p)
	}
	return points
}

// follow makes a board the game's, on which a side is to move. Only TURN can go on
// without sending the stones again, so the brain holds the other colour.
func (b *brain) follow(board gomoku.Board, turn game.Side) {
	if turn == game.First {
		board = exchanged(board)
	}
	b.position = position{board: board, theirTurn: true}
}

// sayStone tells Yixin-Board of a stone, as in "MESSAGE SWAP2 MOVE1 7 7".
func (b *brain) sayStone(label string, p game.Point) {
	x, y := b.numbers(p)
	b.say("MESSAGE %s %d %d", label, x, y)
}

func yesOrNo(yes bool) string {
	if yes {
		return "YES"
	}
	return "NO"
}
