package play

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
)

// leastThought delays an instant answer, which would land together with the
// user's own move and be missed.
const leastThought = 300 * time.Millisecond

// opponent is the state of the computer, as a player and as an adviser.
type opponent struct {
	job    *engine.Job // nil unless it is thinking
	paused bool        // it waits for the user's word, although it is its turn
	hint   string      // the move that it advises in the position on the board
}

func (o *opponent) stop() {
	o.job.Stop()
	o.job, o.hint = nil, ""
}

// prompt drops whatever the computer was doing, and lets it move if it should.
func (s *Screen) prompt() {
	s.opponent.stop()
	if s.session.ComputersTurn() && !s.opponent.paused {
		s.think(s.session.Level, leastThought, func(move string) {
			if !s.play(move) {
				s.opponent.paused = true
			}
		})
	}
}

func (s *Screen) askForHint(app.Context) {
	s.think(len(s.table.Levels(s.L)), 0, func(move string) { s.opponent.hint = move })
}

// think asks for a move and hands it to use, no sooner than after wait, unless
// the job has been stopped by then.
func (s *Screen) think(level int, wait time.Duration, use func(move string)) {
	due := time.Now().Add(wait)
	s.opponent.job = engine.Ask(s.ctx, s.table.Request(s.session, level), func(ctx app.Context, reply job.Reply) {
		asked := s.opponent.job
		ui.After(ctx, time.Until(due), func(app.Context) {
			if s.opponent.job != asked {
				return
			}
			s.opponent.job = nil
			if reply.Stage == job.Done {
				use(reply.Text)
			} else {
				s.refusal, s.opponent.paused = diag.New("play.engine-failed", reply.Text), true
			}
		})
	})
}

// opponentButton stops the computer, lets it go on, or asks it for a hint.
func (s *Screen) opponentButton() app.UI {
	switch {
	case s.opponent.job != nil:
		return &ui.Button{Label: s.L.T("play.stop"), Icon: ui.IconStop, Action: "stop", OnClick: func(app.Context) {
			s.opponent.stop()
			s.opponent.paused = true
		}}
	case s.session.ComputersTurn():
		return &ui.Button{Label: s.L.T("play.go-on"), Icon: ui.IconPlay, Action: "go-on", Primary: true, OnClick: func(app.Context) {
			s.opponent.paused = false
			s.settle()
		}}
	}
	return &ui.Button{Label: s.L.T("play.hint"), Icon: ui.IconHint, Action: "hint", Disabled: !s.personsTurn(), OnClick: s.askForHint}
}

// levelSelect chooses between a second person and the computer's levels.
func (s *Screen) levelSelect(name string, level int, choose func(int)) app.UI {
	levels := s.table.Levels(s.L)
	options := []ui.Option{{Value: "0", Label: s.L.T("play.two-people")}}
	if name == "opponent" && s.seatsFixed() {
		options = nil
	}
	for i, levelName := range levels {
		options = append(options, ui.Option{Value: strconv.Itoa(i + 1), Label: s.L.T("play.level", i+1, levelName)})
	}
	return &ui.Select{
		Name: name, Label: s.L.T("play.opponent"), Options: options, Value: strconv.Itoa(min(level, len(levels))),
		OnChange: func(_ app.Context, value string) {
			level, _ := strconv.Atoi(value)
			choose(level)
		},
	}
}

// seats changes the opponent, and who plays which side, in mid-game.
func (s *Screen) seats() app.UI {
	if s.seatsFixed() && s.session.Level == 0 {
		return ui.Slot()
	}
	reseat := func(paused bool) {
		s.session.Save()
		s.opponent.paused = paused
		s.settle()
	}
	return app.Div().Class("seats").Body(
		s.levelSelect("opponent", s.session.Level, func(level int) {
			if s.session.Level == 0 { // the user keeps the move
				s.session.Computer = s.session.Node().State().Turn().Other()
			}
			s.session.Level = level
			reseat(s.session.Node() != s.session.End())
		}),
		ui.When(s.session.Level > 0 && !s.seatsFixed(), func() app.UI {
			return &ui.Button{Label: s.L.T("play.swap"), Icon: ui.IconSwap, Action: "swap", OnClick: func(app.Context) {
				s.session.Computer = s.session.Computer.Other()
				reseat(false)
			}}
		}),
	)
}
