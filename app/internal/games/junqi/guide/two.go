package guide

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// The positions in the pictures.
const (
	exampleLayout = "CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG"
	exampleMoves  = ".z.../...../...../c..../...../..e../...../...../..g../...../..H../.Z... red"
)

type forTwo struct {
	app.Compo
	page.Visit

	engineer bool // the piece that moves in the picture is an engineer
}

func (s *forTwo) Render() app.UI {
	l := s.L
	layout, _ := junqi.ParseLayout(exampleLayout)
	return app.Article().Class("page guide").Body(
		app.Header().Class("stack").Body(app.H2().Text(l.T("guide.title")), app.P().Text(l.T("guide.goal"))),
		section(l, "guide.pieces", s.army(), "guide.ranks", "guide.insignia", "guide.hidden"),
		section(l, "guide.collisions", s.collisions(), "guide.attack", "guide.marshal"),
		section(l, "guide.set-up", &board.Board{L: l, View: look.Layout(l, junqi.Two, layout, junqi.Red)},
			"guide.fill", "layout.flag", "layout.mine", "layout.bomb"),
		section(l, "guide.moving", s.moves(), "guide.turns", "guide.road", "guide.rail", "guide.engineer", "guide.camp", "guide.held"),
		section(l, "guide.ending", nil, "guide.loss", "guide.draw"),
		section(l, "guide.modes", nil, "guide.open", "guide.flip", "guide.flip-rules", "guide.house-rule"),
		lastLinks(s.Visit),
	)
}

func (s *forTwo) army() app.UI {
	var pieces []app.UI
	for kind := range junqi.Kinds {
		pieces = append(pieces, app.Li().Body(
			app.Raw(look.Tile(s.L, kind, junqi.Red)),
			app.Span().Class("spoken").Text(look.PieceName(s.L, kind)),
			app.Span().Aria("hidden", true).Text(look.KindLabel(s.L, kind)),
			app.Span().Class("muted").Text(s.L.T("guide.count", kind.Count())),
		))
	}
	return app.Ol().Class("army").Body(pieces...)
}

func (s *forTwo) collisions() app.UI {
	var rows []app.UI
	for _, c := range []struct {
		attacker, defender junqi.Kind
		key                string
	}{
		{junqi.General, junqi.Colonel, "guide.higher"},
		{junqi.Captain, junqi.Captain, "guide.equal"},
		{junqi.Bomb, junqi.Marshal, "guide.bomb"},
		{junqi.Marshal, junqi.Mine, "guide.mine"},
		{junqi.Engineer, junqi.Mine, "guide.dig"},
		{junqi.Lieutenant, junqi.Flag, "guide.flag"},
	} {
		ruling := junqi.Fight(c.attacker, c.defender)
		rows = append(rows, app.Li().Body(
			app.Raw(look.Fighter(look.Tile(s.L, c.attacker, junqi.Red), ruling.AttackerFalls)),
			ui.IconRight.UI(),
			app.Raw(look.Fighter(look.Tile(s.L, c.defender, junqi.Blue), ruling.DefenderFalls)),
			app.P().Text(s.L.T(c.key)),
		))
	}
	return app.Ul().Class("collision-log").Body(rows...)
}

// moves shows where a piece on a railway can go, and where an engineer can.
func (s *forTwo) moves() app.UI {
	position, _ := junqi.ParsePosition(exampleMoves)
	from, _ := game.ParsePoint("a5")
	var choices []app.UI
	for _, kind := range []junqi.Kind{junqi.Brigadier, junqi.Engineer} {
		chosen := s.engineer == (kind == junqi.Engineer)
		if chosen {
			position.Put(from, junqi.Red, kind)
		}
		choices = append(choices, &ui.Choice{
			Hook: "example", Value: kind.String(), Label: look.PieceName(s.L, kind), Chosen: chosen,
			OnChoose: func(app.Context) { s.engineer = kind == junqi.Engineer },
		})
	}
	state, _ := junqi.Start(junqi.Rules{Board: junqi.Two, Mode: junqi.Open}, position)
	return app.Div().Class("stack").Body(ui.Segments(s.L.T("guide.example"), choices...), movesPicture(s.L, state, from))
}
