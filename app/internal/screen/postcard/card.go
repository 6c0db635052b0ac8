// Package postcard makes the picture that is sent of a game or a puzzle, and the dialog that offers it.
package postcard

import (
	"cmp"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/seatcard"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

// A Card is all that a picture shows. Its texts are plain, and may be the user's.
type Card struct {
	FileName      string
	Title, Detail string
	Board         board.Picture
	Rows          []Row
	Footnote      string
	// Links are the addresses to which the code may lead, the best first and the shortest last.
	Links   []Link
	Address string // is for copying, and may be of any length. It is "" if there is none
}

// A Row stands below the board, most often for a player. All but its Name may be "".
type Row struct{ Swatch, Name, Note, Badge string }

// A Link is an address with the words that stand under its code.
type Link struct {
	Address, Caption string
	IsStandIn        bool // it does not lead to what the picture shows
}

// OfGame returns the card of a position in a game that has no secrets. The user's seat may be game.Nobody.
func OfGame(v page.Visit, g *saved.Game, at game.Position, user game.Seat) *Card {
	l, view, path := v.L, at.View(), v.Game.Path(page.Play)
	card := &Card{FileName: g.FileName("png"), Board: v.Game.Picture(l, at, max(user, 0)), Rows: players(v, g, at, user)}
	result, why := at.Result(), ""
	if !result.Over && at.LastChange().SameMoves(g.End()) {
		result = g.StatedResult()
	}
	switch {
	case at.Result().Over:
		card.Title, why = v.Game.Outcome(l, view, result), v.Game.Why(l, view, result)
	case result.Over:
		card.Title, why = v.Game.Outcome(l, view, result), l.T("result.recorded")
	default:
		card.Title = l.T("play.to-move", v.Game.Seats(l, at)[at.Seating().ToAct].Name)
	}
	card.Detail = Join(why, l.T("games.moves", screen.MovesPlayed(at)))
	if g.Assisted() {
		card.Detail = l.T("ending.assisted", card.Detail)
	}
	_, date := g.Occasion()
	card.Footnote = Join(v.Game.Title(l), v.Game.Variant(l, view), date)
	for _, route := range g.ShorterLinks(path) {
		card.Links = append(card.Links, Link{Address: nav.Link(route), Caption: l.T("postcard.scan-game")})
		card.Address = card.Links[0].Address
	}
	card.Links = append(card.Links, Link{Address: nav.Link(nav.To(v.Game.Path(page.New))), Caption: l.T("postcard.scan-play"), IsStandIn: true})
	return card
}

// players returns a row for each seat. Partners stand together.
func players(v page.Visit, g *saved.Game, at game.Position, user game.Seat) (rows []Row) {
	l, all := v.L, g.Players()
	seats := seatcard.Describe(l, v.Game, all, at)
	for _, side := range []game.Side{game.First, game.Second} {
		for seat, card := range seats {
			if at.Seating().Sides[seat] == side {
				rows = append(rows, player(l, card, all[seat].IsComputer(), game.Seat(seat) == user && all[seat].Name == ""))
			}
		}
	}
	return rows
}

func player(l i18n.Lang, card seatcard.Card, isComputer, isNamelessUser bool) Row {
	row := Row{Swatch: card.Figure.Swatch, Name: cmp.Or(strings.TrimSpace(card.Player), card.Figure.Name)}
	switch {
	case isComputer:
		row.Name = Join(l.T("sheet.computer"), card.Player)
	case isNamelessUser:
		row.Name = l.T("postcard.me")
	}
	if row.Name != card.Figure.Name {
		row.Note = card.Figure.Name
	}
	if card.State == "winner" {
		row.Badge = card.Doing
	}
	return row
}

// Join puts in one line those of some facts that are not "".
func Join(facts ...string) (line string) {
	for _, fact := range facts {
		if line != "" && fact != "" {
			line += " · "
		}
		line += fact
	}
	return line
}
