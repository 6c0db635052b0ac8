package main

import (
	"slices"
	"strings"
)

// A command is one verb of the program.
type command struct {
	name          string // one word or two, such as "solve tomek"
	before, after string // the arguments that the usage line shows before and after the flags
	help          string // the key of its description

	// run defines its flags and calls c.parse before it does anything else, so that -h can list them.
	run func(c *call) error
}

// findCommand returns the command with which some arguments start, or nil.
func findCommand(args []string) *command {
	for i := range commands {
		name := strings.Fields(commands[i].name)
		if len(args) >= len(name) && slices.Equal(args[:len(name)], name) {
			return &commands[i]
		}
	}
	return nil
}

var commands = []command{
	{"judge", "tomek|gomoku|junqi", "[FILE]", "help.judge", runJudge},
	{"test", "tomek|gomoku|junqi", "(FILE... | FOLDER | ZIP | -- PROGRAM [ARG...])", "help.test", runTest},
	{"gen", "tomek|gomoku|junqi", "", "help.gen", runGen},
	{"solve tomek", "", "[FILE]", "help.solve-tomek", runSolveTomek},
	{"solve gomoku", "", "[FILE]", "help.solve-gomoku", runSolveGomoku},
	{"forbidden", "", "[FILE]", "help.forbidden", runForbidden},
	{"picture gomoku", "", "[FILE]", "help.picture-gomoku", runPictureGomoku},
	{"convert", "", "[FILE]", "help.convert", runConvert},
	{"opening", "", "[FILE]", "help.opening", runOpening},
	{"puzzles", "", "", "help.puzzles", runPuzzles},
	{"pbrain", "", "", "help.pbrain", runPbrain},
	{"bench", "", "", "help.bench", runBench},
	{"replay", "", "FILE...", "help.replay", runReplay},
	{"moves junqi", "", "[FILE]", "help.moves-junqi", runMovesJunqi},
	{"think", "junqi|junqi4", "[FILE]", "help.think", runThink},
	{"layouts", "junqi|junqi4", "", "help.layouts", runLayouts},
	{"match junqi", "", "[PLAYER [OPPONENT...]]", "help.match-junqi", runMatchJunqi},
	{"match junqi4", "", "[PLAYER [OPPONENT...]]", "help.match-junqi4", runMatchFourArmies},
}
