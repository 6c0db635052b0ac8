package analysis

import (
	"strings"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/ui/board"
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
	switch {
	case len(found.Threat) == 0 && busy:
		return s.L.T("defence.seeking"), s.L.T("coach.thinking")
	case len(found.Threat) == 0:
		return s.L.T("defence.no-threat"), s.L.T("defence.no-threat-why", attacker)
	case busy:
		sentence = s.L.T("defence.so-far", count, found.Percent)
	case count == 0:
		sentence = s.L.T("defence.none", defender)
	default:
		sentence = s.L.T("defence.count", count, defender)
	}
	const shown = 5
	threat := strings.Join(found.Threat[:min(len(found.Threat), shown)], " ")
	if len(found.Threat) > shown {
		threat += " …"
	}
	detail = s.L.T("defence.threat", attacker, threat)
	if len(found.Likely) > 0 {
		detail += s.L.T("ui.space") + s.L.T("defence.unproved")
	}
	return sentence, detail
}
