package record

import (
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// start returns the position before the first move, or an empty board if the
// set-up is faulty.
func (b *builder) start(rule gomoku.Rule) gomoku.State {
	b.place(&b.board, b.setUp)
	turn := sideToMove(&b.board, b.turn, b.steps)
	state, err := gomoku.NewState(b.board, turn, rule)
	if b.openingRule != gomoku.FreeOpening && len(b.setUp) == 0 {
		state = gomoku.NewGame(b.board.Size(), rule, b.openingRule)
	}
	if err != nil {
		b.fail(err)
		state, _ = gomoku.NewState(gomoku.NewBoard(b.board.Size()), turn, rule)
	}
	return state
}

// setUpLater carries out the set-up at step i, whose stones come just before it.
func (b *builder) setUpLater(i int) {
	first := i
	for first > 0 && b.steps[first-1].kind == stepStone {
		first--
	}
	s, before := &b.steps[i], b.record.Tree.Current().State().(gomoku.State)
	board := before.Board()
	b.place(&board, b.steps[first:i])
	if b.dead {
		return
	}
	switch turn := sideToMove(&board, s.stone, b.steps[i+1:]); {
	case board != before.Board() || turn != before.Turn():
		b.addNode(s, before.SetUp(board, turn))
	case s.stone == gomoku.StoneOf(turn) && b.addNode(s, game.NoMove):
		b.keep("PL", sgfColours[turn])
	}
}

func (b *builder) place(board *gomoku.Board, stones []step) {
	for _, s := range stones {
		if p := b.point(&s); board.Contains(p) {
			board.Set(p, s.stone)
		} else {
			b.fail(s.place.mark(diag.New("game.no-such-point", s.text)))
		}
	}
}

// sideToMove returns whose turn it is after a set-up: that of the move which
// follows it, or else the one that is stated, or else the one that the counts give.
func sideToMove(board *gomoku.Board, stated gomoku.Stone, following []step) game.Side {
	for i, depth := 0, 0; i < len(following) && depth >= 0 && following[i].kind != stepSetUp; i++ {
		switch s := &following[i]; {
		case s.isMove():
			return s.stone.Side()
		case s.kind == stepOpen:
			depth++
		case s.kind == stepClose:
			depth--
		}
	}
	if stated != gomoku.Empty {
		return stated.Side()
	}
	return board.Turn()
}
