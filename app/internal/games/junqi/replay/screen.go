package replay

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
)

// TwoArmies returns the screen, for the game's list of screens.
func TwoArmies() page.Entry {
	return page.Entry{Name: page.Review, Title: "review.title", Under: page.Play, Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// FourArmies returns the screen as a tab of its own, which asks for a file unless its address names a game.
func FourArmies() page.Entry {
	return page.Entry{Name: page.Review, Title: "four.replay", Opens: []string{".jgs"}, Build: func(v page.Visit) app.UI {
		return &Screen{Visit: v, opensFiles: true}
	}}
}

// Screen replays the game that its address names, in the way of the play screen's.
type Screen struct {
	app.Compo
	page.Visit

	opensFiles bool
	address    nav.Follower
	played     *saved.Game // nil if there is none
	replay     *Replay     // nil unless that can be replayed
	problem    error
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() {
	s.address = nav.Follow(s.Route)
	s.load()
}

// OnUpdate follows Back, and links to other games.
func (s *Screen) OnUpdate(app.Context) {
	if s.address.Changed() {
		s.load()
	}
}

func (s *Screen) load() {
	s.played, s.replay, s.problem = nil, nil, nil
	if route := s.address.Route(); saved.NamesGame(route) || !s.opensFiles {
		s.played, s.problem = saved.FromRoute(s.Game.Rules, route)
	}
	if s.played != nil {
		s.replay = Open(s.played)
	}
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	return ui.Slot(
		ui.When(s.replay == nil && s.opensFiles, s.welcome),
		ui.When(s.replay == nil && !s.opensFiles, s.absence),
		ui.When(s.replay != nil, s.stage),
	)
}

// absence says why there is no replay.
func (s *Screen) absence() app.UI {
	reason := "replay.unfinished"
	if s.played == nil {
		reason = "review.nothing"
	}
	return app.Div().Class("page stack games").Body(ui.Problem(s.L, s.problem), ui.Notice(ui.Info, s.L.T(reason), s.playLink()))
}

func (s *Screen) playLink() app.UI {
	route := nav.To(s.Game.Path(page.Play))
	if s.played != nil {
		route = s.played.Route(route.Path)
	}
	return ui.Link(s.WayBack(route).String(), ui.IconLeft, s.L.T("review.back"), "leave")
}

// A panel is what stands beside the board, about the steps and the list of moves.
type panel struct {
	class    string
	status   app.UI
	next     app.UI // jumps to the next move of note
	controls []app.UI
	last     app.UI
}

func (s *Screen) stage() app.UI {
	l, r := s.L, s.replay
	display := r.Display(playing.ShowProofs.On())
	b, shown := display.Board(l, &playing.Selection{}), func() movelist.Branch { return r }
	var p panel
	if r.Story != nil {
		p = s.storyPanel(display, &b.View)
	} else {
		p = s.viewersPanel(display)
	}
	steps := ui.Row(&movelist.Steps{L: l, Branch: shown, OnShow: r.Show}, p.next).Class("replay-steps")
	moves := &movelist.List{L: l, Game: s.Game, Branch: shown, OnShow: r.Show, NoSteps: true}
	return ui.Stage(b, slices.Concat([]app.UI{ui.Problem(l, s.problem), p.status, steps}, p.controls, []app.UI{moves, p.last})...).Class(p.class)
}
