package judge

// MaxCases returns the most cases that Generate makes, a round number of them
// that fits in MaxInput.
func MaxCases(game Game) int { return game.problem().Tests.MaxCases }

// Generate returns an input of n valid cases, which Read answers with no note.
// The same seed gives the same cases, and a larger n only adds to them.
//
// Cases are made in shuffled rounds of a dozen or two, each with every kind of
// case that trips solutions up. Generate fails if n is not from 1 to MaxCases,
// and returns "" if progress abandons the work.
func Generate(game Game, n int, seed int64, progress Progress) (string, error) {
	return game.problem().Tests.Input(n, seed, progress)
}
