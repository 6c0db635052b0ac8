package playing

import (
	"slices"
	"strings"

	"sanqi/app/i18n"
	"sanqi/app/internal/games/junqi/look"
	"sanqi/rules/junqi"
)

// Report tells of the last move, and of what else in the last round a quick answer must not sweep
// away unread: the collisions, and the armies that went out. Before the first move it says how to begin.
func (d *Display) Report(l i18n.Lang) string {
	if len(d.recent) == 0 {
		return d.beginning(l)
	}
	var lines []string
	for i, s := range slices.Backward(d.recent) {
		if i == 0 || s.Collided() || s.Out != (junqi.Fates{}) {
			lines = append(lines, d.tell(l, s))
		}
	}
	return strings.Join(lines, "\n")
}

// Latest tells only of the move that led to the position, or is "".
func (d *Display) Latest(l i18n.Lang) string {
	if !d.moved {
		return ""
	}
	return d.tell(l, d.recent[0])
}

// Warning counts down to a draw once half of the quiet moves are made, or is "".
func (d *Display) Warning(l i18n.Lang) string {
	quiet, limit := d.View.Quiet, d.board().QuietLimit
	if d.over || quiet < limit/2 || quiet >= limit { // as it may be in a record
		return ""
	}
	return l.T("playing.quiet", limit-quiet)
}

func (d *Display) beginning(l i18n.Lang) string {
	switch {
	case d.waits && d.View.Rules.Mode != junqi.Flip:
		return l.T("playing.moves-first", look.Army(l, d.View.Turn))
	case d.board() == junqi.Two:
		return l.T("playing.begin." + d.View.Rules.Mode.String())
	case d.alone && !d.View.Fates.IsDuel():
		return l.T("four.begin-with", look.Army(l, d.View.Viewer.Opposite()))
	}
	return l.T("four.begin")
}

func (d *Display) tell(l i18n.Lang, s step) string {
	var lines []string
	switch {
	case s.Collided():
		lines = append(lines, d.withFlags(l, d.tellCollision(l, s), s))
	case s.Points != nil:
		lines = append(lines, d.tellMove(l, s))
	case s.move == junqi.MissedTurn:
		lines = append(lines, l.T("four.missed", look.Army(l, s.Mover)))
	case s.move == junqi.BrokenOff:
		lines = append(lines, l.T("jgs.broken-off"))
	}
	for _, c := range d.board().Colours {
		if s.Out[c] != junqi.Playing && d.board().Teams {
			lines = append(lines, l.T("four.out", s.Out.Tell(c)))
		}
	}
	return strings.Join(lines, "\n")
}

// tellMove tells of a flip, or of a move without a collision.
func (d *Display) tellMove(l i18n.Lang, s step) string {
	m := s.Move()
	mover, _ := s.before.At(m.From)
	key := "told.step"
	switch ground := d.board().GroundAt(m.To); {
	case m.IsFlip():
		key = "playing.flipped"
		mover, _ = d.View.At(m.To)
	case ground == junqi.Camp:
		key = "told.camp"
	case ground == junqi.Headquarters:
		key = "told.headquarters"
	case s.Turns:
		key = "told.corner"
	case len(s.Points) > 2:
		key = "told.rail"
	}
	return l.T(key, m.String(), d.name(l, mover))
}

// A wording holds the keys of the sentences for the three outcomes of an attack.
// Each takes the move, the attacker and the defender.
type wording struct{ wins, falls, bothFall string }

var (
	seenByBoth  = wording{"playing.takes", "playing.falls", "playing.both-fall"}
	yourAttack  = wording{"told.you-win", "told.you-fall", "told.you-trade"}
	theirAttack = wording{"told.they-win", "told.they-fall", "told.they-trade"}
)

func (d *Display) tellCollision(l i18n.Lang, s step) string {
	m := s.Move()
	mover, _ := s.before.At(m.From)
	target, _ := s.before.At(m.To)
	words, attacker := seenByBoth, d.name(l, mover)
	switch {
	case d.isYours(mover.Colour) && !target.Shown:
		words = yourAttack
	case d.isYours(target.Colour) && !mover.Shown:
		words, attacker = theirAttack, look.Army(l, mover.Colour)
	}
	key := words.falls
	switch winsTheGame := s.TakesFlag() && !d.board().Teams; {
	case !s.Falls[s.Mover] || winsTheGame:
		key = words.wins
	case s.Falls[s.Defender]:
		key = words.bothFall
	}
	return l.T(key, m.String(), attacker, d.name(l, target))
}

// withFlags adds to a sentence who must now show their flag.
func (d *Display) withFlags(l i18n.Lang, sentence string, s step) string {
	shows := slices.DeleteFunc(d.View.Seats(), func(c junqi.Colour) bool { return !s.ShowsFlag[c] || s.Out[c] != junqi.Playing })
	switch {
	case len(shows) == 0, d.board() == junqi.Two && d.View.Rules.Mode != junqi.Hidden:
		return sentence
	case len(shows) > 1:
		return l.T("told.both-flags", sentence)
	case d.isYours(shows[0]):
		return l.T("told.your-flag", sentence)
	}
	return l.T("playing.shows-flag", sentence, look.Army(l, shows[0]))
}

func (d *Display) isYours(c junqi.Colour) bool { return d.alone && c == d.View.Viewer }

// name calls a piece the user's own where only one person plays.
func (d *Display) name(l i18n.Lang, p junqi.Piece) string {
	if kind, known := p.Kinds.Single(); known && p.Shown && d.isYours(p.Colour) {
		return l.T("told.your", look.PieceName(l, kind))
	}
	return look.Name(l, p)
}
