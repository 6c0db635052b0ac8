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
	MainRelief int // less on the principal line
	LostCut    int // more for an unlikely move when all the others lose
	NoHintCut  int // for a node without a remembered move

	SingularMargin int // a remembered move this much better than the rest
	SingularGain   int // is searched this much deeper

	HistoryGain, HistoryMax int // how fast refutations rise in rank, and how far
	AnswerGain, AnswerMax   int // the same after one move of the other side's
	KillerBonus             int // the rank given to the last refutation at the same ply

	CorrectionGain          int // how fast the model's errors are learnt
	ThreatTrust, MovesTrust int // how much of them is believed, in 256ths

	Window int // the first half-width of the aspiration window
}

// Tuned returns the numbers that the engine plays with.
func Tuned() Tuning {
	return Tuning{
		FourCost: 8, ThreeCost: 9, DefenceCost: 12,
		FutileBase: 15, FutileSlope: 40, FutileThreat: 117, RazorBase: 101, RazorSlope: 95,
		QuietBase: 25, QuietSlope: 54,
		CountBase: 77, CountSlope: 32, GapBase: 132, GapSlope: 68, RefineMargin: 32,
		LateCut: 5, GapCut: 5, ExpectCut: 12, MainRelief: 9, LostCut: 12, NoHintCut: 8,
		SingularMargin: 89, SingularGain: 14,
		HistoryGain: 48, HistoryMax: 178, AnswerGain: 100, AnswerMax: 90, KillerBonus: 45,
		CorrectionGain: 23, ThreatTrust: 19, MovesTrust: 36, Window: 39,
	}
}
