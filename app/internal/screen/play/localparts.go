package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/newgame"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/sound"
)

// parts returns what the play screen adds to the View.
func (s *Screen) parts(scene page.Scene, wide bool) Parts {
	c := s.c
	own, _ := c.Game().OwnSeats()
	return Parts{
		Helper:  s.computerButton(),
		Exit:    s.newLink(s.L.T("table.new"), "new"),
		Choices: ui.When(c.host.CanSkip(), s.skipButton),
		Key:     screen.StatedResult(s.Visit, c.Game(), c.Client.Current()),
		Rank:    ui.When(c.Game().ID() != "" && c.Client.Players().HasComputer(), func() app.UI { return &rankAfter{Visit: s.Visit, ID: c.Game().ID()} }),
		Dialog:  ui.When(!c.More && scene.Receiver != nil, func() app.UI { return scene.Receiver(c.Open) }),
		Note:    func() app.UI { return s.linkNote(wide) },
		Tools:   func() []app.UI { return s.tools(scene, wide) },
		Sheet:   s.players,
		Linked:  c.IsLinked(),
		Own:     own,
		Onward:  s.onward,
		Saved:   func() (*saved.Game, error) { return c.Game(), nil },
	}
}

func (s *Screen) newLink(label, action string) app.UI {
	return ui.Link(newgame.Route(s.Game, "").String(), ui.IconPlus, label, action)
}

// computerButton stops the computer, lets it go on, or asks it for a hint.
func (s *Screen) computerButton() app.UI {
	switch c := s.c; {
	case c.Thinking():
		return &ui.Button{Label: s.L.T("play.stop"), Icon: ui.IconStop, Action: "stop", OnClick: ui.Do(c.StopThinking)}
	case c.Client.ComputersTurn():
		return &ui.Button{Label: s.L.T("play.go-on"), Icon: ui.IconPlay, Action: "go-on", Primary: true, OnClick: ui.Do(c.GoOn)}
	default:
		return &ui.Button{Label: s.L.T("play.hint"), Icon: ui.IconHint, Action: "hint", Disabled: !c.CanMove(), OnClick: ui.Do(c.AskForHint)}
	}
}

// skipButton is for people who are out of a game that the computers play on.
func (s *Screen) skipButton() app.UI {
	h, label := s.c.host, s.L.T("table.skip")
	if h.Skipping() {
		label = s.L.T("table.skipping", s.c.Client.Current().Number())
	}
	return ui.Group(s.L.T("play.choices"),
		&ui.Button{Label: label, Icon: ui.IconLast, Action: "skip", Disabled: h.Skipping(), OnClick: ui.Do(h.Skip)},
	).Class("move-choices")
}

func (s *Screen) tools(scene page.Scene, wide bool) []app.UI {
	c, shown := s.c, s.c.Game()
	var own []app.UI
	if scene.Tools != nil {
		own = scene.Tools(shown, c.Open)
	}
	return []app.UI{
		ui.When(!c.Client.HasSecrets(), func() app.UI {
			return screen.ReviewLink(s.Game, shown, s.L.T("ending.review"), "review-so-far")
		}),
		ui.Slot(own...),
		screen.CopyLinkButton(s.L, shown, c.path()),
		sound.Mute(s.L),
		ui.Link(nav.To(screen.MyGames).String(), ui.IconList, s.L.T("games.title"), "games"),
		ui.When(c.Client.Current().Result().Over, func() app.UI { return s.newLink(s.L.T("play.new"), "new-game") }),
		ui.When(c.IsLinked() && !wide, func() app.UI { return ui.Slot(s.linkActions()...) }),
	}
}

// onward returns the result card's buttons. A game from a link is somebody else's, and has no rematch.
func (s *Screen) onward(e Ending) []app.UI {
	c, firstMoves := s.c, s.c.Game().FirstMoves()
	climbs := e.Mood == Won && newgame.HasNextLevel(s.Game, c.Client)
	return []app.UI{
		ui.When(!c.IsLinked(), func() app.UI {
			return &ui.Button{Label: s.L.T("ending.rematch"), Action: "rematch", Primary: !climbs, OnClick: func(app.Context) { nav.Go(newgame.Rematch(s.Game, c.Client, firstMoves)) }}
		}),
		screen.ReviewLink(s.Game, c.Game(), s.L.T("ending.review"), "review"),
		ui.When(climbs, func() app.UI {
			return &ui.Button{Label: s.L.T("ending.next-level"), Action: "next-level", Primary: true, OnClick: func(app.Context) { nav.Go(newgame.NextLevel(s.Game, c.Client, firstMoves)) }}
		}),
		ui.When(c.IsLinked(), func() app.UI { return ui.Slot(s.linkActions()...) }),
	}
}

// linkNote says that the game came from a link, if it did.
func (s *Screen) linkNote(wide bool) app.UI {
	return ui.When(s.c.IsLinked(), func() app.UI {
		switch {
		case s.c.More && !wide: // the sheet has the buttons, and room to say more
			return ui.Notice(ui.Info, s.L.T("play.linked"))
		case s.c.Client.Current().Result().Over: // the result card has them
			return ui.Notice(ui.Info, s.L.T("table.linked"))
		}
		return app.Div().Class("linked").Body(ui.Notice(ui.Info, s.L.T("table.linked"), s.linkActions()...))
	})
}

func (s *Screen) linkActions() []app.UI {
	actions := []app.UI{&ui.Button{Label: s.L.T("play.keep"), Icon: ui.IconCheck, Action: "keep", OnClick: ui.Do(s.c.Keep)}}
	if s.c.HasOwnGame {
		actions = append(actions, ui.Link(nav.To(s.c.path()).String(), ui.IconBoard, s.L.T("play.back-to-mine"), "mine"))
	}
	return actions
}
