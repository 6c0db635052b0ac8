package main

func init() {
	commands = append(commands,
		command{"judge", "tomek|gomoku|junqi [FILE] [-check OUTPUT]", "judge.help", runJudge},
		command{"gen", "tomek|gomoku|junqi [-n N] [-seed S] [-answers FILE]", "judge.help-gen", runGen},
	)
}
