package search

// onePly is the unit of depth. Moves cost fractions of it.
const onePly = 16

// Tuning holds the numbers that shape the tree. Depths are in sixteenths of a
// move, margins in the units of a score, and gaps in those of the prior.
type Tuning struct {
	FourCost    int // the depth that a four and its block use up
	DefenceCost int // the same for the answer to a threat

	FutileBase, FutileSlope int // a value this far above beta is trusted
	FutileThreat            int // and this much more when threatened
	RazorBase, RazorSlope   int // one this far below alpha gets only its fours tried

	CountBase, CountSlope int // how many moves to try, in sixteenths
	GapBase, GapSlope     int // how far below the best in rank they may be

	LateCut     int // the reduction for coming late in the list
	GapCut      int // for each unit of log-probability below the best
	ExpectCut   int // where a refutation is expected
	MainRelief  int // less on the principal line
	ForceRelief int // less for a three or a four
	NoHintCut   int // for a node without a remembered move

	SingularMargin int // a remembered move this much better than the rest
	SingularGain   int // is searched this much deeper

	HistoryGain int // how fast refutations rise in rank
	HistoryMax  int // and how far
	KillerBonus int // the rank given to the last refutation at the same ply
	Window      int // the first half-width of the aspiration window
}

// Tuned returns the numbers that the engine plays with.
func Tuned() Tuning {
	return Tuning{
		FourCost: 10, DefenceCost: 8,
		FutileBase: 30, FutileSlope: 55, FutileThreat: 80, RazorBase: 120, RazorSlope: 90,
		CountBase: 56, CountSlope: 28, GapBase: 130, GapSlope: 28,
		LateCut: 8, GapCut: 5, ExpectCut: 8, MainRelief: 10, ForceRelief: 8, NoHintCut: 8,
		SingularMargin: 70, SingularGain: 14,
		HistoryGain: 24, HistoryMax: 100, KillerBonus: 60, Window: 40,
	}
}
