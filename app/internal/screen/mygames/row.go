package mygames

import (
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

func (s *Screen) row(it saved.Listed) app.UI {
	row := app.Li().Class("listed").DataSet("saved", it.ID).DataSet("saved-game", true)
	remove := &ui.Button{
		Label: s.L.T("games.delete"), Icon: ui.IconTrash, IconOnly: true, Action: "delete",
		OnClick: func(app.Context) { s.c.Delete(it.ID) },
	}
	switch {
	case it.Err != nil:
		return row.Body(app.Div().Class("listed-text").Body(ui.Notice(ui.Warning, s.L.Explain(it.Err))), remove)
	case it.ID == s.c.Renaming:
		return row.OnKeyDown(s.renameKey).Body(
			&ui.Entry{
				Name: "name", Label: s.L.T("games.name"), Button: s.L.T("games.save"), Value: it.Game.Name(), Placeholder: s.title(it.Game), Focused: true,
				OnSubmit: s.rename,
			},
			&ui.Button{Label: s.L.T("ui.cancel"), Icon: ui.IconClose, IconOnly: true, Action: "cancel", OnClick: s.cancelRenaming},
		)
	}
	return row.Body(
		app.A().Class("listed-text").DataSet("action", "open").Attr("href", s.route(it.Game).String()).Body(
			app.Strong().Text(s.title(it.Game)),
			app.P().Class("muted").Body(app.Text(s.facts(it.Game)+" · "), listedDate(it.Game.Updated())),
			ui.When(it.InConflict, func() app.UI {
				return app.P().Class("listed-conflict").DataSet("conflict", true).Text(s.L.T("games.conflict"))
			}),
		),
		s.reviewLink(it.Game),
		&ui.Button{Label: s.L.T("games.rename"), Icon: ui.IconEdit, IconOnly: true, Action: "rename", OnClick: func(app.Context) { s.c.Renaming = it.ID }},
		remove,
	)
}

// openTables lists the tables between devices. Their games join the others once they are over.
func (s *Screen) openTables() app.UI {
	var rows []app.UI
	for _, t := range s.c.tables {
		rows = append(rows, app.Li().Class("listed").DataSet("open-table", true).Body(
			app.A().Class("listed-text").DataSet("action", "open").Attr("href", t.Route.String()).Body(
				app.Strong().Text(t.Title(s.L)),
				app.P().Class("muted").Body(app.Text(s.L.T("friends.open")+" · "), listedDate(t.Updated)),
			),
		))
	}
	return app.Ul().Class("list").Body(rows...)
}

func listedDate(t time.Time) app.UI {
	return app.Span().Class("listed-date").Text(t.Format("2006-01-02 15:04"))
}

// route leads to where a game is opened: a book on the board for analysis, a record
// on the game's RecordScreen, and any other on the play screen.
func (s *Screen) route(listed *saved.Game) nav.Route {
	g := s.game(listed)
	if listed.HasBook() && g.Has(page.Analysis) {
		return listed.Route(g.Path(page.Analysis)).With("back", nav.To(screen.MyGames).String())
	}
	if listed.IsStudy() && g.RecordScreen != "" {
		return listed.Route(g.Path(g.RecordScreen))
	}
	return listed.Route(g.Path(page.Play))
}

// reviewLink leads to the review of a game that is over.
func (s *Screen) reviewLink(listed *saved.Game) app.UI {
	g, label := s.game(listed), s.L.T("review.open")
	return ui.When(listed.End().Result().Over && !listed.HasBook(), func() app.UI {
		return app.A().Class("button icon-only").DataSet("action", "review").Aria("label", label).Attr("title", label).
			Attr("href", listed.Route(g.Path(page.Review)).String()).Body(ui.IconReview.UI())
	})
}

func (s *Screen) title(listed *saved.Game) string {
	g := s.game(listed)
	switch players := screen.Opponents(s.L, listed); {
	case listed.Name() != "":
		return listed.Name()
	case players != "":
		return players
	case listed.Players().HasComputer():
		level := listed.Players().Level(listed.End().Seating().Sides)
		return s.L.T("games.against-computer", g.Title(s.L), level, g.LevelName(s.L, level))
	}
	return g.Title(s.L)
}

func (s *Screen) facts(listed *saved.Game) string {
	g, end := s.game(listed), listed.End()
	view, standing := end.View(), s.L.T("games.unfinished")
	if listed.HasBook() { // whose main line is only one of many
		return g.Variant(s.L, view) + " · " + s.L.T("games.book")
	}
	result, why := listed.Result(), ""
	if result.Over {
		standing = g.Outcome(s.L, view, result)
	}
	if result.Over && (end.Declared() || result.Reason == "result.time") { // which the board does not show
		why = g.Why(s.L, view, result)
	}
	if end.Declared() { // which is no move to count
		end = end.Before()
	}
	assisted := ""
	if listed.Assisted() {
		assisted = s.L.T("play.assisted")
	}
	facts := []string{g.Variant(s.L, view), listed.PlayedWith().String(), s.L.T("games.moves", end.Number()), standing, why, assisted}
	if facts[0] == "" && listed.Name() != "" {
		facts[0] = g.Title(s.L)
	}
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), " · ")
}
