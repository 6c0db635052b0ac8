package main

func init() {
	commands = append(commands,
		command{"forbidden", "[FILE]", "help.forbidden", runForbidden},
		command{"convert", "-to pos|sgf|psq [-game N] [-size N] [-rule RULE] [FILE]", "help.convert", runConvert},
		command{"solve tomek", "[FILE]", "help.solve-tomek", runSolveTomek},
	)
}
