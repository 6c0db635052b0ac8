package main

func init() {
	commands = append(commands,
		command{"moves junqi", "[FILE]", "help.moves-junqi", runMovesJunqi},
		command{"match junqi", "[-mode hidden,open,flip] [-n GAMES] [-seed S] [PLAYER [OPPONENT...]]", "help.match-junqi", runMatchJunqi},
	)
}
