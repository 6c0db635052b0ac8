package review

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

func isLosing(n coach.Note) bool { return n.Kind == coach.Losing }

// isLastChance reports whether a move ended a game that had gone wrong before it.
func isLastChance(n coach.Note) bool {
	return isLosing(n) && n.StoodBadly() && n.Played.WinIn < 0
}

func (s *Screen) heading(n coach.Note) string {
	key := "note." + n.Kind.String()
	if isLastChance(n) {
		key = "note.last-chance"
	}
	return s.L.T(key, n.Ply, s.side(n.Before.Turn()).Name, s.Game.MoveName(s.L, s.c.replay.Line()[n.Ply]))
}

// noteCard shows how a bad move is punished or, on request, that line or the better one move by move.
func (s *Screen) noteCard(v *board.View, n coach.Note) app.UI {
	fault, merit := n.Fault(), n.Merit()
	switch {
	case s.c.line == nil:
		advice.DrawReason(s.L, v, fault)
		advice.DrawMoves(s.Visit, v, s.c.replay.Current().State(), punishment(n))
		if p, ok := game.ParsePoint(n.Best.Move()); ok {
			v.Mark(board.Hint, s.L.T("review.better"), p)
		}
	case s.c.showsLoss:
		s.c.line.Draw(s.Visit, v)
	default:
		advice.DrawReason(s.L, v, merit)
		s.c.line.Draw(s.Visit, v)
	}
	lineChoice := func(action, label string, loss bool) app.UI {
		return &ui.Choice{Hook: "action", Value: action, Label: label, Chosen: s.c.line != nil && s.c.showsLoss == loss, OnChoose: func(app.Context) { s.c.ToggleLine(n, loss) }}
	}
	buttons := []app.UI{
		&ui.Button{Label: s.L.T("review.try"), Action: "try-again", OnClick: func(ctx app.Context) { s.tryAgain(ctx, n) }},
		lineChoice("better-line", s.L.T("review.line"), false),
	}
	if n.Played.WinIn < -plainLoss {
		buttons = append(buttons, lineChoice("losing-line", s.L.T("review.loss"), true))
	}
	text := s.L.T("coach.sentences", fault.Diagnostic, merit.Diagnostic)
	return ui.Slot(
		ui.StatusCard(s.side(n.Before.Turn()).Swatch, s.heading(n), text).DataSet("moves", n.Ply).DataSet("better", n.Best.Move()),
		ui.When(s.c.line != nil, func() app.UI { return s.c.line.Steps(s.Visit) }),
		ui.Row(buttons...).Class("even", "note-actions"),
	)
}

// plainLoss is the longest loss that is understood at a glance, without stepping through it.
const plainLoss = 4

// punishment returns the moves after a bad one that the board shows unasked.
func punishment(n coach.Note) []string {
	switch line := n.Played.Line; {
	case n.Played.WinIn < -plainLoss:
		return advice.Preview(n.Played, 2)[1:]
	case n.Played.WinIn < 0 || n.Best.WinIn <= 0:
		return line[1:min(len(line), 2)]
	}
	return nil
}

// noteList lists the bad moves without giving the better ones away. The one that lost comes first.
func (s *Screen) noteList() app.UI {
	var rows []app.UI
	for _, n := range s.c.notes {
		row := app.Li().Class(n.Kind.String()).DataSet("kind", n.Kind.String()).Body(
			&ui.Choice{
				Hook: "note", Value: strconv.Itoa(n.Ply), Class: "note", Label: s.heading(n), Picture: `<i aria-hidden="true"></i>`,
				Chosen:   n.Ply == s.c.replay.Current().Ply() && s.c.retry == nil || s.c.retry != nil && s.c.retry.Ply == n.Ply,
				OnChoose: s.opener(n),
			},
			&ui.Button{Label: s.L.T("review.try"), Action: "try-" + strconv.Itoa(n.Ply), OnClick: func(ctx app.Context) { s.tryAgain(ctx, n) }},
		)
		if isLosing(n) {
			rows = append([]app.UI{row}, rows...)
		} else {
			rows = append(rows, row)
		}
	}
	return app.Ul().Class("notes").Body(rows...)
}

func (s *Screen) opener(n coach.Note) func(app.Context) {
	return func(app.Context) {
		s.c.Open(n)
		ui.ScrollToTop()
	}
}

// summaryRow holds the summary, and leads to the move that it speaks of.
func (s *Screen) summaryRow() app.UI {
	losing := s.c.find(isLosing)
	return app.Div().Class("review-summary").Body(
		app.P().DataSet("summary", true).Text(s.summary()),
		ui.When(losing != nil, func() app.UI {
			return &ui.Button{Label: s.L.T("review.show"), Action: "show-losing", OnClick: s.opener(*losing)}
		}),
	)
}

func (s *Screen) summary() string {
	result := s.c.result()
	loser := s.side(result.Winner.Other()).Name
	switch losing := s.c.find(isLosing); {
	case losing != nil:
		key := "review.lost-at"
		if isLastChance(*losing) {
			key = "review.last-chance"
		}
		return s.L.T(key, loser, losing.Ply, s.L.Cause(losing.Fault().Diagnostic))
	case result.Reason == "result.time":
		return s.L.T("review.out-of-time", loser)
	case result.Over && !result.Drawn && len(s.c.excuses) > 1 && s.c.values[0].ChanceOf(result.Winner, game.First) > coach.Certain*3/4:
		return s.L.T("review.lost-opening", loser)
	case result.Over && !result.Drawn && s.c.end.Declaration() == game.Resigns:
		return s.L.T("review.resigned", loser)
	case result.Over && !result.Drawn:
		return s.L.T("review.lost-before", loser)
	case len(s.c.notes) == 0:
		return s.L.T("review.clean")
	}
	return s.L.T("review.count", len(s.c.notes))
}
