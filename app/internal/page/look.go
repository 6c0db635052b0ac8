package page

import (
	"sanqi/app/i18n"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// A Figure stands for a side or a seat.
type Figure struct {
	Name   string // such as "Black"
	Swatch string // the name of its picture, for ui.Swatch
}

// A Listing is what a list shows beside a move. The zero Listing is that of what has a row to itself.
type Listing struct {
	Column  int // from 1, in the order of play
	Mover   Figure
	Outcome string // a word for what came of the move, or ""
}

// A Look puts a game into words. Every field but Side may be nil.
type Look struct {
	// Side names a side. That may change in play, as when a first move gives the colours.
	Side func(l i18n.Lang, view game.View, side game.Side) Figure
	// Seat names a seat, in a game where its side does not say enough.
	Seat func(l i18n.Lang, view game.View, seat game.Seat) Figure
	// Player names a person who has no name, where seats may exchange their sides. It
	// returns "" where the side says enough.
	Player func(l i18n.Lang, view game.View, seat game.Seat) string
	// Variant names the rule and the size.
	Variant func(l i18n.Lang, view game.View) string
	// Move names a move for a list, where that is not the move itself.
	Move func(l i18n.Lang, move string) string
	// Listing gives each seat a column in the list of moves, and says what stands beside the move that led to a position.
	Listing func(l i18n.Lang, at game.Position) Listing
	// Typed returns the move that a text without spaces or capitals stands for, where that is not the text itself.
	Typed func(view game.View, text string) string
	// Caption tells what a record says of a position, apart from its comment.
	Caption func(l i18n.Lang, at game.Position) string
	// Why says why a game ended, where its Reason does not say enough, and else returns "".
	Why func(l i18n.Lang, view game.View, r game.Result) string
}

// Side names a side.
func (g *Game) Side(l i18n.Lang, view game.View, side game.Side) Figure {
	return g.Look.Side(l, view, side)
}

// Seats names every seat as it stands in a position.
func (g *Game) Seats(l i18n.Lang, at game.Position) (seats []Figure) {
	view := at.View()
	for seat, side := range at.Seating().Sides {
		if g.Look.Seat != nil {
			seats = append(seats, g.Look.Seat(l, view, game.Seat(seat)))
		} else {
			seats = append(seats, g.Look.Side(l, view, side))
		}
	}
	return seats
}

// Names returns the name of each seat's person, or "" for one who is known by their side.
func (g *Game) Names(l i18n.Lang, players table.Players, at game.Position) []string {
	names := players.Names()
	for seat, name := range names {
		if name == "" && g.Look.Player != nil {
			names[seat] = g.Look.Player(l, at.View(), game.Seat(seat))
		}
	}
	return names
}

// Variant names the rule and the size of a game, where it has any.
func (g *Game) Variant(l i18n.Lang, view game.View) string {
	if g.Look.Variant == nil {
		return ""
	}
	return g.Look.Variant(l, view)
}

// MoveName names the move that led to a position, for a list.
func (g *Game) MoveName(l i18n.Lang, at game.Position) string {
	switch {
	case game.IsEvent(at.Move()): // only the game knows whom it befalls
	case at.Declared():
		return l.T(string(at.Declaration()))
	case at.IsEnd():
		return l.T("move.end")
	case at.Move() == game.NoMove:
		return l.T("move.note")
	case game.IsSetUp(at.Move()):
		return l.T("move.set-up")
	}
	return g.MoveWords(l, at.Move())
}

// MoveWords names a player's move.
func (g *Game) MoveWords(l i18n.Lang, move string) string {
	if g.Look.Move != nil {
		return g.Look.Move(l, move)
	}
	return move
}

// LastMove says who made which move, or at the start what is being played.
func (g *Game) LastMove(l i18n.Lang, at game.Position) string {
	at = at.LastChange()
	if at.Ply() == 0 {
		return g.Variant(l, at.View())
	}
	if game.IsSetUp(at.Move()) {
		return l.T("move.was-set-up")
	}
	if game.IsChoice(at.Move()) {
		return l.T("play.chose", g.Seats(l, at.Before())[at.Mover()].Name, g.MoveName(l, at))
	}
	mover := g.Side(l, at.View(), at.Side())
	if g.Look.Seat != nil {
		mover = g.Look.Seat(l, at.View(), at.Mover())
	}
	return l.T("play.played", at.Number(), mover.Name, g.MoveName(l, at))
}

// Commentary returns all that is said of a position: its caption and its comment.
func (g *Game) Commentary(l i18n.Lang, at game.Position) string {
	caption := ""
	if g.Look.Caption != nil && at.Properties() != nil {
		caption = g.Look.Caption(l, at)
	}
	if caption != "" && at.Comment() != "" {
		caption += "\n"
	}
	return caption + at.Comment()
}

// Outcome says who has won a finished game.
func (g *Game) Outcome(l i18n.Lang, view game.View, r game.Result) string {
	if r.Drawn {
		return l.T("outcome.draw")
	}
	return l.T("outcome.won", g.Side(l, view, r.Winner).Name)
}

// Why says why a finished game ended. It names the side that gave up or could not go on.
func (g *Game) Why(l i18n.Lang, view game.View, r game.Result) string {
	if g.Look.Why != nil {
		if why := g.Look.Why(l, view, r); why != "" {
			return why
		}
	}
	if key, ok := loserReasons[r.Reason]; ok && !r.Drawn {
		return l.T(key, g.Side(l, view, r.Winner.Other()).Name)
	}
	return l.T(r.Reason)
}

// loserReasons holds, for each Reason that lies with the loser, a message that takes its name.
var loserReasons = map[string]string{
	"result.resigned": "why.resigned",
	"result.time":     "why.time",
	"result.no-move":  "why.no-move",
}
