package suite

import (
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/judge"
	"sanqi/rules/tomek"
)

// tomekSample has the sample, and then each of its cases alone.
func tomekSample() Group {
	whole := sample(judge.Tomek)
	return Group{"group.sample", 10, slices.AppendSeq([]Test{whole}, slices.Chunk(whole, 1))}
}

func tomekGroups(seed int64) Groups {
	b := tomekBoards{random: fixedRandom()}
	b.addWins()
	b.addCrossings()
	b.addEndings()
	b.addLineContents()
	b.addFalseLines()
	all := shuffled(b.random, b.cases)
	cases := map[diag.Term]Test{}
	for _, c := range all {
		name := tomekGroupOf(c.Tomek)
		cases[name] = append(cases[name], c)
	}
	const mostInAGroup = 100 // so that an array which is a little too small costs only the long files
	group := func(name diag.Term, points int) Group {
		return Group{name, points, slices.Collect(slices.Chunk(cases[name], mostInAGroup))}
	}
	// Each kind of board follows every other here, which shows what a program keeps between cases.
	mixed := slices.Collect(slices.Chunk(all[:mostTomekCases-10], tomekFiles.MostCases))
	// The longest test ends in a win, which a case that was never stored does not pass for.
	longest := append(slices.Clone(all[len(all)-mostTomekCases+1:]), sample(judge.Tomek)[0])
	return Groups{
		tomekSample(),
		group("group.rows", 10),
		group("group.columns", 10),
		group("group.diagonals", 15),
		group("group.t", 15),
		group("group.full", 10),
		group("group.no-winner", 15),
		{"group.mixed", 15, slices.Concat([]Test{all[:10]}, mixed, []Test{generated(judge.Tomek, tomekFiles.MostCases, seed), longest})},
	}
}

func tomekGroupOf(board tomek.Board) diag.Term {
	verdict, _ := board.Judge()
	if verdict.Lines == nil {
		return "group.no-winner"
	}
	line := verdict.Lines[0]
	switch {
	case board.Count(tomek.Empty) == 0:
		return "group.full"
	case slices.ContainsFunc(line[:], func(p game.Point) bool { return board[squareOf(p)] == tomek.T }):
		return "group.t"
	}
	return [...]diag.Term{across: "group.rows", down: "group.columns", downRight: "group.diagonals", downLeft: "group.diagonals"}[directionOf(line[0], line[1])]
}

// tomekQuiz returns the sample, a file with every line for each player and each place of the T on it, and a mixed file.
func tomekQuiz() []Test {
	var wins Test
	for _, line := range tomek.Lines() {
		for _, side := range sides {
			wins = append(wins, plainWin(line, side, noT))
			for _, p := range line {
				wins = append(wins, plainWin(line, side, squareOf(p)))
			}
		}
	}
	return []Test{sample(judge.Tomek), wins, generated(judge.Tomek, tomekFiles.MostCases, 1)}
}
