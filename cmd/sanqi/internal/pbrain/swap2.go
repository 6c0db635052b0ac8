package pbrain

import (
	"fmt"
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A swap2Turn is what the brain does after none, three or five stones.
type swap2Turn struct {
	placed     []game.Point
	takesBlack bool
}

// playSwap2 takes the brain's turn. If that is to take White, it makes White's move only if asked to.
func (b *brain) playSwap2(stones []game.Point, andMove bool) (turn swap2Turn, err error) {
	const mostMoves = 3
	moves := game.PointNames(stones)
	if len(stones) == 5 {
		moves = slices.Insert(moves, 3, gomoku.AddTwo)
	}
	s, err := b.replay(gomoku.Swap2, moves)
	if err != nil {
		return turn, err
	}
	o, choice := b.newOpener(s, mostMoves), ""
	if len(stones) > 0 {
		choice = o.move()
	}
	switch {
	case len(stones) == 0:
		turn.placed = o.place(3)
	case choice == gomoku.AddTwo:
		turn.placed = o.place(2)
	case (choice == gomoku.Stay) == (s.Steps()[0].By == game.First):
		turn.takesBlack = true
	case andMove:
		turn.placed = o.place(1)
	}
	b.follow(o.state.Board(), o.state.Turn())
	return turn, nil
}

// swap2Board answers Gomocup's command: with stones, or with SWAP to take the colour that moved last.
func (b *brain) swap2Board(c command) error {
	stones, err := b.readMoves(c)
	if err != nil {
		return err
	}
	if n := len(stones); n != 0 && n != 3 && n != 5 {
		return diag.New("engine.swap2-stones", n)
	}
	turn, err := b.playSwap2(stones, true)
	switch {
	case err != nil:
		return err
	case turn.takesBlack:
		b.say("SWAP")
	default:
		b.say("%s", b.format(turn.placed...))
	}
	return nil
}

func (b *brain) swap2Open(command) error { return b.swap2Step(nil, "") }

func (b *brain) swap2AfterThree(c command) error { return b.swap2OnBoard(c, 3, "SWAP1") }

func (b *brain) swap2AfterFive(c command) error { return b.swap2OnBoard(c, 5, "SWAP2") }

// swap2OnBoard takes the stones that YXBOARD has set. Swap2 does not ask in which order each colour's came.
func (b *brain) swap2OnBoard(c command, count int, question string) error {
	board, byColour := b.coloured(), map[gomoku.Stone][]game.Point{}
	for p, stone := range board.All() {
		byColour[stone] = append(byColour[stone], p)
	}
	black, white := byColour[gomoku.Black], byColour[gomoku.White]
	if len(black) != count/2+1 || len(white) != count/2 {
		return diag.New("engine.swap2-colours", c.verb, count/2+1, count/2)
	}
	stones := black[:1:1]
	for i, p := range white {
		stones = append(stones, p, black[i+1])
	}
	return b.swap2Step(stones, question)
}

// swap2Step answers Yixin-Board: with stones, or to a question with YES to take Black and NO
// to take White. The board asks for White's move itself.
func (b *brain) swap2Step(stones []game.Point, question string) error {
	turn, err := b.playSwap2(stones, false)
	if err != nil {
		return err
	}
	if turn.placed == nil {
		b.say("MESSAGE SWAP2 %s %s", question, yesOrNo(turn.takesBlack))
	}
	for i, p := range turn.placed {
		b.sayStone(fmt.Sprintf("SWAP2 MOVE%d", len(stones)+i+1), p)
	}
	return nil
}
