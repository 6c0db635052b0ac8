package newgame

import (
	"sanqi/app/internal/client"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/rules/game"
	"sanqi/rules/table"
)

// Blank returns the game that the play screen shows beside an error, when it could not open one. It is
// stored only once somebody moves.
func Blank(g *page.Game) *saved.Game {
	part, _ := g.NewSheetPart(nil, "") // only a set-up position can be at fault
	level := g.Computer.FirstLevel
	f := &Form{Choices: Choices{People: level == 0, Level: level, Clock: Clock{Kind: noClock}}, Part: part, game: g}
	_ = f.waitFor(nil) // a game's own first choices are sound
	return saved.NewPlayed(g.Rules, f.Preparation.table)
}

// RememberPlayers has the next sheet offer the players of a client's game.
func RememberPlayers(g *page.Game, c *client.Client) {
	last, _ := recall(g)
	before := last.Level
	last.follow(c.Players(), c.Current().Seating().Sides)
	last.Even = last.Even && last.Level == before
	last.keep(g)
}

// Rematch starts a game like a client's finished one, with the user in the next seat. It
// returns the address to go to: the game's, or the sheet's if people must prepare.
func Rematch(g *page.Game, finished *client.Client, firstMoves []string) nav.Route {
	return again(g, finished.Snapshot(), firstMoves, func(c *Choices) { c.rotate(len(finished.Players())) })
}

// HasNextLevel reports whether a client's opponent is a computer that has a stronger level.
func HasNextLevel(g *page.Game, c *client.Client) bool {
	players := c.Players()
	return players.HasComputer() && players.Level(c.Current().Seating().Sides) < len(g.Computer.Levels)
}

// NextLevel is like Rematch, but the user keeps the seat and the opponent is a
// level stronger, as it then is on the next sheet.
func NextLevel(g *page.Game, finished *client.Client, firstMoves []string) nav.Route {
	route := again(g, finished.Snapshot(), firstMoves, func(c *Choices) { c.Level++ })
	last, _ := recall(g)
	last.follow(finished.Players(), finished.Current().Seating().Sides)
	last.Level, last.Even = last.Level+1, false
	last.keep(g)
	return route
}

func again(g *page.Game, finished *table.Snapshot, firstMoves []string, change func(*Choices)) nav.Route {
	last, _ := recall(g)
	f := &Form{Choices: last.Choices, Part: partLike(g, finished.History.Start(), firstMoves), game: g}
	f.follow(finished.Players, finished.Now.Seating().Sides)
	f.Clock.follow(finished.Clocks.Control)
	change(&f.Choices)
	f.fit(g)

	sheet := Route(g, "")
	if f.prepare() != nil {
		return sheet
	}
	if len(f.Preparation.Waiting()) > 0 {
		if !holdsOthersWork(g) {
			formDraft(g).Set(f.text())
		}
		return sheet
	}
	return begin(g, f.Preparation.table)
}

// StartLike returns the start of a game like an old one: the same, unless that was prepared or held a secret.
func StartLike(g *page.Game, old game.Position) game.State {
	start, _ := partLike(g, old, nil).Start() // rules that have been played by are sound
	return start
}

// partLike returns a part for the start of a game, or for another under the
// same rules if that one was prepared or held a secret.
func partLike(g *page.Game, old game.Position, firstMoves []string) page.SheetPart {
	part, _ := g.NewSheetPart(old.View(), "") // only a set-up position can be at fault
	start := old.State()
	if part.Preparer != nil || start == nil || g.Rules.Secrecy(start) != game.NothingHidden {
		return part
	}
	if part.FirstMoves != nil && g.Rules.IsSetUp != nil && !g.Rules.IsSetUp(start) {
		start, _ = part.Start() // which may have an opening rule that an older game lacks
	}
	return page.SheetPart{Options: sameStart{part.Options, start}, FirstMoves: func() []string { return firstMoves }}
}

// sameStart is a game's options with a start that is given.
type sameStart struct {
	page.Options
	state game.State
}

func (s sameStart) Start() (game.State, error) { return s.state, nil }
