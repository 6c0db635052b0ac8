package mygames

import (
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
		OnClick: func(app.Context) {
			s.c.Delete(it.ID)
			s.keepFocus(`[data-action="restore"]`)
		},
	}
	switch {
	case it.Err != nil:
		return row.Body(app.Div().Class("listed-text").Body(ui.Notice(ui.Warning, s.L.Explain(it.Err))), remove)
	case it.ID == s.c.Renaming:
		return row.OnKeyDown(s.renameKey).Body(
			&ui.Entry{
				Name: "name", Label: s.L.T("games.name"), Button: s.L.T("games.save"), Value: it.Game.Name(), Placeholder: titleOf(s.L, s.game(it.Game), it.Game), Focused: true,
				OnSubmit: s.rename,
			},
			&ui.Button{Label: s.L.T("ui.cancel"), Icon: ui.IconClose, IconOnly: true, Action: "cancel", OnClick: s.cancelRenaming},
			&ui.Layer{OnBack: s.cancelRenaming},
		)
	}
	g := s.game(it.Game)
	return row.Class("with-board").Body(
		screen.Art(g, screen.Thumbnail(g, it.Game.End())),
		opener(s.route(it.Game), titleOf(s.L, g, it.Game), factsOf(s.L, g, it.Game), it.Game.Updated(),
			ui.When(it.InConflict, func() app.UI {
				return app.P().Class("listed-conflict").DataSet("conflict", true).Text(s.L.T("games.conflict"))
			}),
		),
		app.Div().Class("listed-foot").Body(
			standingOf(s.L, g, it.Game).badge(),
			s.reviewLink(it.Game),
			&ui.Button{Label: s.L.T("games.rename"), Icon: ui.IconEdit, IconOnly: true, Action: "rename", OnClick: func(app.Context) { s.c.Renaming = it.ID }},
			remove,
		),
	)
}

// opener is a row's words, and the link that the whole row follows.
func opener(to nav.Route, title string, facts []string, updated time.Time, note app.UI) app.UI {
	var line []app.UI
	for _, fact := range facts {
		line = append(line, app.Span().Text(fact+" · "))
	}
	line = append(line, app.Span().Text(updated.Format("2006-01-02 15:04")))
	return app.A().Class("listed-text").DataSet("action", "open").Attr("href", to.String()).Body(
		app.Strong().Text(title), app.P().Class("listed-facts").Body(line...), note,
	)
}

func (s standing) badge() app.UI {
	return app.Span().Class("listed-standing").DataSet("standing", s.hook).Body(s.icon.UI(), app.Span().Text(s.words))
}

// openTables lists the tables between devices. Their games join the others once they are over.
func (s *Screen) openTables() app.UI {
	var rows []app.UI
	for _, t := range s.c.tables {
		rows = append(rows, app.Li().Class("listed with-board").DataSet("open-table", true).Body(
			screen.Art(t.Game, t.Game.Art()),
			opener(t.Route, t.Title(s.L), nil, t.Updated, nil),
			app.Div().Class("listed-foot").Body(standing{"unfinished", s.L.T("friends.open"), ui.IconPeople}.badge()),
		))
	}
	return app.Ul().Class("list").Body(rows...)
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
