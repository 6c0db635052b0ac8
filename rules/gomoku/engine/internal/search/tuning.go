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
		FourCost: 10, ThreeCost: 9, DefenceCost: 12,
		FutileBase: 19, FutileSlope: 43, FutileThreat: 116, RazorBase: 90, RazorSlope: 97,
		QuietBase: 26, QuietSlope: 51,
		CountBase: 79, CountSlope: 34, GapBase: 132, GapSlope: 72, RefineMargin: 30,
		LateCut: 3, GapCut: 6, ExpectCut: 13, MainRelief: 10, LostCut: 16, NoHintCut: 8,
		SingularMargin: 114, SingularGain: 12,
		HistoryGain: 51, HistoryMax: 176, AnswerGain: 88, AnswerMax: 84, KillerBonus: 41,
		CorrectionGain: 26, ThreatTrust: 14, MovesTrust: 37, Window: 40,
	}
}
