package junqi

import "sanqi/rules/game"

var neitherMoves = game.Result{Over: true, Drawn: true, Reason: "result.neither-moves"}

func (b *Board) stalled() game.Result {
	return game.Result{Over: true, Drawn: true, Reason: b.messages.quiet}
}

// settle gives the turn to the first army from next on that is in the game, and decides whether that is over.
func (s *State) settle(next Colour) {
	if s.rules.Board.Teams {
		s.settleTeams(next)
	} else {
		s.settleTwo(next)
	}
	if !s.result.Over && s.quiet >= s.rules.Board.QuietLimit && s.rules.Mode != Recorded {
		s.result = s.rules.Board.stalled()
	}
}

// firstPlaying returns the first army from c on that is in the game.
func (s *State) firstPlaying(c Colour) Colour {
	for s.fates[c] != Playing {
		c = c.Next()
	}
	return c
}

// settleTwo ends the game if the army to move has lost its flag or has no move.
func (s *State) settleTwo(next Colour) {
	s.turn = s.firstPlaying(next)
	enemy := s.turn.Other()
	switch {
	case s.last.Out[s.turn] == LostFlag:
		s.result = game.Result{Over: true, Winner: s.Side(enemy), Reason: "result.flag", Points: []game.Point{s.last.Move().To}}
	case s.canMove(s.turn):
	case s.canMove(enemy):
		s.result = game.Result{Over: true, Winner: s.Side(enemy), Reason: "result.no-move"}
	default:
		s.result = neitherMoves
	}
}

// settleTeams takes out the armies that are beaten. One without a flag or a mobile piece goes at once, and
// one whose pieces are only blocked when its turn comes. In a record, only the loss of a flag goes unsaid.
func (s *State) settleTeams(next Colour) {
	for c, fate := range s.last.Out {
		if fate != Playing {
			s.remove(Colour(c), fate)
		}
	}
	referees := s.rules.Mode != Recorded
	if referees && !s.fates.result().Over {
		s.removeIfSpent(s.last.Mover)
		s.removeIfSpent(s.last.Defender)
	}
	for !s.fates.result().Over {
		next = s.firstPlaying(next)
		if !referees || s.canMove(next) {
			s.turn = next
			break
		}
		s.noteStuck(next)
		s.remove(next, NoMove)
	}
	s.result = s.fates.result()
}

func (s *State) removeIfSpent(c Colour) {
	if c != Nobody && s.fates[c] == Playing && s.isSpent(c) {
		s.noteSpent(c)
		s.remove(c, NoMove)
	}
}

// remove takes an army out of the game, and its pieces off the board.
func (s *State) remove(c Colour, fate Fate) {
	s.fates[c], s.last.Out[c] = fate, fate
	for square := range s.rules.Board.Squares() {
		if s.isOwn(c, square) {
			s.taken[square] = 0
		}
	}
}
