package main

func init() {
	commands = append(commands, command{"puzzles", "", "help.puzzles", runPuzzles})
}
