package analysis

import (
	"strings"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/diag"
	"sanqi/rules/game"
)

var (
	provedDefence = board.Marker{Class: "defence"}
	likelyDefence = board.Marker{Class: "defence unproved"}
)

func (s *Screen) drawDefences(v *board.View) {
	mark := func(marker board.Marker, text, spoken string, moves []string) {
		for _, move := range moves {
			if p, ok := game.ParsePoint(move); ok {
				v.SetLabel(p, text)
				v.Mark(marker, spoken, p)
			}
		}
	}
	mark(provedDefence, "✓", s.L.T("defence.proved"), s.c.search.defences.Proved)
	mark(likelyDefence, "?", s.L.T("defence.likely"), s.c.search.defences.Likely)
}

// defenceWords says what is threatened, and what has been found against it.
func (s *Screen) defenceWords() (sentence, detail string) {
	found, turn := s.c.search.defences, s.c.search.of.Turn()
	defender, attacker := look.Figure(s.L, turn).Name, look.Figure(s.L, turn.Other()).Name
	count, busy := len(found.Proved)+len(found.Likely), s.c.search.busy
	isLost := s.c.search.isLost || len(found.Losing) == count
	switch {
	case len(found.Threat) == 0 && busy:
		return s.L.T("defence.seeking"), s.L.T("coach.thinking")
	case len(found.Threat) == 0:
		return s.L.T("defence.no-threat"), s.L.T("defence.no-threat-why", attacker)
	case busy:
		sentence = s.L.T("defence.so-far", count, found.Percent)
	case count == 0:
		sentence = s.L.T("defence.none", defender)
	case isLost:
		sentence = s.L.T("defence.lost", count, defender, diag.Term("defence.win."+string(found.Kind)))
	default:
		sentence = s.L.T("defence.count", count, defender, diag.Term("defence.win."+string(found.Kind)))
	}
	details := []string{s.L.T("defence.threat", attacker, firstFew(found.Threat))}
	if !isLost && len(found.Losing) > 0 {
		details = append(details, s.L.T("defence.losing", attacker, firstFew(found.Losing)))
	}
	if !isLost && len(found.Likely) > 0 {
		details = append(details, s.L.T("defence.unproved"))
	}
	return sentence, strings.Join(details, s.L.T("ui.space"))
}

func firstFew(moves []string) string {
	const shown = 5
	if len(moves) > shown {
		return strings.Join(moves[:shown], " ") + " …"
	}
	return strings.Join(moves, " ")
}
