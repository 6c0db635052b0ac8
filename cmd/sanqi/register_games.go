package main

func init() {
	commands = append(commands,
		command{"forbidden", "[FILE]", "help.forbidden", runForbidden},
		command{"solve tomek", "[FILE]", "help.solve-tomek", runSolveTomek},
	)
}
