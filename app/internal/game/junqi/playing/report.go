package playing

import (
	"slices"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/game/junqi/look"
	"sanqi/rules/junqi"
)

// Report tells of the last move, and of the one before if that was a collision,
// which a quick answer would otherwise sweep away unread. Before the first move
// it says how to begin.
func (s *Sight) Report(l i18n.Lang) string {
	if len(s.Recent) == 0 {
		return l.T("playing.begin." + s.View.Rules.Mode.String())
	}
	var lines []string
	for i, step := range slices.Backward(s.Recent) {
		if i == 0 || step.Collided() {
			lines = append(lines, s.Tell(l, step))
		}
	}
	return strings.Join(lines, "\n")
}

// Warning counts down to a draw once half of the quiet moves are made, and is "" otherwise.
func (s *Sight) Warning(l i18n.Lang) string {
	if s.over || s.View.Quiet < junqi.QuietLimit/2 {
		return ""
	}
	return l.T("playing.quiet", junqi.QuietLimit-s.View.Quiet)
}

// Tell puts one of the Recent moves into a sentence.
func (s *Sight) Tell(l i18n.Lang, step Step) string {
	move := step.Move.String()
	mover, _ := step.Before.At(step.Move.From)
	switch {
	case step.Move.IsFlip():
		turned, _ := s.View.At(step.Move.To)
		return l.T("playing.flipped", move, s.name(l, turned))
	case !step.Collided():
		return l.T(travel(step), move, s.name(l, mover))
	}
	target, _ := step.Before.At(step.Move.To)
	wordings, attacker := seenByBoth, s.name(l, mover)
	switch {
	case s.alone && !target.Shown:
		wordings = yourAttack
	case s.alone && !mover.Shown:
		wordings, attacker = theirAttack, look.Army(l, mover.Colour)
	}
	return s.withFlags(l, l.T(wordings.of(step), move, attacker, s.name(l, target)), step.ShowsFlag)
}

// A wording holds the keys of the sentences for the three outcomes of an attack.
// Each takes the move, the attacker and the defender.
type wording struct{ wins, falls, bothFall string }

var (
	seenByBoth  = wording{"playing.takes", "playing.falls", "playing.both-fall"}
	yourAttack  = wording{"told.you-win", "told.you-fall", "told.you-trade"}
	theirAttack = wording{"told.they-win", "told.they-fall", "told.they-trade"}
)

func (w wording) of(step Step) string {
	switch {
	case !step.Falls[step.Colour] || step.FlagTaken:
		return w.wins
	case step.Falls[step.Colour.Other()]:
		return w.bothFall
	}
	return w.falls
}

// travel returns the key of the sentence for a move without a collision.
func travel(step Step) string {
	from, to := step.Move.From.Point(), step.Move.To.Point()
	cols, rows := to.Col-from.Col, to.Row-from.Row
	switch {
	case step.Move.To.IsCamp():
		return "told.camp"
	case step.Move.To.IsHeadquarters():
		return "told.headquarters"
	case len(step.Route) > 2:
		return "told.corner"
	case max(cols, -cols, rows, -rows) > 1:
		return "told.rail"
	}
	return "told.step"
}

// name calls a piece the user's own where only one person plays.
func (s *Sight) name(l i18n.Lang, p junqi.Piece) string {
	if kind, _ := p.Kinds.Single(); s.alone && p.Shown && p.Colour == s.View.Viewer {
		return l.T("told.your", look.PieceName(l, kind))
	}
	return look.Piece(l, p)
}

// withFlags adds to a sentence who must now show their flag.
func (s *Sight) withFlags(l i18n.Lang, sentence string, shows [2]bool) string {
	colour := junqi.Red
	if shows[junqi.Blue] {
		colour = junqi.Blue
	}
	switch {
	case !shows[colour]:
		return sentence
	case shows[colour.Other()]:
		return l.T("told.both-flags", sentence)
	case s.alone && colour == s.View.Viewer:
		return l.T("told.your-flag", sentence)
	}
	return l.T("playing.shows-flag", sentence, look.Army(l, colour))
}
