package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/game/junqi/guide"
	"sanqi/app/internal/game/junqi/layouts"
	"sanqi/app/internal/game/junqi/playing"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/session"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/junqi"
)

const showProofs store.Setting = "show.proofs"

// Junqi returns the Table of Junqi. It is the one place where the page holds
// the true state; what it hands on, to be drawn or to the worker, is a view.
func Junqi() Table { return &junqiTable{} }

type junqiTable struct {
	session *session.Session
	node    *game.Node // the move to which the fields below belong
	lifted  bool       // the player to move has lifted the cover
	hand    playing.Hand
}

func junqiAt(n *game.Node) junqi.State { return n.State().(junqi.State) }

// follow lets go of the chosen piece and drops the cover when the board changes.
func (t *junqiTable) follow(s *session.Session) {
	if t.session != s || t.node != s.Node() {
		*t = junqiTable{session: s, node: s.Node()}
	}
}

func (*junqiTable) Levels(l i18n.Lang) []string {
	return []string{l.T("junqi-level.easy"), l.T("junqi-level.medium"), l.T("junqi-level.hard")}
}

func (*junqiTable) Request(s *session.Session, level int) job.Request {
	state := junqiAt(s.Node())
	view := state.View(state.Turn())
	return job.Request{Task: job.JunqiMove, Level: level, Seed: s.MoveSeed(), Position: view.String()}
}

func (t *junqiTable) covered(s *session.Session) bool {
	t.follow(s)
	return s.Level == 0 && !t.lifted && t.private(s)
}

func (*junqiTable) private(s *session.Session) bool {
	return junqiAt(s.Node()).Rules().Mode == junqi.Hidden && s.Secret()
}

// viewer returns the side of the person who is looking at the screen.
func viewer(s *session.Session) game.Side {
	if s.Level > 0 {
		return s.Computer.Other()
	}
	return s.Node().State().Turn()
}

// sight returns all that may be drawn of the position on the board.
func (t *junqiTable) sight(s *session.Session) *playing.Sight {
	side, now := viewer(s), junqiAt(s.Node())
	see := func(state junqi.State) junqi.View { return state.View(side) }
	sight := &playing.Sight{View: see(now)}
	hidden := now.Rules().Mode == junqi.Hidden
	switch {
	case t.covered(s):
		see = junqi.State.Covered
		sight.View = see(now)
	case !s.Secret():
		sight.Reveal(now.Revealed(side))
		if hidden {
			see = func(state junqi.State) junqi.View { return state.Revealed(side) }
		}
	case hidden:
		sight.Guesses, sight.Proofs = playing.ParseGuesses(s.Extra[guessesKey(s)]), showProofs.On()
	}
	// A person sits behind their own army, and keeps that seat while the cover is on.
	sight.Turned = now.Rules().Mode != junqi.Flip && now.ColourOf(side) == junqi.Blue && (s.Level > 0 || t.private(s))
	for n := s.Node(); n.Parent() != nil && len(sight.Recent) < 2; n = n.Parent() {
		if event, _ := junqiAt(n).Last(); !n.Resigned() {
			sight.Recent = append(sight.Recent, playing.Step{Event: event, Before: see(junqiAt(n.Parent()))})
		}
	}
	return sight
}

func guessesKey(s *session.Session) string {
	return "guesses." + junqiAt(s.Node()).ColourOf(viewer(s)).String()
}

func (t *junqiTable) Scene(l i18n.Lang, s *session.Session) Scene {
	sight, state := t.sight(s), junqiAt(s.Node())
	scene := Scene{Board: sight.Board(l, &t.hand), Detail: sight.Report(l), Alert: t.hand.Alert(l)}
	scene.Key = ui.Slot(sight.Key(l), t.hand.GuessDialog(l, sight, func(guesses playing.Guesses) {
		if s.Extra == nil {
			s.Extra = map[string]string{}
		}
		s.Extra[guessesKey(s)] = guesses.String()
		s.Save()
	}))
	if t.covered(s) {
		node := s.Node()
		scene.Cover = playing.Cover(l, state.ColourOf(state.Turn()), func(app.Context) { t.lifted = t.node == node })
	}
	return scene
}

func (t *junqiTable) Pick(s *session.Session, p game.Point) string { return t.hand.Pick(t.sight(s), p) }

func (t *junqiTable) Switches(l i18n.Lang) []app.UI {
	return []app.UI{
		ui.When(t.session != nil && t.private(t.session), func() app.UI { return screen.SettingSwitch(showProofs, l.T("battle.proofs")) }),
		ui.Row(
			ui.Link(nav.To(guide.Path).String(), ui.IconInfo, l.T("battle.rules"), "rules"),
			ui.Link(nav.To(layouts.Path).String(), ui.IconEdit, l.T("layouts.title"), "layouts"),
		).Class("even junqi-links"),
	}
}

func (*junqiTable) Tools(l i18n.Lang, s *session.Session, _ Opener) []app.UI {
	return []app.UI{ui.When(s.Secret(), func() app.UI { return app.P().Class("muted no-link").Text(l.T("battle.no-link")) })}
}
