package screen

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
)

// LevelSelect chooses one of the computer's levels. It also offers level 0, unless the words for that are "".
func LevelSelect(v page.Visit, name, label, zero string, chosen int, choose func(level int)) app.UI {
	levels := len(v.Game.Computer.Levels)
	var options []ui.Option
	if zero != "" {
		options = append(options, ui.Option{Value: "0", Label: zero})
	}
	for level := 1; level <= levels; level++ {
		options = append(options, ui.Option{Value: strconv.Itoa(level), Label: v.L.T("play.level", level, v.Game.LevelName(v.L, level))})
	}
	return &ui.Select{
		Name: name, Label: label, Options: options, Value: strconv.Itoa(min(chosen, levels)),
		OnChange: func(_ app.Context, value string) {
			level, _ := strconv.Atoi(value)
			choose(level)
		},
	}
}
