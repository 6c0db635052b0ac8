package analysis

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/look"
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

// study is what the engine is doing, and what it has found.
type study struct {
	job    *engine.Job  // nil unless it is thinking
	threat bool         // it gives the other side a free move
	of     gomoku.State // the position that it was given
	job.Findings
}

// think drops what the engine was doing and sets it to the position on the board.
func (s *Screen) think() {
	s.study.job.Stop()
	s.line, s.study = nil, study{threat: s.study.threat, of: s.state()}
	if s.session.Node().Result().Over || engineOff.On() && !s.study.threat {
		return
	}
	if of := s.study.of; s.study.threat {
		s.study.of, _ = gomoku.NewState(of.Board(), of.Turn().Other(), of.Rule()) // the same stones were accepted before
	}
	s.study.job = engine.Ask(s.ctx, job.About(job.Analyse, s.study.of), func(_ app.Context, reply job.Reply) {
		var err error
		if s.study.Findings, err = job.ParseFindings(reply); err != nil {
			s.problem = diag.New("coach.failed", err)
		}
		if reply.Stage != job.Progress {
			s.study.job = nil
		}
	})
}

// drawStudy shows the chosen line, or else a forced win, or else the best moves.
func (s *Screen) drawStudy(v *board.View) {
	st := &s.study
	switch {
	case s.line != nil:
		s.line.Draw(s.L, v)
	case len(st.Values) > 0 && st.Values[0].WinIn != 0:
		advice.Draw(s.L, v, st.of, st.Values[0].Line)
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
	st, n := &s.study, s.session.Node()
	side := st.of.Turn()
	mover := look.Side(s.L, st.of, side)
	sentence, detail := s.L.T("play.to-move", mover), look.Variant(s.L, st.of)
	switch result := n.Result(); {
	case result.Over:
		side, sentence, detail = result.Winner, look.Outcome(s.L, st.of, result), s.L.T(result.Reason)
	case len(st.Values) > 0:
		best := st.Values[0]
		sentence = advice.Standing(s.L, st.of, best)
		detail = s.L.T("analysis.best", mover, best.Move(), coach.Plan(st.of, best).Diagnostic)
		if best.Chance < coach.Certain/2 {
			side = side.Other()
		}
		if st.threat {
			sentence = s.L.T("analysis.if-free", look.Side(s.L, st.of, st.of.Turn().Other()), sentence)
		}
	case st.job != nil:
		detail = s.L.T("coach.thinking")
	}
	card := advice.Card(st.of, side, sentence, detail).Class("steady").Aria("busy", st.job != nil).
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
	st := &s.study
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
	title := s.L.T("analysis.lines", look.Side(s.L, st.of, st.of.Turn()))
	return app.Div().Class("field").Body(app.Span().Aria("hidden", true).Text(title), ui.Group(title, choices...).Class("engine-lines"))
}

func (s *Screen) lineSteps() app.UI {
	return s.line.Steps(s.L, ui.When(!s.study.threat, func() app.UI {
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
	if s.study.Reached > 0 {
		label = s.L.T("analysis.depth", s.study.Reached)
	}
	return ui.Row(
		&ui.Switch{Name: "engine", Label: label, On: !engineOff.On(), OnChange: func(_ app.Context, on bool) {
			engineOff.SetOn(!on)
			s.settle()
		}},
		ui.When(!s.session.Node().Result().Over, func() app.UI {
			return &ui.Choice{Hook: "action", Value: "threat", Label: s.L.T("analysis.threat"), Chosen: s.study.threat, OnChoose: func(app.Context) {
				s.study.threat = !s.study.threat
				s.think()
			}}
		}),
	).Class("apart")
}
