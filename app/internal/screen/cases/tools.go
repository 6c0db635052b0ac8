package cases

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/judge"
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

func (s *Screen) maker() app.UI {
	field := func(name, label string, value *string) app.UI {
		return app.Label().Class("field").Body(
			app.Span().Text(label),
			app.Input().Type("text").Attr("inputmode", "numeric").Attr("name", name).Attr("value", *value).Attr("autocomplete", "off").
				OnInput(func(ctx app.Context, _ app.Event) { *value = ctx.JSSrc().Get("value").String() }),
		)
	}
	return app.Div().Class("cases-make stack").Body(
		app.P().Text(s.L.T("cases.make-about."+string(s.game()))),
		app.Form().Class("row").OnSubmit(s.makeTests).Body(
			field("count", s.L.T("cases.how-many"), &s.Count),
			field("seed", s.L.T("cases.seed"), &s.Seed),
			app.Button().Type("submit").Class("button primary").DataSet("action", "make-tests").Text(s.L.T("cases.make")),
		),
		s.making.bar(s.L.T("cases.tool.make")),
		ui.Problem(s.L, s.makeProblem),
		app.P().Class("muted").Text(s.L.T("cases.make-how")),
		s.export("input", ".in", s.input.text == "", func() string { return s.input.text }),
	)
}

func (s *Screen) makeTests(app.Context, app.Event) {
	// A script may have set the fields without an event.
	s.Count = strings.TrimSpace(s.find(`[name="count"]`).Get("value").String())
	s.Seed = strings.TrimSpace(s.find(`[name="seed"]`).Get("value").String())
	seed, err := strconv.ParseInt(s.Seed, 10, 64)
	if s.makeProblem = nil; err != nil {
		s.makeProblem = diag.New("cases.bad-seed")
		return
	}
	count, _ := strconv.Atoi(s.Count) // Generate refuses what a failure leaves
	s.making.start(s.ctx, nil, func(progress judge.Progress) func() {
		text, err := judge.Generate(s.game(), count, seed, progress)
		return func() {
			if s.makeProblem = err; err == nil {
				s.Selected = 0
				s.input.replace(text)
				ui.Toast(s.ctx, s.L.T("cases.made", count))
			}
		}
	})
}
