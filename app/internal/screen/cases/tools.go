package cases

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
)

// A tool is what the lower part of the screen shows.
type tool string

const (
	browseTool tool = "browse"
	checkTool  tool = "check"
	makeTool   tool = "make"
)

func (s *Screen) tools() app.UI {
	var choices, panels []app.UI
	for _, t := range [...]struct {
		tool  tool
		panel func() app.UI
	}{{browseTool, s.browser}, {checkTool, s.checker}, {makeTool, s.maker}} {
		choices = append(choices, &ui.Choice{
			Hook: "tool", Value: string(t.tool), Label: s.L.T("cases.tool." + string(t.tool)), Chosen: s.Tool == t.tool,
			OnChoose: func(app.Context) {
				s.Tool = t.tool
				s.scrollTo(".cases-tools")
			},
		})
		panels = append(panels, ui.When(s.Tool == t.tool, t.panel))
	}
	return app.Div().Class("cases-tools stack").Body(ui.Group(s.L.T("cases.tools"), choices...).Class("segments"), ui.Slot(panels...))
}
