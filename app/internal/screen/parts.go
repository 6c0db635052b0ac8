package screen

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
)

// MyGames is the path of the list of saved games.
const MyGames = "/games"

// FigureChoice chooses one of a game's seats, or one of its sides.
func FigureChoice[Index game.Seat | game.Side](title, hook string, figures []page.Figure, chosen *Index) app.UI {
	var choices []app.UI
	for i, figure := range figures {
		choices = append(choices, &ui.Choice{
			Hook: hook, Value: saved.SeatName(game.Seat(i)), Label: figure.Name, Picture: ui.Swatch(figure.Swatch),
			Chosen: *chosen == Index(i), OnChoose: func(app.Context) { *chosen = Index(i) },
		})
	}
	return ui.Segments(title, choices...)
}

// TurnChoice chooses which of two sides moves first on a set-up board.
func TurnChoice(l i18n.Lang, first, second page.Figure, turn *game.Side) app.UI {
	return FigureChoice(l.T("play.side-to-move"), "turn", []page.Figure{first, second}, turn)
}

// MoveEntry is the field in which a move is typed. Its submit reports whether the move was made.
func MoveEntry(l i18n.Lang, submit func(text string) bool) app.UI {
	return &ui.Entry{
		Name: "move", Label: l.T("play.type"), Placeholder: l.T("play.type"), Button: l.T("play.enter"),
		OnSubmit: func(_ app.Context, text string) bool { return submit(ui.Narrow(text)) },
	}
}

// choicesInARow is how many buttons fit across a phone.
const choicesInARow = 8

// ChoiceButtons holds the place of the moves that are made with a button. It marks any that is advised.
func ChoiceButtons(l i18n.Lang, choices []page.Choice, advised string, play func(move string)) app.UI {
	return ui.When(len(choices) > 0, func() app.UI {
		var buttons []app.UI
		for _, choice := range choices {
			buttons = append(buttons, &ui.Button{Label: choice.Label, Action: choice.Move, Primary: choice.Move == advised, OnClick: func(app.Context) { play(choice.Move) }})
		}
		group := ui.Group(l.T("play.choices"), buttons...).Class("move-choices")
		if len(buttons) > choicesInARow {
			group.Class("many")
		}
		return group
	})
}

// CopyLinkButton copies a link that holds a game, for the screen at path.
func CopyLinkButton(l i18n.Lang, g *saved.Game, path string) app.UI {
	return &ui.Button{Label: l.T("ui.copy-link"), Icon: ui.IconLink, Action: "copy-link", Disabled: !g.HasLink(), OnClick: func(ctx app.Context) {
		ui.Copy(ctx, l, nav.Link(g.Share(path)))
	}}
}

// ReviewLink leads to the review of a game.
func ReviewLink(g *page.Game, reviewed *saved.Game, label, action string) app.HTMLA {
	return ui.Link(reviewed.Route(g.Path(page.Review)).String(), ui.IconReview, label, action)
}

// StatedResult holds the place of the result that a game's file gave, which is told while the
// last move of the record is on the board and does not show it.
func StatedResult(v page.Visit, g *saved.Game, at game.Position) app.UI {
	result, key := g.StatedResult(), "record.stated"
	if result.Reason == "result.time" {
		key = "record.stated-time"
	}
	return ui.When(result.Over && at.LastChange().SameMoves(g.End()), func() app.UI {
		return ui.Notice(ui.Info, v.L.T(key, v.Game.Outcome(v.L, at.View(), result)))
	})
}

// AnalysisLink leads to an address of an analysis screen.
func AnalysisLink(l i18n.Lang, to nav.Route) app.UI {
	return ui.Link(to.String(), ui.IconAnalyse, l.T("analysis.open"), "analyse")
}
