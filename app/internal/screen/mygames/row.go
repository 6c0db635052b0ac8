package mygames

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/game/gomoku/records"
	"sanqi/app/internal/look"
	"sanqi/app/internal/screen/play"
	"sanqi/app/internal/session"
	"sanqi/app/internal/ui"
)

// An item is a stored game, or the reason why it cannot be opened.
type item struct {
	id   string
	game *session.Session
	err  error
}

func (s *Screen) row(it item) app.UI {
	row := app.Li().Class("listed").DataSet("saved", it.id)
	remove := &ui.Button{
		Label: s.L.T("games.delete"), Icon: ui.IconTrash, IconOnly: true, Action: "delete", Once: true,
		OnClick: func(app.Context) { s.remove(it.id) },
	}
	switch {
	case it.err != nil:
		return row.Body(app.Div().Class("listed-text").Body(ui.Notice(ui.Warning, s.L.Explain(it.err))), remove)
	case it.id == s.renaming:
		return row.OnKeyDown(s.renameKey).Body(
			&ui.Entry{
				Name: "name", Label: s.L.T("games.name"), Button: s.L.T("games.save"), Value: it.game.Name, Placeholder: s.title(it.game), Focused: true,
				OnSubmit: func(ctx app.Context, name string) bool {
					s.rename(ctx, name)
					return false
				},
			},
			&ui.Button{Label: s.L.T("ui.cancel"), Icon: ui.IconClose, IconOnly: true, Action: "cancel", OnClick: s.endRenaming},
		)
	}
	return row.Body(
		app.A().Class("listed-text").DataSet("action", "open").Attr("href", it.game.Route(play.Path(it.game.Game)).String()).Body(
			app.Strong().Text(s.title(it.game)),
			app.P().Class("muted").Text(s.facts(it.game)),
		),
		&ui.Button{Label: s.L.T("games.rename"), Icon: ui.IconEdit, IconOnly: true, Action: "rename", OnClick: func(app.Context) { s.renaming = it.id }},
		remove,
	)
}

func (s *Screen) title(g *session.Session) string {
	name := s.L.T("name." + g.Game)
	switch {
	case g.Name != "":
		return g.Name
	case g.Players != [2]string{}:
		return s.L.T("games.versus", cmp.Or(g.Players[0], "?"), cmp.Or(g.Players[1], "?"))
	case g.Level > 0:
		return s.L.T("games.against-computer", name, g.Level)
	}
	return name
}

func (s *Screen) facts(g *session.Session) string {
	story := g.Story()
	end := story[len(story)-1]
	standing := s.L.T("games.unfinished")
	if end.Result().Over {
		standing = look.Outcome(s.L, end.State(), end.Result())
	} else if result := records.Stated(g); result.Over {
		standing = look.Outcome(s.L, end.State(), result)
	}
	if end.Resigned() { // which is no move to count
		end = end.Parent()
	}
	facts := []string{look.Variant(s.L, end.State()), s.L.T("games.moves", end.Ply()), standing, g.Updated().Format("2006-01-02 15:04")}
	if facts[0] == "" && g.Name != "" {
		facts[0] = s.L.T("name." + g.Game)
	}
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}
