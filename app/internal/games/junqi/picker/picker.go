// Package picker is the Junqi judge's screen: choose two pieces and see which
// survives their collision.
package picker

import (
	"strings"

	"sanqi/app/internal/page"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/cases"
	"sanqi/app/internal/screen/verdict"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/judge"
	"sanqi/rules/junqi"
)

// Entry returns the screen, for the game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: page.Judge, Title: "tab.judge", Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// ExplainCase shows a case of the problem as the picker would.
func ExplainCase(v page.Visit, c *judge.Case) cases.Explanation {
	return cases.Explanation{
		Verdict: judgeCollision(v.L, c.Attacker, c.Defender), Picture: collision(v.L, &c.Attacker, &c.Defender),
		Route: pair{&c.Attacker, &c.Defender}.route(),
	}
}

// A pair holds the attacker and the defender, each nil until it is chosen.
type pair [2]*junqi.Kind

// params names the pair's pieces in the address.
var params = [...]string{"a", "d"}

func (p pair) route() nav.Route {
	route := nav.To("/junqi")
	for i, kind := range p {
		if kind != nil {
			route = route.With(params[i], kind.String())
		}
	}
	return route
}

// Screen is the picker. The address holds the chosen pieces.
type Screen struct {
	app.Compo
	page.Visit
}

// readPair reads an address, and returns any code in it that names no piece.
func readPair(route nav.Route) (chosen pair, unknown string) {
	for i, param := range params {
		code := route.Get(param)
		if kind, ok := junqi.ParseKind(strings.ToUpper(code)); ok {
			chosen[i] = &kind
		} else if code != "" {
			unknown = code
		}
	}
	return chosen, unknown
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	chosen, unknown := readPair(s.Route)
	v := verdict.Verdict{Sentence: s.L.T("picker.prompt"), Detail: s.L.T("picker.prompt-detail")}
	if chosen[0] != nil && chosen[1] != nil {
		v = judgeCollision(s.L, *chosen[0], *chosen[1])
	}
	return app.Div().Class("page picker stack").Body(
		ui.When(unknown != "", func() app.UI { return ui.Notice(ui.Error, s.L.T("picker.broken-link", unknown)) }),
		app.Div().Class("picker-grid").Body(
			app.Div().Class("picker-result stack").Body(collision(s.L, chosen[0], chosen[1]), v.Card(s.L)),
			s.pieces(chosen, game.First, "attacker", s.L.T("collision.attacker")),
			s.pieces(chosen, game.Second, "defender", s.L.T("collision.defender")),
		),
		ui.Fold("table", s.L.T("picker.table"), &table{L: s.L, Chosen: chosen}),
	)
}

// pieces shows the twelve pieces from which one side chooses.
func (s *Screen) pieces(chosen pair, side game.Side, hook, title string) app.UI {
	var choices []app.UI
	for kind := range junqi.Kinds {
		label := kind.String()
		if named := look.KindLabel(s.L, kind); named != "" {
			label = named
		}
		choices = append(choices, &ui.Choice{
			Hook: hook, Value: kind.String(), Class: "piece-choice",
			Picture: look.Tile(s.L, kind, junqi.Colour(side)), Label: label, Spoken: look.KindSpoken(s.L, kind, label),
			Chosen: chosen[side] != nil && *chosen[side] == kind,
			OnChoose: func(app.Context) {
				now, _ := readPair(nav.Current()) // s.Route lags when two taps come within one frame
				now[side] = &kind
				nav.Replace(now.route())
			},
		})
	}
	return app.Section().Class("picker-side", hook).Body(app.H2().Text(title), ui.Group(title, choices...))
}
