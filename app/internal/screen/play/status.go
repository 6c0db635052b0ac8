package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/match"
	"sanqi/app/internal/ui"
)

// status says and announces how the game stands. The detail may be "".
func (s *Screen) status(detail string) app.UI {
	m := s.c.Match
	now := m.Current()
	if result := now.Result(); result.Over {
		view, swatch := now.View(), ""
		if !result.Drawn {
			swatch = s.Game.Side(s.L, view, result.Winner).Swatch
		}
		return ui.StatusCard(swatch, s.Game.Outcome(s.L, view, result), s.L.T(result.Reason)).
			Class("decisive").DataSet("moves", now.Ply()).DataSet("result", match.ResultName(result))
	}
	switch {
	case m.Hint() != "":
		detail = s.L.T("play.hinted", m.Hint())
	case detail == "":
		detail = s.Game.LastMove(s.L, now)
	}
	toAct := now.Seating().ToAct
	figure := s.Game.Seats(s.L, now)[toAct]
	card := ui.StatusCard(figure.Swatch, s.turnSentence(figure.Name, m.Names()[toAct]), detail).DataSet("moves", now.Ply())
	if m.Thinking() {
		card.DataSet("thinking", true)
	}
	return card
}

// turnSentence is given the name of the seat to act, and that of its player or "".
func (s *Screen) turnSentence(seat, player string) string {
	switch m := s.c.Match; {
	case m.Paused():
		return s.L.T("play.paused")
	case m.ComputersTurn():
		return s.L.T("play.thinking")
	case len(match.People(m.Players())) == 1:
		return s.L.T("play.your-move", seat)
	case player != "":
		return s.L.T("play.player-to-move", seat, player)
	}
	return s.L.T("play.to-move", seat)
}
