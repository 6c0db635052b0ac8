package mygames

import (
	"cmp"
	"slices"

	"sanqi/app/i18n"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/ui"
)

// A standing says in a word or two how a game stands, from the user's side if they have one.
type standing struct {
	hook, words string
	icon        ui.Icon
}

func standingOf(l i18n.Lang, g *page.Game, listed *saved.Game) standing {
	end, result := listed.End(), listed.Result()
	own, hasSide := listed.OwnSide()
	switch {
	case listed.HasBook(): // whose main line is only one of many
		return standing{"study", l.T("games.book"), ""}
	case !result.Over && listed.IsStudy():
		return standing{"study", l.T("games.record"), ""}
	case !result.Over:
		return standing{"unfinished", l.T("games.unfinished"), ""}
	case result.Drawn:
		return standing{"drawn", l.T("outcome.draw"), ui.IconDraw}
	case hasSide && own == result.Winner:
		return standing{"won", l.T("games.won"), ui.IconCheck}
	case hasSide:
		return standing{"lost", l.T("games.lost"), ui.IconClose}
	}
	winner := cmp.Or(screen.Team(l, end, listed.Players().Names(), result.Winner), g.Side(l, end.View(), result.Winner).Name)
	return standing{"decided", l.T("outcome.won", winner), ""}
}

func titleOf(l i18n.Lang, g *page.Game, listed *saved.Game) string {
	return cmp.Or(listed.Name(), screen.WhoPlayed(l, g, listed), g.Title(l))
}

// factsOf says what the title and the standing leave out.
func factsOf(l i18n.Lang, g *page.Game, listed *saved.Game) []string {
	end, result, title := listed.End(), listed.Result(), titleOf(l, g, listed)
	facts := []string{screen.WhoPlayed(l, g, listed), g.Title(l), g.Variant(l, end.View())}
	if !listed.HasBook() {
		facts = append(facts, listed.PlayedWith().String(), l.T("games.moves", screen.MovesPlayed(listed.End())))
	}
	if !listed.HasBook() && result.Over && (end.Declared() || result.Reason == "result.time") { // which the board does not show
		facts = append(facts, g.Why(l, end.View(), result))
	}
	if listed.Assisted() {
		facts = append(facts, l.T("play.assisted"))
	}
	return slices.DeleteFunc(facts, func(fact string) bool { return fact == "" || fact == title })
}
