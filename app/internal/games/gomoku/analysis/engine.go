package analysis

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// drawSearch shows the chosen line, or else a forced win, or else the best moves.
func (s *Screen) drawSearch(v *board.View) {
	st := &s.search
	v.Mark(board.Marker{Class: "left-out"}, s.L.T("tool.left-out"), st.leftOut...)
	switch {
	case st.asks == defences:
		s.drawDefences(v)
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
	case st.asks == defences:
		sentence, detail = s.defenceWords()
	case len(st.Values) > 0:
		best := st.Values[0]
		side, sentence = advice.Leader(st.of, best), advice.Standing(s.Visit, st.of, best, false)
		detail = s.L.T("coach.best", mover, best.Move())
		if plan := coach.Plan(st.of, best); plan.Concrete() {
			detail = s.L.T("analysis.best", mover, best.Move(), plan.Diagnostic)
		}
		if st.asks == threat {
			sentence = s.L.T("analysis.if-free", look.Figure(s.L, st.of.Turn().Other()).Name, sentence)
		}
	case st.busy:
		detail = s.L.T("coach.thinking")
	case len(st.leftOut) > 0 && !engineOff.On():
		detail = s.L.T("tool.nothing-left")
	}
	card := ui.StatusCard(look.Figure(s.L, side).Swatch, sentence, detail).Class("steady").Aria("busy", st.busy).
		DataSet("moves", n.Ply()).DataSet("depth", st.Reached)
	if len(st.Values) > 0 {
		card.DataSet("win-in", st.Values[0].WinIn)
	}
	if st.busy {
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
				s.line = nil
				if !chosen {
					s.line = advice.NewLine(st.of, moves)
				}
			},
		})
	}
	title := s.L.T("analysis.lines", look.Figure(s.L, st.of.Turn()).Name)
	return app.Div().Class("field").Body(app.Span().Aria("hidden", true).Text(title), ui.Group(title, choices...).Class("engine-lines", "lines-"+strconv.Itoa(lineCount())))
}

func (s *Screen) lineSteps() app.UI {
	return s.line.Steps(s.L, ui.When(s.search.asks == bestMoves, func() app.UI {
		return &ui.Button{Label: s.L.T("analysis.add"), Icon: ui.IconPlus, Action: "add-line", OnClick: func(ctx app.Context) {
			if s.line != nil {
				s.addLine(s.line.Shown())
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
	speed := ""
	if s.search.Speed > 0 {
		speed = s.L.T("effort.speed", shortCount(s.search.Speed))
	}
	return ui.Row(
		&ui.Switch{Name: "engine", Label: label, On: !engineOff.On(), OnChange: func(_ app.Context, on bool) {
			engineOff.SetOn(!on)
			s.boardChanged()
		}},
		app.Span().Class("muted").DataSet("speed", s.search.Speed).Text(speed),
	).Class("apart")
}

// questions holds the buttons that ask for something else than the best moves.
func (s *Screen) questions() app.UI {
	ask := func(q question, hook, label string) app.UI {
		return &ui.Choice{Hook: "action", Value: hook, Label: label, Chosen: s.search.asks == q, OnChoose: func(app.Context) {
			if s.search.asks == q {
				s.search.asks = bestMoves
			} else {
				s.search.asks = q
				ui.ScrollToTop()
			}
			s.think()
		}}
	}
	return ui.Row(ask(threat, "threat", s.L.T("analysis.threat")), ask(defences, "defences", s.L.T("defence.ask"))).Class("even", "tight")
}
