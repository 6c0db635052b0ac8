package pbrain

import (
	"fmt"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// This file plays the Soosyrv-8 rule, which Yixin-Board spells Soosorv, in its six steps.
// Who has swapped does not change the stones, so the replayed game has no swap.

// mostOffers is the 8 in the rule's name.
const mostOffers = 8

// flip takes a point of the protocol to the rule's board, and back. On a board of
// even size, that makes Yixin-Board's centre the rule's.
func (b *brain) flip(p game.Point) game.Point { return gomoku.MirrorUpDown.Apply(p, b.size()) }

// readSoosyrv reads a command's stones, and puts them on the rule's board.
func (b *brain) readSoosyrv(c command) ([]game.Point, error) {
	stones, err := b.readMoves(c)
	for i, p := range stones {
		stones[i] = b.flip(p)
	}
	return stones, err
}

// replaySoosyrv returns the game after three or four stones, and then some further moves.
func (b *brain) replaySoosyrv(stones []game.Point, further ...string) (gomoku.State, error) {
	moves := game.PointNames(stones[:3])
	if _, err := b.replay(gomoku.Soosyrv8, moves); err != nil {
		return gomoku.State{}, diag.New("engine.soosyrv-opening")
	}
	if len(stones) > 3 {
		moves = append(moves, gomoku.Stay, stones[3].String())
	}
	return b.replay(gomoku.Soosyrv8, append(moves, further...))
}

// soosyrvAfter is replaySoosyrv for a command that must give so many stones.
func (b *brain) soosyrvAfter(c command, count int, further ...string) (gomoku.State, error) {
	stones, err := b.readSoosyrv(c)
	if err != nil {
		return gomoku.State{}, err
	}
	if len(stones) != count {
		return gomoku.State{}, diag.New("engine.step-stones", c.verb, count, len(stones))
	}
	return b.replaySoosyrv(stones, further...)
}

// followSoosyrv makes the stones of a game the protocol's.
func (b *brain) followSoosyrv(s gomoku.State) {
	board := s.Board()
	b.follow(board.Transformed(gomoku.MirrorUpDown), s.Turn())
}

func (b *brain) soosyrvOpen(command) error {
	o := b.newOpener(gomoku.NewGame(b.size(), b.rule, gomoku.Soosyrv8), 3)
	for i, p := range o.place(3) {
		b.sayStone(fmt.Sprintf("SOOSORV MOVE%d", i+1), b.flip(p))
	}
	b.followSoosyrv(o.state)
	return nil
}

func (b *brain) soosyrvAfterThree(c command) error {
	s, err := b.soosyrvAfter(c, 3)
	if err != nil {
		return err
	}
	b.soosyrvChoose(s, "SWAP1")
	return nil
}

func (b *brain) soosyrvChoose(s gomoku.State, question string) {
	b.say("MESSAGE SOOSORV %s %s", question, yesOrNo(b.newOpener(s, 1).move() == gomoku.SwapColours))
	b.followSoosyrv(s)
}

// soosyrvFourth places the fourth stone, and declares how many fifth moves are to be offered.
func (b *brain) soosyrvFourth(c command) error {
	s, err := b.soosyrvAfter(c, 3, gomoku.Stay)
	if err != nil {
		return err
	}
	o := b.newOpener(s, 2)
	x, y := b.numbers(b.flip(o.place(1)[0]))
	b.say("MESSAGE SOOSORV MOVE4 %d %d %s", x, y, strings.TrimPrefix(o.move(), game.Choice))
	b.followSoosyrv(o.state)
	return nil
}

func (b *brain) soosyrvAfterFour(c command) error {
	count, err := number(c, 1, mostOffers)
	if err != nil {
		return err
	}
	s, err := b.soosyrvAfter(c, 4, gomoku.Declaration(count))
	if err != nil {
		return err
	}
	b.soosyrvChoose(s, "SWAP2")
	return nil
}

// soosyrvOffer offers the fifth moves. If there is only one, it is played.
func (b *brain) soosyrvOffer(c command) error {
	count, err := number(c, 1, mostOffers)
	if err != nil {
		return err
	}
	s, err := b.soosyrvAfter(c, 4, gomoku.Declaration(count), gomoku.Stay)
	if err != nil {
		return err
	}
	o := b.newOpener(s, count)
	b.say("MESSAGE SOOSORV MOVE5 REFRESH")
	for range count {
		p, _ := game.ParsePoint(strings.TrimPrefix(o.move(), game.Choice))
		b.sayStone("SOOSORV MOVE5", b.flip(p))
	}
	b.say("MESSAGE SOOSORV MOVE5 DONE")
	b.followSoosyrv(o.state)
	return nil
}

// soosyrvKeep chooses among the fifth moves that follow the four stones.
func (b *brain) soosyrvKeep(c command) error {
	stones, err := b.readSoosyrv(c)
	if err != nil {
		return err
	}
	if len(stones) <= 4 || len(stones) > 4+mostOffers {
		return diag.New("engine.soosyrv-offers", c.verb, mostOffers)
	}
	s, err := b.replaySoosyrv(stones[:4])
	if err != nil {
		return err
	}
	offers := b.distinctOffers(s.Board(), stones[4:])
	kept := offers[0]
	if len(offers) > 1 {
		further := []string{gomoku.Declaration(len(offers)), gomoku.Stay}
		for _, p := range offers {
			further = append(further, gomoku.Offering(p))
		}
		s, err = b.replaySoosyrv(stones[:4], further...)
		if err != nil {
			return err
		}
		kept = b.newOpener(s, 1).place(1)[0]
	}
	b.sayStone("SOOSORV MOVE5C", b.flip(kept))
	return nil
}

// distinctOffers leaves out each offer that makes the shape of an earlier one, and says so.
// The board does not check them, and its game could not go on after a refusal.
func (b *brain) distinctOffers(board gomoku.Board, offers []game.Point) (distinct []game.Point) {
	first := map[gomoku.Shape]game.Point{}
	for _, p := range offers {
		shape := board.ShapeWith(p, gomoku.Black)
		if earlier, isRepeated := first[shape]; isRepeated {
			b.complain(diag.New("opening.symmetrical", b.names(b.flip(p)), b.names(b.flip(earlier))))
			continue
		}
		first[shape] = p
		distinct = append(distinct, p)
	}
	return distinct
}
