package worker

import (
	"sanqi/app/internal/engine/task"
	gomoku "sanqi/app/internal/games/gomoku/computer"
	junqi "sanqi/app/internal/games/junqi/computer"
	tomek "sanqi/app/internal/games/tomek/computer"
)

// games holds the tasks of each game that has a computer. The page's list cannot
// serve here, because it brings go-app with it.
var games = map[string]task.Set{
	"tomek":  tomek.Tasks,
	"gomoku": gomoku.Tasks,
	"junqi":  junqi.TwoArmies,
	"junqi4": junqi.FourArmies,
}
