package gomoku

import (
	"slices"

	"sanqi/rules/game"
)

// An Opening is a rule for the first moves, which takes away Black's advantage.
// The zero Opening leaves them free.
type Opening uint8

// The opening rules.
const (
	FreeOpening Opening = iota
	Centre              // Black starts in the centre, and the rest is free
	Pro
	LongPro
	Swap
	Swap2
	RIF
	Yamaguchi
	Soosyrv8
	Taraguchi10
)

// A StepKind is what a player has to do at a Step.
type StepKind uint8

// The kinds of step, with the moves that each takes.
const (
	Place   StepKind = iota // a stone of the side to move: a point
	Choose                  // a colour: Stay, SwapColours, or the step's Option
	Declare                 // how many fifth moves will be offered: a Declaration
	Offer                   // fifth moves, one at a time: an Offering
	Keep                    // one of those: its point
)

// A Step is one thing that an Opening asks of a player.
type Step struct {
	Kind StepKind
	// By is the colour that the player who acts holds at that moment. The player
	// who begins holds Black.
	By game.Side
	// Within and Outside are the sides of central squares, in which a stone must
	// and must not be placed. Zero sets no bound.
	Within, Outside int
	// Count is the most that may be declared, or how many are to be offered. An
	// Offer has none until that has been declared.
	Count int
	// Option is a further choice, after which the steps are Instead.
	Option  string
	Instead []Step
}

const byBlack, byWhite = game.First, game.Second

// mostDeclared bounds Yamaguchi's number, for which the rule itself has no limit.
const mostDeclared = 12

var (
	blackPlaces  = Step{Kind: Place, By: byBlack}
	whitePlaces  = Step{Kind: Place, By: byWhite}
	blackChooses = Step{Kind: Choose, By: byBlack}
	whiteChooses = Step{Kind: Choose, By: byWhite}
	whiteKeeps   = Step{Kind: Keep, By: byWhite}
)

func within(by game.Side, side int) Step { return Step{Kind: Place, By: by, Within: side} }
func blackOffers(count int) Step         { return Step{Kind: Offer, By: byBlack, Count: count} }

// openings holds each rule. Three stones within the central 1×1, 3×3 and 5×5 are
// one of the 26 named openings.
var openings = [...]struct {
	name  string
	renju bool // it is played with Renju, and not with the other rules
	steps []Step
}{
	FreeOpening: {name: "free"},
	Centre:      {"centre", true, []Step{within(byBlack, 1)}},
	Pro:         {"pro", false, []Step{within(byBlack, 1), whitePlaces, {Kind: Place, By: byBlack, Outside: 5}}},
	LongPro:     {"long-pro", false, []Step{within(byBlack, 1), whitePlaces, {Kind: Place, By: byBlack, Outside: 7}}},
	Swap:        {"swap", false, []Step{blackPlaces, blackPlaces, blackPlaces, whiteChooses, whitePlaces}},
	Swap2: {"swap2", false, []Step{
		blackPlaces, blackPlaces, blackPlaces,
		{Kind: Choose, By: byWhite, Option: AddTwo, Instead: []Step{whitePlaces, whitePlaces, blackChooses, whitePlaces}},
		whitePlaces,
	}},
	RIF: {"rif", true, []Step{
		within(byBlack, 1), within(byBlack, 3), within(byBlack, 5), whiteChooses,
		whitePlaces, blackOffers(2), whiteKeeps, whitePlaces,
	}},
	Yamaguchi: {"yamaguchi", true, []Step{
		within(byBlack, 1), within(byBlack, 3), within(byBlack, 5), {Kind: Declare, By: byBlack, Count: mostDeclared}, whiteChooses,
		whitePlaces, blackOffers(0), whiteKeeps, whitePlaces,
	}},
	Soosyrv8: {"soosyrv-8", true, []Step{
		within(byBlack, 1), within(byBlack, 3), within(byBlack, 5), whiteChooses,
		whitePlaces, {Kind: Declare, By: byWhite, Count: 8}, blackChooses, blackOffers(0), whiteKeeps, whitePlaces,
	}},
	Taraguchi10: {"taraguchi-10", true, []Step{
		within(byBlack, 1), whiteChooses, within(byWhite, 3), blackChooses, within(byBlack, 5), whiteChooses, within(byWhite, 7),
		{Kind: Choose, By: byBlack, Option: OfferTen, Instead: []Step{blackOffers(10), whiteKeeps, whitePlaces}},
		within(byBlack, 9), whiteChooses, whitePlaces,
	}},
}

// Openings returns those with which a game under r is usually started, the simplest first.
func (r Rule) Openings() (all []Opening) {
	for i, o := range openings {
		if o.renju == (r == Renju) {
			all = append(all, Opening(i))
		}
	}
	return all
}

// ParseOpening reads the name of an opening rule, as String writes it.
func ParseOpening(name string) (Opening, bool) {
	for i, o := range openings {
		if o.name == name {
			return Opening(i), true
		}
	}
	return FreeOpening, false
}

// String returns a name such as "swap2" or "soosyrv-8".
func (o Opening) String() string { return openings[o].name }

// Swaps reports whether the players may exchange colours under o.
func (o Opening) Swaps() bool {
	return slices.ContainsFunc(openings[o].steps, func(s Step) bool { return s.Kind == Choose })
}

// Allows reports whether a step lets a stone go to p, on a board of some size.
func (s Step) Allows(p game.Point, size int) bool {
	c := centre(size)
	square := 2*max(p.Col-c.Col, c.Col-p.Col, p.Row-c.Row, c.Row-p.Row) + 1
	return square > s.Outside && (s.Within == 0 || square <= s.Within)
}

// centre returns the middle of a board. Where that has an even size, it is the
// upper right of the four middle points.
func centre(size int) game.Point { return game.Point{Col: size / 2, Row: size / 2} }
