package puzzles

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/postcard"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/gomoku/puzzle"
)

const solvedSwatch = `<circle r=".47" fill="#22683a"/><path d="M-.22 .02l.15 .16l.3-.34" fill="none" stroke="#fff" stroke-width=".1"/>`

// dailyCard shows a day's puzzle as it is set, with nothing of its solution. Its link names the puzzle, and so outlasts the day.
func dailyCard(l i18n.Lang, p *puzzle.Puzzle, day string, run int) *postcard.Card {
	stones, mover := p.Start.Board(), look.Figure(l, p.Start.Turn())
	view := look.Board(l, &stones)
	view.Mark(board.LastMove, "", p.Last)
	picture := view.Picture(look.Paints)
	picture.Swatches = map[string]string{"solved": solvedSwatch, mover.Swatch: picture.Swatches[mover.Swatch]}
	solver := postcard.Row{Swatch: "solved", Name: l.T("puzzle-card.solved")}
	if run > 1 {
		solver.Badge = l.T("puzzle-card.run", run)
	}
	address := nav.Link(routeOf(p.ID))
	return &postcard.Card{
		FileName: "puzzle-" + day + ".png", Title: l.T("puzzle.daily"), Detail: l.T("puzzle.task", p.Moves(), mover.Name),
		Board:    picture,
		Rows:     []postcard.Row{solver, {Swatch: mover.Swatch, Name: l.T("puzzle-card.dare", mover.Name)}},
		Footnote: postcard.Join(l.T("name.gomoku"), look.Variant(l, p.Start), day),
		Links:    []postcard.Link{{Address: address, Caption: l.T("puzzle-card.scan")}}, Address: address,
	}
}

// pictureOffer holds the place of the picture of a daily puzzle that has been solved.
func (s *Screen) pictureOffer() app.UI {
	return ui.When(s.day != "" && (s.counted || s.progress.solvedOn(s.puzzle.ID, time.Now())), func() app.UI {
		return &pictureButton{L: s.L, Card: func() *postcard.Card { return dailyCard(s.L, s.puzzle, s.day, s.progress.tally(time.Now()).Run) }}
	})
}

type pictureButton struct {
	app.Compo
	L    i18n.Lang
	Card func() *postcard.Card

	isOpen bool
}

// Render implements app.Composer.
func (b *pictureButton) Render() app.UI {
	return ui.Slot(
		&ui.Button{Label: b.L.T("postcard.title"), Icon: ui.IconPicture, Action: "show-picture", OnClick: func(app.Context) { b.isOpen = true }},
		ui.When(b.isOpen, func() app.UI {
			return &postcard.Dialog{L: b.L, Card: b.Card, OnClose: func(app.Context) { b.isOpen = false }}
		}),
	)
}
