package replay

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/games/junqi/playing"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/rules/junqi"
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

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) { s.run(engine.For(ctx)) }

// OnUpdate follows Back, and links to other games.
func (s *Screen) OnUpdate(ctx app.Context) {
	if s.address.Changed() {
		s.load()
		s.run(engine.For(ctx))
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	if s.replay != nil {
		s.replay.Stop()
	}
}

func (s *Screen) run(worker job.Worker) {
	if s.replay != nil {
		s.replay.Run(worker)
	}
}

func (s *Screen) load() {
	s.OnDismount()
	s.played, s.replay, s.problem = nil, nil, nil
	if route := s.address.Route(); saved.NamesGame(route) || !s.opensFiles {
		s.played, s.problem = saved.FromRoute(s.Game.Rules, route)
	}
	if s.played != nil {
		s.replay = Open(s.played)
	}
	if s.replay != nil {
		s.replay.readViewer(s.address.Route())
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

func (s *Screen) stage() app.UI {
	l, r := s.L, s.replay
	display, selection := r.Display(playing.ShowProofs.On()), &playing.Selection{}
	if r.retry != nil {
		selection = &r.retry.selection
	}
	b, shown := display.Board(l, selection), func() movelist.Branch { return r }
	class := "replay"
	if display.View.Rules.Board == junqi.Four {
		class = "replay4"
	}
	return ui.Stage(display.WithCards(s.Visit, b, s.played.Players(), r.Current()),
		ui.Problem(l, s.problem),
		s.card(display, b),
		ui.Row(&movelist.Steps{L: l, Branch: shown, OnShow: r.Show}, s.nextCollisionButton(), s.nextPointButton()).Class("replay-steps"),
		ui.When(len(r.moves) > 0, s.graph),
		ui.When(r.failure != nil, s.failure),
		ui.When(r.hasViews(), s.viewers),
		ui.When(r.Viewer != junqi.Nobody, s.switches),
		ui.When(r.isReviewed(), s.turningPoints),
		&movelist.List{L: l, Game: s.Game, Branch: shown, OnShow: r.Show, NoSteps: true},
		s.tools(),
	).Class(class, "reviewing")
}

const iconNextCollision ui.Icon = "M3 12h8M8 8l4 4l-4 4M16 9l6 6M22 9l-6 6"

func (s *Screen) nextCollisionButton() app.UI {
	next, collides := s.replay.NextCollision()
	return &ui.Button{
		Label: s.L.T("four.next-collision"), Icon: iconNextCollision, IconOnly: true, Action: "next-collision", Repeats: true,
		Disabled: !collides, OnClick: func(app.Context) { s.replay.ShowPly(next) },
	}
}

func (s *Screen) tools() app.UI {
	return app.Div().Class("tools").Body(
		ui.When(!s.opensFiles || !s.played.IsStudy(), s.playLink),
		ui.When(s.opensFiles, func() app.UI { return &Opener{Visit: s.Visit} }),
		s.gamesLink(),
		screen.CopyLinkButton(s.L, s.played, s.Game.Path(page.Review)),
	)
}
