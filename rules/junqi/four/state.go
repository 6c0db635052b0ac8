package four

import (
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/excerpt"
	"sanqi/rules/junqi"
	"sanqi/rules/junqi/four/internal/ground"
)

// A State is the whole truth about a game at one moment. It implements
// game.State. Whatever draws or plays for one army gets a View instead.
type State struct {
	field
	rules   Rules
	layouts *Layouts
	squares [allPieces]ground.Square // where each piece is, or was when its army went out; Off once it has fallen

	// What every army has seen. The collisions are not in public, which holds the
	// kinds that fit all else: a piece's first square, its moves, and how it fell.
	public    [allPieces]junqi.KindSet
	clashes   []Clash
	flagShown [Armies]bool

	turn   Army
	quiet  int
	last   Event
	result game.Result
}

// Rules returns the rules of the game.
func (s State) Rules() Rules { return s.rules }

// Layouts returns those with which the game began.
func (s State) Layouts() Layouts { return *s.layouts }

// ToMove returns the army whose turn it is.
func (s State) ToMove() Army { return s.turn }

// Turn returns the side of that army.
func (s State) Turn() game.Side { return s.fates.Side(s.turn) }

// Fates says which armies are in the game.
func (s State) Fates() Fates { return s.fates }

// CanMove reports whether an army would have a move if it were its turn.
func (s State) CanMove(a Army) bool {
	_, can := s.mobility(a)
	return can
}

// Result says how the game stands.
func (s State) Result() game.Result { return s.result }

// Last returns what led to s.
func (s State) Last() Event {
	last := s.last
	last.Route = slices.Clone(last.Route)
	return last
}

// ArmyAt returns the army of the piece on a point, or Nobody.
func (s State) ArmyAt(p game.Point) Army {
	if square := ground.At(p); square != ground.Off && s.board[square] != 0 {
		return armyOf(s.pieceOn(square))
	}
	return Nobody
}

// String returns every piece on the board, hidden ones too, as in "red Zq8 Al9 green …",
// and then the army to move. Its letters are those of a junqi.Layout.
func (s State) String() string {
	var words []string
	for piece, square := range s.squares {
		if piece%junqi.Army == 0 {
			words = append(words, armyOf(piece).String())
		}
		if square != ground.Off && s.fates[armyOf(piece)] == Playing {
			words = append(words, junqi.TokenOf(junqi.Red, s.kinds[piece]).String()+square.Point().String())
		}
	}
	return strings.Join(append(words, s.turn.String()), " ")
}

// Moves returns every legal move of a piece, and none once the game is over.
func (s State) Moves() (names []string) {
	if s.result.Over {
		return nil
	}
	for _, m := range s.moves(s.turn) {
		names = append(names, m.String())
	}
	return names
}

// Play returns the State after a move such as "l9-k9", or after an event such as Leave returns.
func (s State) Play(move string) (game.State, error) {
	if s.result.Over {
		return nil, diag.New("game.over")
	}
	m, ok := ParseMove(move)
	if !ok {
		if !s.happen(move) {
			return nil, diag.New("four.bad-move", excerpt.Of(move, maxQuote))
		}
		return s, nil
	}
	if err := s.check(s.turn, m); err != nil {
		return nil, err
	}
	s.move(m)
	s.settle(s.turn.Next())
	return s, nil
}

func (s *State) move(m Move) {
	from, to := ground.At(m.From), ground.At(m.To)
	mover, target := s.pieceOn(from), s.pieceOn(to)
	s.last = Event{Army: s.turn, Defender: Nobody}
	s.last.Route, s.last.Turns = s.route(m)
	s.noteMove(mover)
	s.board[from], s.squares[mover] = 0, to
	s.quiet++
	if target >= 0 {
		s.collide(mover, target)
	}
	if s.squares[mover] != ground.Off {
		s.board[to] = uint8(mover + 1)
	}
}

func (s *State) collide(mover, target int) {
	s.quiet, s.last.Defender = 0, armyOf(target)
	s.last.Call = s.rules.call(Collision{s.turn, armyOf(target), s.kinds[mover], s.kinds[target]})
	s.noteCollision(mover, target)
	if s.last.Falls[armyOf(target)] {
		s.board[s.squares[target]], s.squares[target] = 0, ground.Off
	}
	if s.last.Falls[s.turn] {
		s.squares[mover] = ground.Off
	}
	if fate := s.last.Out[armyOf(target)]; fate != Playing {
		s.remove(armyOf(target), fate)
	}
}

// remove takes an army out of the game, and its pieces off the board.
func (s *State) remove(a Army, fate Fate) {
	s.fates[a], s.last.Out[a] = fate, fate
	for square, piece := range s.board {
		if piece != 0 && armyOf(int(piece-1)) == a {
			s.board[square] = 0
		}
	}
}

// settle removes the armies that cannot move, gives the turn to the first army from
// next on that is left, and decides whether the game is over.
func (s *State) settle(next Army) {
	referees := s.rules.Mode != Recorded
	if referees && !s.fates.result().Over {
		s.removeSpent()
	}
	for s.result = s.fates.result(); !s.result.Over; next = next.Next() {
		if s.fates[next] != Playing {
			continue
		}
		if _, can := s.mobility(next); can || !referees {
			s.turn = next
			break
		}
		s.noteStuck(next)
		s.remove(next, NoMove)
		s.result = s.fates.result()
	}
	if referees && !s.result.Over && s.quiet >= QuietLimit {
		s.result = stalled
	}
}

var stalled = game.Result{Over: true, Drawn: true, Reason: "four.result-quiet"}

// removeSpent removes each army that the last move has left without a mobile piece.
// One whose pieces are only blocked stays until its turn comes.
func (s *State) removeSpent() {
	for _, a := range [...]Army{s.last.Army, s.last.Defender} {
		if a == Nobody || s.fates[a] != Playing {
			continue
		}
		if could, _ := s.mobility(a); !could {
			s.noteSpent(a)
			s.remove(a, NoMove)
		}
	}
}
