package junqi

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/internal/excerpt"
)

// A State is the whole truth about a game at one moment. It implements
// game.State. Whatever draws or plays for one side gets a View instead.
//
// The first player is Red, except in flip play, where the first piece turned
// gives that player's colour.
type State struct {
	truth     View // shows every piece; its Viewer means nothing
	evidence  [2 * Army]KindSet
	flagShown [2]bool
	first     Colour // the first player's
	last      Event
	result    game.Result
}

// An Event is what both players see of a move.
type Event struct {
	Move   Move
	Colour Colour   // of the player who moved
	Route  []Square // as View.Route gives it
	Call            // the zero Call unless there was a collision
}

// A Call is all that a referee says about a collision.
type Call struct {
	Falls     [2]bool // by colour: that side's piece leaves the board
	ShowsFlag [2]bool // by colour: that side's marshal fell, so it shows its flag
	FlagTaken bool    // the attacker has won the game
}

// Collided reports whether c is the call of a collision.
func (c Call) Collided() bool { return c != Call{} }

// call rules on a piece of the given colour that attacks.
func (r Rules) call(colour Colour, attacker, defender Kind) Call {
	ruling := r.Fight(attacker, defender)
	c := Call{FlagTaken: ruling.Outcome == FlagTaken}
	c.Falls[colour], c.Falls[colour.Other()] = ruling.AttackerFalls, ruling.DefenderFalls
	if r.Mode == Hidden {
		c.ShowsFlag[colour] = ruling.AttackerFalls && attacker == Marshal
		c.ShowsFlag[colour.Other()] = ruling.DefenderFalls && defender == Marshal
	}
	return c
}

// Rules returns the rules of the game.
func (s State) Rules() Rules { return s.truth.Rules }

// ColourOf returns the colour that a player has.
func (s State) ColourOf(side game.Side) Colour { return s.first ^ Colour(side) }

func (s *State) sideOf(c Colour) game.Side { return game.Side(s.first ^ c) }

// Turn returns the player to move.
func (s State) Turn() game.Side { return s.sideOf(s.truth.Turn) }

// Result says how the game stands. A taken flag's square is its one Point.
func (s State) Result() game.Result {
	result := s.result
	result.Points = slices.Clone(result.Points)
	return result
}

// Last returns the move that led to s, if there was one.
func (s State) Last() (Event, bool) {
	last := s.last
	last.Route = slices.Clone(last.Route)
	return last, s.last.Route != nil
}

// String returns the position of every piece, hidden and face-down ones too.
// For a start, ParseStart makes the same State of it again.
func (s State) String() string {
	p := Position{Turn: s.truth.Turn}
	for i, piece := range s.truth.Pieces {
		if piece.Square != Off {
			p.Board[piece.Square] = TokenOf(piece.Colour, s.kind(i))
		}
	}
	return p.String()
}

// View returns what a player may know.
func (s State) View(side game.Side) View {
	v := s.truth
	v.Viewer = s.ColourOf(side)
	if v.Rules.Mode == Hidden {
		s.conceal(&v)
	}
	for i, p := range v.Pieces {
		if p.FaceDown {
			v.Pieces[i] = faceDownAt(p.Square)
		}
	}
	return v
}

func faceDownAt(square Square) Piece {
	return Piece{Kinds: AnyKind, Origin: square, Square: square, FaceDown: true}
}

// Covered returns what somebody sees who may see neither side's hidden pieces.
// It is for drawing: it says nothing of what those pieces can be.
func (s State) Covered() View {
	v := s.View(s.sideOf(Red))
	if v.Rules.Mode != Hidden {
		return v
	}
	for i, p := range s.truth.Pieces {
		if p.Kinds != Only(Flag) || !s.flagShown[p.Colour] {
			v.Pieces[i].Kinds, v.Pieces[i].Shown = AnyKind, false
		}
	}
	return v
}

// Revealed returns a player's view with every piece shown and face up, for the
// replay of a finished game.
func (s State) Revealed(side game.Side) View {
	v := s.truth
	v.Viewer = s.ColourOf(side)
	for i := range v.Pieces {
		v.Pieces[i].FaceDown = false
	}
	return v
}

// Moves returns every legal move and flip, and none once the game is over.
func (s State) Moves() []string {
	if s.result.Over {
		return nil
	}
	f := s.truth.field()
	var names []string
	for _, m := range f.moves(s.truth.Turn) {
		names = append(names, m.String())
	}
	return names
}

// Play returns the State after a move such as "a6-a7" or a flip such as "a6".
func (s State) Play(move string) (game.State, error) {
	m, ok := ParseMove(move)
	switch {
	case s.result.Over:
		return nil, diag.New("game.over")
	case !ok:
		return nil, diag.New("junqi.bad-move", excerpt.Of(move, maxQuote))
	}
	f := s.truth.field()
	if err := f.check(s.truth.Turn, m); err != nil {
		return nil, err
	}
	if m.IsFlip() {
		s.flip(m, f.faceDown.Len() == 2*Army)
	} else {
		s.move(m, &f)
	}
	s.truth.Turn = s.truth.Turn.Other()
	s.settle()
	return s, nil
}

func (s *State) flip(m Move, first bool) {
	p := &s.truth.Pieces[s.truth.index(m.From)]
	p.FaceDown = false
	if first {
		s.first, s.truth.Turn = p.Colour, p.Colour
	}
	s.truth.Quiet = 0
	s.last = Event{Move: m, Colour: s.truth.Turn, Route: []Square{m.From}}
}

func (s *State) move(m Move, f *field) {
	mover, target := s.truth.index(m.From), s.truth.index(m.To)
	s.last = Event{Move: m, Colour: s.truth.Turn, Route: f.route(m)}
	s.noteMove(mover, f.turns(m))
	s.truth.Pieces[mover].Square = m.To
	s.truth.Quiet++
	if target < 0 {
		return
	}
	s.truth.Quiet = 0
	s.last.Call = s.truth.Rules.call(s.truth.Turn, s.kind(mover), s.kind(target))
	s.noteCollision(mover, target)
	for _, i := range [...]int{mover, target} {
		if p := &s.truth.Pieces[i]; s.last.Falls[p.Colour] {
			p.Square = Off
			s.noteFall(i)
		}
	}
}

// settle decides whether the game is over.
func (s *State) settle() {
	f, turn := s.truth.field(), s.truth.Turn
	won := game.Result{Over: true, Winner: s.sideOf(turn.Other())}
	switch stuck := !f.canMove(turn); {
	case s.last.FlagTaken:
		won.Reason, won.Points = "result.flag", []game.Point{s.last.Move.To.Point()}
		s.result = won
	case stuck && f.canMove(turn.Other()):
		won.Reason = "result.no-move"
		s.result = won
	case stuck:
		s.result = game.Result{Over: true, Drawn: true, Reason: "result.neither-moves"}
	case s.truth.Quiet >= QuietLimit:
		s.result = game.Result{Over: true, Drawn: true, Reason: "result.quiet"}
	}
}

func (s *State) kind(i int) Kind {
	k, _ := s.truth.Pieces[i].Kinds.Single()
	return k
}
