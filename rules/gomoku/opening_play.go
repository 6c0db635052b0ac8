package gomoku

import (
	"slices"
	"strconv"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
)

// The moves of a Choose step.
const (
	Stay        = game.Choice + "stay" // keep one's colour
	SwapColours = game.Choice + "swap"
	AddTwo      = game.Choice + "add" // Swap2: place two more stones, and let the other choose
	OfferTen    = game.Choice + "ten" // Taraguchi-10: stay Black, and offer ten fifth moves
)

// Declaration returns the move that declares a number of fifth moves.
func Declaration(count int) string { return game.Choice + strconv.Itoa(count) }

// Offering returns the move that offers a point as the fifth move.
func Offering(p game.Point) string { return game.Choice + p.String() }

// progress says how far a game has come under its Opening.
type progress struct {
	opening Opening
	swapped bool         // the seat that began holds White
	steps   []Step       // those to come
	moves   []string     // those that were made at the steps before
	offers  []game.Point // the fifth moves that are on offer
}

// ended returns p, which may be nil, with no step to come.
func (p *progress) ended() *progress {
	if p == nil {
		return nil
	}
	return &progress{opening: p.opening, swapped: p.swapped, moves: p.moves}
}

// NewGame starts a game on an empty board, and panics as NewBoard does. The opening
// need not be one of the rule's Openings.
func NewGame(size int, rule Rule, opening Opening) State {
	s := State{board: NewBoard(size), rule: rule, empty: size * size}
	if opening != FreeOpening {
		s.progress = &progress{opening: opening, steps: openings[opening].steps}
	}
	return s
}

func (s State) soFar() progress {
	if s.progress == nil {
		return progress{}
	}
	return *s.progress
}

// Opening returns the opening rule with which the game began.
func (s State) Opening() Opening { return s.soFar().opening }

// Steps returns what that rule still asks for, with the step that is due first.
// Once the opening is over there are none. They must not be changed.
func (s State) Steps() []Step { return s.soFar().steps }

// OpeningMoves returns the moves that have been made under the opening rule.
func (s State) OpeningMoves() []string { return slices.Clone(s.soFar().moves) }

// Offers returns the fifth moves that have been offered, until one is kept.
func (s State) Offers() []game.Point { return slices.Clone(s.soFar().offers) }

// Free returns the same position without an opening rule.
func (s State) Free() State {
	s.progress = nil
	return s
}

// IsFree reports whether the opening rule has nothing left to ask but ordinary moves.
func (s State) IsFree() bool {
	return !slices.ContainsFunc(s.Steps(), func(step Step) bool { return step.Kind != Place || step.Within > 0 || step.Outside > 0 })
}

// IsBalancedLater reports whether the step that is due decides little, because a later stone
// can make the game even before the colours are chosen for good.
func (s State) IsBalancedLater() bool {
	steps, hasStone := s.Steps(), false
	for i, step := range steps {
		if step.Option != "" && i <= 1 { // that choice may be the last
			return false
		}
		if step.Kind == Choose && hasStone {
			return true
		}
		hasStone = hasStone || step.Kind == Place && i > 0
	}
	return false
}

func seating(state game.State) game.Seating {
	s := state.(State)
	sides, acts := []game.Side{game.First, game.Second}, s.turn
	if s.soFar().swapped {
		slices.Reverse(sides)
	}
	if steps := s.Steps(); len(steps) > 0 {
		acts = steps[0].By
	}
	return game.Seating{Sides: sides, ToAct: game.Seat(slices.Index(sides, acts))}
}

// stepMoves returns the legal moves of the step that is due.
func (s State) stepMoves() (moves []string) {
	step := s.Steps()[0]
	switch step.Kind {
	case Choose:
		return slices.DeleteFunc([]string{Stay, SwapColours, step.Option}, func(move string) bool { return move == "" })
	case Declare:
		for count := range step.Count {
			moves = append(moves, Declaration(count+1))
		}
		return moves
	}
	for p, stone := range s.board.All() {
		switch {
		case stone != Empty || s.checkPoint(p) != nil:
		case step.Kind != Offer:
			moves = append(moves, p.String())
		case s.CheckNew(Offering(p)) == nil:
			moves = append(moves, Offering(p))
		}
	}
	return moves
}

// checkPoint says why the step that is due does not take an empty point. So few
// stones make no forbidden point.
func (s State) checkPoint(p game.Point) error {
	step, offers := s.Steps()[0], s.progress.offers
	switch {
	case step.Kind == Keep && !slices.Contains(offers, p):
		return diag.New("opening.not-offered", p.String())
	case step.Kind == Offer:
		return s.checkOffer(p)
	case step.Allows(p, s.board.size):
		return nil
	case step.Within == 1:
		return diag.New("opening.not-centre", centre(s.board.size).String())
	case step.Within > 1:
		return diag.New("opening.not-within", p.String(), step.Within)
	}
	return diag.New("opening.not-outside", p.String(), step.Outside)
}

// checkOffer refuses a point that gives the position of an earlier offer, turned or mirrored.
func (s State) checkOffer(p game.Point) error {
	if slices.Contains(s.progress.offers, p) {
		return diag.New("opening.offered", p.String())
	}
	for _, earlier := range s.progress.offers {
		if s.board.Alike(p, earlier, Black) {
			return diag.New("opening.symmetrical", p.String(), earlier.String())
		}
	}
	return nil
}

// CheckNew implements game.Lenient. It refuses an offer that makes the shape of an
// earlier one elsewhere on the board, which some records allow.
func (s State) CheckNew(move string) error {
	p, isPoint := game.ParsePoint(strings.TrimPrefix(move, game.Choice))
	if !isPoint || !game.IsChoice(move) {
		return nil
	}
	shape := s.board.ShapeWith(p, Black)
	for _, earlier := range s.soFar().offers {
		if s.board.ShapeWith(earlier, Black) == shape {
			return diag.New("opening.symmetrical", p.String(), earlier.String())
		}
	}
	return nil
}

// playStep is Play while the opening lasts.
func (s State) playStep(move string) (game.State, error) {
	next := *s.progress
	step := next.steps[0]
	next.steps, next.moves = next.steps[1:], append(slices.Clip(next.moves), move)
	var err error
	switch step.Kind {
	case Choose, Declare:
		if !slices.Contains(s.stepMoves(), move) {
			return nil, step.due()
		}
		next.decide(step, move)
	case Offer:
		var p game.Point
		p, err = s.stepPoint(move)
		if err != nil {
			return nil, err
		}
		next.offers = append(slices.Clip(next.offers), p)
		if len(next.offers) < step.Count {
			next.steps = s.progress.steps
		}
	case Place, Keep:
		_, err = s.stepPoint(move)
		if err != nil {
			return nil, err
		}
		s, err = s.place(move)
		next.offers = nil
	}
	s.progress = &next
	return s, err
}

// stepPoint returns the point of a move that is legal at the step that is due.
func (s State) stepPoint(move string) (game.Point, error) {
	step := s.Steps()[0]
	name, isChoice := strings.CutPrefix(move, game.Choice)
	if _, isPoint := game.ParsePoint(name); move == Pass || isChoice && !isPoint || isPoint && isChoice != (step.Kind == Offer) {
		return game.Point{}, step.due()
	}
	p, err := s.emptyPoint(name)
	if err != nil {
		return p, err
	}
	return p, s.checkPoint(p)
}

// due is the answer to a move of another kind than the step takes.
func (s Step) due() error {
	return diag.New("opening.due." + [...]string{"place", "choose", "declare", "offer", "keep"}[s.Kind])
}

// decide carries out a legal move of a Choose or a Declare step.
func (p *progress) decide(step Step, move string) {
	switch {
	case step.Kind == Declare:
		count, _ := strconv.Atoi(strings.TrimPrefix(move, game.Choice))
		i := slices.IndexFunc(p.steps, func(s Step) bool { return s.Kind == Offer })
		fifth := []Step{blackOffers(count), whiteKeeps}
		if count == 1 { // there is nothing to choose from
			fifth = []Step{blackPlaces}
		}
		p.steps = slices.Concat(p.steps[:i], fifth, p.steps[i+2:])
	case move == SwapColours:
		p.swapped = !p.swapped
	case move == step.Option:
		p.steps = step.Instead
	}
}
