package coach

import (
	"slices"

	"sanqi/rules/junqi"
)

// A sight is a view with its odds, laid out on the board. Its pieces are numbered as the view's are.
type sight struct {
	*junqi.View
	board *junqi.Board
	odds  []Odds
	taken junqi.Occupancy
}

func newSight(view *junqi.View, odds []Odds) *sight {
	s := &sight{View: view, board: view.Rules.Board, odds: odds}
	for piece, p := range view.Pieces {
		if p.Stands {
			s.taken.Put(s.board.Square(p.At), piece)
		}
	}
	return s
}

// after returns the board as it is after a move to an empty square.
func (s *sight) after(from, to junqi.Square) *sight {
	next := *s
	next.taken[from], next.taken[to] = 0, s.taken[from]
	return &next
}

// on returns the piece on a square that is taken. Its At is where it stands in the view.
func (s *sight) on(at junqi.Square) junqi.Piece { return s.Pieces[s.taken.Piece(at)] }

// kindOn returns the kind of one of the viewer's pieces.
func (s *sight) kindOn(at junqi.Square) junqi.Kind {
	kind, _ := s.on(at).Kinds.Single()
	return kind
}

// likely returns the percentage with which the piece on a square is of a kind for which something holds.
func (s *sight) likely(at junqi.Square, holds func(junqi.Kind) bool) int {
	return likelihood(s.on(at), s.odds[s.taken.Piece(at)], holds)
}

func is(kind junqi.Kind) func(junqi.Kind) bool { return func(k junqi.Kind) bool { return k == kind } }

// beatenBy holds for the kinds that an attacker takes and survives.
func beatenBy(attacker junqi.Kind) func(junqi.Kind) bool {
	return func(k junqi.Kind) bool { return junqi.Fight(attacker, k).Outcome == junqi.AttackerWins }
}

// beating holds for the kinds that take a defender and survive.
func beating(defender junqi.Kind) func(junqi.Kind) bool {
	return func(k junqi.Kind) bool { return junqi.Fight(k, defender).Outcome == junqi.AttackerWins }
}

func (s *sight) isFaceUp(at junqi.Square) bool { return s.taken[at] != 0 && !s.on(at).FaceDown }

func (s *sight) isOwn(at junqi.Square) bool { return s.isFaceUp(at) && s.on(at).Colour == s.Viewer }

func (s *sight) isEnemy(at junqi.Square) bool {
	return s.isFaceUp(at) && !s.Fates.Friends(s.Viewer, s.on(at).Colour)
}

// moves reports whether the piece on a square is more likely than not to be one that can move.
func (s *sight) moves(at junqi.Square) bool {
	return !s.Rules.Holds(at) && s.likely(at, junqi.Kind.Movable) >= probably
}

// isExposed reports whether the rules let an enemy attack the piece on a square.
func (s *sight) isExposed(at junqi.Square) bool {
	p := s.on(at)
	if s.board.Ground(at) == junqi.Camp {
		return false
	}
	if s.Rules.Mode != junqi.Flip || p.Kinds != junqi.Only(junqi.Flag) {
		return true
	}
	minesLost := 0
	for _, other := range s.Pieces {
		if other.Fallen() && other.Colour == p.Colour && other.Kinds == junqi.Only(junqi.Mine) {
			minesLost++
		}
	}
	return minesLost == junqi.Mine.Count()
}

// reach returns where the piece on a square gets in one move. Only one that is known to be an engineer turns.
func (s *sight) reach(from junqi.Square) []junqi.Square {
	return s.board.Reach(nil, &s.taken, from, s.on(from).Kinds == junqi.Only(junqi.Engineer))
}

// enemiesReaching returns the squares of the enemy's pieces that could get to a square in one move.
func (s *sight) enemiesReaching(to junqi.Square) (squares []junqi.Square) {
	for _, from := range s.board.Reach(nil, &s.taken, to, true) {
		if s.isEnemy(from) && s.moves(from) && slices.Contains(s.reach(from), to) {
			squares = append(squares, from)
		}
	}
	return squares
}

// raidLength is the most moves in which a way to a flag counts as open.
const raidLength = 2

// raiders returns the squares of those chosen pieces that are the fewest moves from a flag over
// empty squares, and that number. It is more than raidLength if there are none.
func (s *sight) raiders(flag junqi.Square, chosen func(junqi.Square) bool) (squares []junqi.Square, length int) {
	var seen [junqi.MaxSquares]bool
	seen[flag] = true
	edge := []junqi.Square{flag}
	for length = 1; length <= raidLength; length++ {
		var reached []junqi.Square
		for _, from := range edge {
			reached = s.board.Reach(reached, &s.taken, from, false)
		}
		edge = nil
		for _, at := range reached {
			switch {
			case seen[at], s.Rules.Holds(at):
			case s.taken[at] == 0:
				edge = append(edge, at)
			case chosen(at) && s.moves(at):
				squares = append(squares, at)
			}
			seen[at] = true
		}
		if squares != nil {
			break
		}
	}
	return squares, length
}

// flags returns the squares of the pieces that are probably flags, and may be attacked.
func (s *sight) flags() (squares []junqi.Square) {
	for at := range s.board.Squares() {
		if s.isFaceUp(at) && s.likely(at, is(junqi.Flag)) >= probably && s.isExposed(at) {
			squares = append(squares, at)
		}
	}
	return squares
}
