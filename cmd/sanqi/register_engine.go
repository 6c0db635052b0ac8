package main

func init() {
	commands = append(commands,
		command{"solve gomoku", "[-rule freestyle|standard|renju] [-nodes N] [FILE]", "help.solve-gomoku", runSolveGomoku},
		command{"pbrain", "", "help.pbrain", runPbrain},
		command{"bench", "[-depth N]", "help.bench", runBench},
	)
}
