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

// Archive returns a zip archive of n tests for an online judge: 1.in, 1.out and
// so on. The same n and seed give the same bytes.
//
// Each input is true to its problem's statement. For Gomoku it is one board,
// with no five and at most one four that has an empty end. For Tomek it has 10
// cases in the first half of the files and 110 in the rest. For Junqi the last
// has every pair. Archive fails if n is not from 1 to generate.MaxFiles, and
// returns nil if progress abandons the work.
func Archive(game Game, n int, seed int64, progress Progress) ([]byte, error) {
	solve := func(input string) string {
		batch := Read(game, input, nil)
		return batch.Output(0, batch.Len())
	}
	return game.problem().Tests.Archive(n, seed, solve, progress)
}
