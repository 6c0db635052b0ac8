package search

// onePly is the unit of depth. Moves cost fractions of it.
const onePly = 16

// Tuning holds the numbers that shape the tree. Depths are in sixteenths of a
// move, margins in the units of a score, and gaps in those of the prior.
type Tuning struct {
	FourCost    int // the depth that a four and its block use up
	ThreeCost   int // the same for a three
	DefenceCost int // the same for the answer to a threat

	FutileBase, FutileSlope int // a value this far above beta is trusted
	FutileThreat            int // and this much more when threatened
	RazorBase, RazorSlope   int // one this far below alpha gets only its fours tried
	QuietBase, QuietSlope   int // and this far below, only its threats

	CountBase, CountSlope int // how many moves to try, in sixteenths
	GapBase, GapSlope     int // how far below the best in rank they may be
	RefineMargin          int // and how much further, to have their rank refined

	LateCut    int // the reduction for coming late in the list
	GapCut     int // for each unit of log-probability below the best
	ExpectCut  int // where a refutation is expected
	BehindCut  int // where the value is ScoreOne or more below beta; and as much less above it
	MainRelief int // less on the principal line
	LostCut    int // more for an unlikely move when all the others lose
	NoHintCut  int // for a node without a remembered move

	SingularMargin int // a remembered move this much better than the rest
	SingularGain   int // is searched this much deeper

	HistoryGain                             int // how fast refutations rise in rank
	HistoryMax                              int // and how far
	KillerBonus                             int // the rank given to the last refutation at the same ply
	ThreatTrust, MovesTrust, CorrectionGain int
	Window                                  int // the first half-width of the aspiration window
}

// Tuned returns the numbers that the engine plays with.
func Tuned() Tuning {
	return Tuning{
		FourCost: 9, ThreeCost: 10, DefenceCost: 11,
		FutileBase: 17, FutileSlope: 46, FutileThreat: 104, RazorBase: 108, RazorSlope: 96,
		QuietBase: 39, QuietSlope: 55,
		CountBase: 70, CountSlope: 34, GapBase: 108, GapSlope: 52, RefineMargin: 30,
		LateCut: 5, GapCut: 9, ExpectCut: 3, BehindCut: 6, MainRelief: 6, LostCut: 16, NoHintCut: 8,
		SingularMargin: 99, SingularGain: 10,
		HistoryGain: 46, HistoryMax: 143, KillerBonus: 48, Window: 45,
		ThreatTrust: 32, MovesTrust: 32, CorrectionGain: 24,
	}
}
