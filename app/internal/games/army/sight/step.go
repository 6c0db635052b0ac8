package sight

import (
	"sanqi/app/i18n"
	"sanqi/app/internal/games/army/look"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/game"
)

var (
	clashMarker = board.Marker{Class: "clash"}

	// Trail draws the way of the last move.
	Trail = board.StrokeStyle{Class: "trail"}
	// EarlierTrail draws the way of a move before the last.
	EarlierTrail = board.StrokeStyle{Class: "trail earlier"}
	startDot     = board.StrokeStyle{Class: "start"}
)

// A Step is the move of a piece, as a viewer saw it.
type Step struct {
	Route                   []game.Point
	Before                  []look.Piece // all the pieces, before it
	MoverFalls, TargetFalls bool
	TakesFlag               bool
	ShowFlags               []look.Colour // the armies whose marshals fell

	// How it went, if there was no collision.
	EntersCamp, EntersHeadquarters, Turns, Runs bool
}

// From returns where the piece stood.
func (s Step) From() game.Point { return s.Route[0] }

// To returns where it went.
func (s Step) To() game.Point { return s.Route[len(s.Route)-1] }

// Collided reports whether it met another.
func (s Step) Collided() bool { return s.MoverFalls || s.TargetFalls }

// Mark draws a step on a board. One that is not the latest leaves a trail only if it was a collision.
func (s Step) Mark(l i18n.Lang, v *board.View, latest bool) {
	if s.Collided() {
		v.Mark(clashMarker, l.T("ground.clash"), s.To())
	}
	if latest {
		v.Mark(board.LastMove, l.T("board.last"), s.To())
	}
	switch {
	case len(s.Route) == 1:
	case latest:
		v.Stroke(Trail, s.Route...)
		v.Stroke(startDot, s.From(), s.From())
	case s.Collided():
		v.Stroke(EarlierTrail, s.Route...)
	}
}

// Motion returns a step that led to a ply, on a board that draw gives for any pieces.
func (s Step) Motion(ply int, draw func([]look.Piece) board.View) board.Motion {
	return board.Motion{
		Ply: ply, Path: s.Route, MoverFalls: s.MoverFalls, TargetFalls: s.TargetFalls, Before: func() board.View { return draw(s.Before) },
	}
}

// Tell puts a step that is no flip into a sentence.
func (s *Sight) Tell(l i18n.Lang, step Step) string {
	move := step.From().String() + "-" + step.To().String()
	mover, _ := At(step.Before, step.From())
	if !step.Collided() {
		return l.T(step.travel(), move, s.Name(l, mover))
	}
	target, _ := At(step.Before, step.To())
	wordings, attacker := seenByBoth, s.Name(l, mover)
	switch {
	case s.isYours(mover.Colour) && !target.Shown:
		wordings = yourAttack
	case s.isYours(target.Colour) && !mover.Shown:
		wordings, attacker = theirAttack, look.Army(l, mover.Colour)
	}
	return s.withFlags(l, l.T(wordings.of(step), move, attacker, s.Name(l, target)), step.ShowFlags)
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
	case !step.MoverFalls || step.TakesFlag:
		return w.wins
	case step.TargetFalls:
		return w.bothFall
	}
	return w.falls
}

// travel returns the key of the sentence for a move without a collision.
func (s Step) travel() string {
	switch {
	case s.EntersCamp:
		return "told.camp"
	case s.EntersHeadquarters:
		return "told.headquarters"
	case s.Turns:
		return "told.corner"
	case s.Runs:
		return "told.rail"
	}
	return "told.step"
}

func (s *Sight) isYours(c look.Colour) bool { return s.Alone && c == s.Viewer }

// Name calls a piece the user's own where only one person plays.
func (s *Sight) Name(l i18n.Lang, p look.Piece) string {
	kind, _ := p.Kinds.Single()
	if p.Shown && s.isYours(p.Colour) {
		return l.T("told.your", look.PieceName(l, kind))
	}
	return p.Name(l)
}

// withFlags adds to a sentence who must now show their flag.
func (s *Sight) withFlags(l i18n.Lang, sentence string, shows []look.Colour) string {
	switch {
	case len(shows) == 0:
		return sentence
	case len(shows) > 1:
		return l.T("told.both-flags", sentence)
	case s.isYours(shows[0]):
		return l.T("told.your-flag", sentence)
	}
	return l.T("playing.shows-flag", sentence, look.Army(l, shows[0]))
}

// Countdown counts down to a draw once half of the quiet moves are made, and is "" before.
func Countdown(l i18n.Lang, quiet, limit int) string {
	if quiet < limit/2 {
		return ""
	}
	return l.T("playing.quiet", limit-quiet)
}
