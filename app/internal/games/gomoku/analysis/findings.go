package analysis

import (
	"slices"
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
	found := s.c.search
	v.Mark(board.Marker{Class: "left-out"}, s.L.T("tool.left-out"), found.leftOut...)
	switch {
	case found.asks == defences:
		s.drawDefences(v)
	case s.c.line != nil:
		s.c.line.Draw(s.Visit, v)
	case len(found.Values) > 0 && found.Values[0].WinIn != 0:
		advice.DrawMoves(s.Visit, v, found.of, found.Values[0].Line)
	default:
		for rank, value := range found.Values {
			s.drawCandidate(v, rank, value)
		}
	}
}

// drawCandidate writes the chance of one of the best moves on its point, or beside the letter of an offer.
func (s *Screen) drawCandidate(v *board.View, rank int, value coach.Value) {
	p, ok := game.ParsePoint(strings.TrimPrefix(value.Move(), game.Choice))
	if !ok {
		return
	}
	marker, worth := candidateMarker(rank), s.worth(value)
	if s.c.search.of.IsBalancedLater() {
		marker.Class = "candidate" // none is the best
	}
	if slices.Contains(s.c.search.of.Offers(), p) {
		marker.Class += " on-offer"
		v.SetBadge(p, worth)
	} else {
		v.SetLabel(p, s.pointWorth(value))
	}
	v.Mark(marker, s.L.T("analysis.candidate", rank+1, worth), p)
}

// candidateMarker marks one of the best moves, counted from 0.
func candidateMarker(rank int) board.Marker {
	return board.Marker{Class: "candidate candidate-" + strconv.Itoa(rank+1)}
}

// pointWorth is what fits of a value on its point.
func (s *Screen) pointWorth(v coach.Value) string {
	if s.c.search.of.IsBalancedLater() {
		return asGood
	}
	return strconv.Itoa(coach.Percent(v.Chance))
}

// asGood stands in place of a chance where all moves are as good.
const asGood = "="

// worth is the short form of a value, for the side that makes its move.
func (s *Screen) worth(v coach.Value) string {
	switch {
	case s.c.search.of.IsBalancedLater():
		return asGood
	case v.WinIn > 0:
		return s.L.T("value.win", v.WinIn)
	case v.WinIn < 0:
		return s.L.T("value.loss", -v.WinIn)
	}
	return strconv.Itoa(coach.Percent(v.Chance)) + "%"
}

// status is announced only when the engine is done, not after every round.
func (s *Screen) status() app.UI {
	found, n := s.c.search, s.c.study.Current()
	side := actor(found.of)
	mover := look.Figure(s.L, side).Name
	sentence, detail := s.L.T("play.to-move", mover), look.Variant(s.L, found.of)
	switch result := n.Result(); {
	case result.Over:
		side, sentence, detail = result.Winner, s.Game.Outcome(s.L, found.of, result), s.Game.Why(s.L, found.of, result)
	case found.asks == defences:
		sentence, detail = s.defenceWords()
	case len(found.Values) > 0 && !found.of.IsFree():
		sentence, detail = s.optionWords()
	case len(found.Values) > 0:
		best := found.Values[0]
		side, sentence = advice.Leader(found.of, best), advice.Standing(s.Visit, found.of, best, false)
		detail = s.L.T("coach.best", mover, best.Move())
		if plan := coach.Plan(found.of, best); plan.Concrete() {
			detail = s.L.T("analysis.best", mover, best.Move(), plan.Diagnostic)
		}
		if found.asks == threat {
			sentence = s.L.T("analysis.if-free", look.Figure(s.L, found.of.Turn().Other()).Name, sentence)
		}
	case found.busy:
		detail = s.L.T("coach.thinking")
	case len(found.leftOut) > 0 && !engineOff.On():
		detail = s.L.T("tool.nothing-left")
	}
	card := ui.StatusCard(look.Figure(s.L, side).Swatch, sentence, detail).Class("steady").Aria("busy", found.busy).
		DataSet("moves", n.Ply()).DataSet("depth", found.Reached)
	if len(found.Values) > 0 {
		card.DataSet("win-in", found.Values[0].WinIn)
	}
	if found.busy {
		card.DataSet("thinking", true)
	}
	return card
}

// lines lists the best moves.
func (s *Screen) lines() app.UI {
	found := s.c.search
	var choices []app.UI
	for i, value := range found.Values {
		choices = append(choices, &ui.Choice{
			Hook: "line", Value: strconv.Itoa(i + 1), Class: "engine-line", Label: s.lineWords(value),
			Picture: "<b>" + s.worth(value) + "</b>", Chosen: s.c.showsLine(value),
			OnChoose: func(app.Context) { s.c.ToggleLine(value) },
		})
	}
	title := s.L.T("analysis.lines", look.Figure(s.L, found.of.Turn()).Name)
	if !found.of.IsFree() {
		title = s.L.T("advice.lines")
	}
	rows := min(max(lineCount(), len(choices)), mostLines) // any more are added below
	return app.Div().Class("field").Body(app.Span().Aria("hidden", true).Text(title), ui.Group(title, choices...).Class("engine-lines", "lines-"+strconv.Itoa(rows)))
}

func (s *Screen) lineSteps() app.UI {
	return s.c.line.Steps(s.Visit, ui.When(s.c.search.asks == bestMoves, func() app.UI {
		return &ui.Button{Label: s.L.T("analysis.add"), Icon: ui.IconPlus, Action: "add-line", OnClick: func(ctx app.Context) {
			s.c.AddLine()
			ui.FocusWhenDrawn(ctx, board.TabStop)
		}}
	}))
}

func (s *Screen) engineRow() app.UI {
	label := s.L.T("analysis.engine")
	if s.c.search.Reached > 0 && s.c.search.of.IsFree() { // an opening's rounds are no depth
		label = s.L.T("analysis.depth", s.c.search.Reached)
	}
	speed := ""
	if s.c.search.Speed > 0 {
		speed = s.L.T("effort.speed", shortCount(s.c.search.Speed))
	}
	return ui.Row(
		&ui.Switch{Name: "engine", Label: label, On: !engineOff.On(), OnChange: func(_ app.Context, on bool) { s.c.SetEngine(on) }},
		app.Span().Class("muted").DataSet("speed", s.c.search.Speed).Text(speed),
	).Class("apart")
}

// questions holds the buttons that ask for something else than the best moves.
func (s *Screen) questions() app.UI {
	ask := func(q question, hook, label string) app.UI {
		return &ui.Choice{Hook: "action", Value: hook, Label: label, Chosen: s.c.search.asks == q, OnChoose: func(app.Context) {
			s.c.toggleQuestion(q)
			if s.c.search.asks == q {
				ui.ScrollToTop()
			}
		}}
	}
	return ui.Row(ask(threat, "threat", s.L.T("analysis.threat")), ask(defences, "defences", s.L.T("defence.ask"))).Class("even", "tight")
}
