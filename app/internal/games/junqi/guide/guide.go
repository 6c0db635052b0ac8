// Package guide holds the illustrated pages of Junqi's rules. Their pictures are
// drawn by the rules themselves, so they cannot disagree with the game.
package guide

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/layouts"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

// TwoArmies returns the page of rules, for the game's list of screens.
func TwoArmies() page.Entry { return entry(func(v page.Visit) app.UI { return &forTwo{Visit: v} }) }

// FourArmies returns the page that tells only what differs from the game for two.
func FourArmies() page.Entry { return entry(func(v page.Visit) app.UI { return &forFour{Visit: v} }) }

func entry(build func(page.Visit) app.UI) page.Entry {
	return page.Entry{Name: page.Rules, Title: "playing.rules", Under: page.Play, Build: build}
}

// section puts a picture, which may be nil, beside the messages with these keys.
func section(l i18n.Lang, title string, picture app.UI, keys ...string) app.UI {
	var points []app.UI
	for _, key := range keys {
		points = append(points, app.Li().Text(l.T(key)))
	}
	return app.Section().Class(ui.ClassIf(picture != nil, "pictured")).Body(app.H3().Text(l.T(title)), app.Ul().Body(points...), app.Figure().Body(picture))
}

// lastLinks holds the links with which a page ends.
func lastLinks(v page.Visit) app.UI {
	return ui.Row(ui.Link(v.WayBack(nav.To(v.Game.Path(page.Play))).String(), ui.IconPlay, v.L.T("guide.play"), "play").Class("primary"), layouts.Link(v))
}

// movesPicture shows where one of Red's pieces can go.
func movesPicture(l i18n.Lang, state junqi.State, from game.Point) app.UI {
	d := playing.Display{View: state.View(junqi.Red)}
	picture := look.Board(l, state.Rules().Board, d.View.Pieces, junqi.Red)
	d.MarkMoves(l, &picture, from)
	return &board.Board{L: l, View: picture}
}
