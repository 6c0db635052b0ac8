package analysis

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/game/gomoku/look"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// engineOff is remembered by those who would rather think for themselves.
const engineOff store.Setting = "hide.engine"

// search is what the engine is doing, and what it has found.
type search struct {
	job    *engine.Job  // nil unless it is thinking
	threat bool         // it gives the other side a free move
	of     gomoku.State // the position that it was given
	job.Findings
}

// think drops what the engine was doing and sets it to the position on the board.
func (s *Screen) think() {
	s.search.job.Stop()
	s.line, s.search = nil, search{threat: s.search.threat, of: s.state()}
	if s.study.Current().Result().Over || engineOff.On() && !s.search.threat {
		return
	}
	if of := s.search.of; s.search.threat {
		s.search.of, _ = gomoku.NewState(of.Board(), of.Turn().Other(), of.Rule()) // the same stones were accepted before
	}
	s.search.job = engine.Ask(s.ctx, s.Game.CoachRequest(job.Analyse, s.search.of), func(_ app.Context, reply job.Reply) {
		var err error
		if s.search.Findings, err = job.ParseFindings(reply); err != nil {
			s.problem = diag.New("coach.failed", err)
		}
		if reply.Stage != job.Progress {
			s.search.job = nil
		}
	})
}

// drawSearch shows the chosen line, or else a forced win, or else the best moves.
func (s *Screen) drawSearch(v *board.View) {
	st := &s.search
	switch {
	case s.line != nil:
		s.line.Draw(s.Visit, v)
	case len(st.Values) > 0 && st.Values[0].WinIn != 0:
		advice.Draw(s.Visit, v, st.of, st.Values[0].Line)
	default:
		for rank, value := range st.Values {
			if p, ok := game.ParsePoint(value.Move()); ok {
				v.SetLabel(p, strconv.Itoa(advice.Percent(value.Chance)))
				v.Mark(candidateMarker(rank), s.L.T("analysis.candidate", rank+1, s.worth(value)), p)
			}
		}
	}
}

// candidateMarker marks one of the best moves, counted from 0.
func candidateMarker(rank int) board.Marker {
	return board.Marker{Class: "candidate candidate-" + strconv.Itoa(rank+1)}
}

// worth is the short form of a value, for the side that makes its move.
func (s *Screen) worth(v coach.Value) string {
	switch {
	case v.WinIn > 0:
		return s.L.T("value.win", v.WinIn)
	case v.WinIn < 0:
		return s.L.T("value.loss", -v.WinIn)
	}
	return strconv.Itoa(advice.Percent(v.Chance)) + "%"
}

// status is announced only when the engine is done, not after every round.
func (s *Screen) status() app.UI {
	st, n := &s.search, s.study.Current()
	side := st.of.Turn()
	mover := look.Figure(s.L, side).Name
	sentence, detail := s.L.T("play.to-move", mover), look.Variant(s.L, st.of)
	switch result := n.Result(); {
	case result.Over:
		side, sentence, detail = result.Winner, s.Game.Outcome(s.L, st.of, result), s.Game.Why(s.L, st.of, result)
	case len(st.Values) > 0:
		best := st.Values[0]
		side, sentence = advice.Leader(st.of, best), advice.Standing(s.Visit, st.of, best, false)
		detail = s.L.T("analysis.best", mover, best.Move(), coach.Plan(st.of, best).Diagnostic)
		if st.threat {
			sentence = s.L.T("analysis.if-free", look.Figure(s.L, st.of.Turn().Other()).Name, sentence)
		}
	case st.job != nil:
		detail = s.L.T("coach.thinking")
	}
	card := ui.StatusCard(look.Figure(s.L, side).Swatch, sentence, detail).Class("steady").Aria("busy", st.job != nil).
		DataSet("moves", n.Ply()).DataSet("depth", st.Reached)
	if len(st.Values) > 0 {
		card.DataSet("win-in", st.Values[0].WinIn)
	}
	if st.job != nil {
		card.DataSet("thinking", true)
	}
	return card
}

// lines lists the best moves. Choosing one puts its line on the board, as it is
// then: later rounds do not change it under the user's eyes.
func (s *Screen) lines() app.UI {
	st := &s.search
	var choices []app.UI
	for i, value := range st.Values {
		moves := advice.Moves(value)
		chosen := s.line != nil && s.line.Shown()[0] == value.Move()
		choices = append(choices, &ui.Choice{
			Hook: "line", Value: strconv.Itoa(i + 1), Class: "engine-line", Label: strings.Join(moves, " "),
			Picture: "<b>" + s.worth(value) + "</b>", Chosen: chosen,
			OnChoose: func(app.Context) {
				if s.line = nil; !chosen {
					s.line = advice.NewLine(st.of, moves)
				}
			},
		})
	}
	title := s.L.T("analysis.lines", look.Figure(s.L, st.of.Turn()).Name)
	return app.Div().Class("field").Body(app.Span().Aria("hidden", true).Text(title), ui.Group(title, choices...).Class("engine-lines"))
}

func (s *Screen) lineSteps() app.UI {
	return s.line.Steps(s.L, ui.When(!s.search.threat, func() app.UI {
		return &ui.Button{Label: s.L.T("analysis.add"), Icon: ui.IconPlus, Action: "add-line", OnClick: func(ctx app.Context) {
			if s.line != nil {
				s.play(s.line.Shown()...)
				ui.FocusWhenDrawn(ctx, board.TabStop)
			}
		}}
	}))
}

func (s *Screen) engineRow() app.UI {
	label := s.L.T("analysis.engine")
	if s.search.Reached > 0 {
		label = s.L.T("analysis.depth", s.search.Reached)
	}
	return ui.Row(
		&ui.Switch{Name: "engine", Label: label, On: !engineOff.On(), OnChange: func(_ app.Context, on bool) {
			engineOff.SetOn(!on)
			s.boardChanged()
		}},
		ui.When(!s.study.Current().Result().Over, func() app.UI {
			return &ui.Choice{Hook: "action", Value: "threat", Label: s.L.T("analysis.threat"), Chosen: s.search.threat, OnChoose: func(app.Context) {
				s.search.threat = !s.search.threat
				s.think()
			}}
		}),
	).Class("apart")
}
