package puzzles

import (
	"slices"
	"strconv"
	"time"

	"sanqi/rules/gomoku"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/game/gomoku/analysis"
	"sanqi/app/internal/game/gomoku/learn"
	"sanqi/app/internal/game/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/screen/placing"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku/puzzle"
)

const iconDay ui.Icon = "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4"

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	n, now := s.match.Current(), time.Now()
	b, foul := s.touch.Draw(s.L, n)
	b.Placing = gomoku.StoneOf(s.puzzle.Start.Turn()).String()
	placing.Number(&b.View, n)
	if n.Ply() == 0 {
		b.View.Mark(board.LastMove, s.L.T("board.last"), s.puzzle.Last)
	}
	if !s.solved {
		b.OnPick = s.pick
	}
	s.sound(b, foul)
	return ui.Stage(
		b,
		s.card(&b.View),
		ui.When(foul != "", func() app.UI { return ui.Notice(ui.Error, foul) }),
		ui.Problem(s.L, s.problem),
		s.buttons(now),
		app.P().Class("muted").DataSet("solved", s.progress.solved(puzzle.All())).Text(s.facts(now)),
		s.links(now),
		s.filters(),
	).DataSet("puzzle", s.puzzle.ID)
}

// card says how the attempt stands, and draws what it says.
func (s *Screen) card(v *board.View) app.UI {
	start, n := s.puzzle.Start, s.match.Current()
	attacker, defender := look.Figure(s.L, start.Turn()), look.Figure(s.L, start.Turn().Other())
	outcome, sentence, detail := "open", s.L.T("puzzle.task", s.puzzle.Moves(), attacker.Name), s.L.T("puzzle.how")
	if s.puzzle.Moves() == 1 {
		detail = s.L.T("puzzle.how-one")
	}
	if n.Ply() > 0 {
		outcome, sentence, detail = "going", s.L.T("puzzle.go-on"), s.L.T("puzzle.replied", defender.Name, n.Move())
	}
	switch {
	case s.solved:
		deed := coach.Describe(n.Before().State(), n.Move())
		outcome, sentence, detail = "right", s.L.T("puzzle.solved"), s.L.T("coach.deed", n.Move(), advice.Show(s.L, v, deed))
	case s.job != nil:
		outcome, detail = "checking", s.L.T("coach.checking")
	case s.unproved():
		outcome, sentence, detail = "wrong", s.L.T("puzzle.unproved", s.wrong.Move()), s.L.T("puzzle.unproved-why")
	case s.wrong.Line != nil:
		outcome, sentence, detail = "wrong", s.L.T("puzzle.wrong", s.wrong.Move()), advice.Show(s.L, v, coach.Refute(s.state(), s.wrong))
		advice.Draw(s.Visit, v, s.state(), advice.Forced(s.wrong, 2))
	case s.hints > 0:
		detail = s.drawHint(v)
	}
	return ui.StatusCard(attacker.Swatch, sentence, detail).Class("steady").DataSet("outcome", outcome).DataSet("moves", n.Ply())
}

func (s *Screen) buttons(now time.Time) app.UI {
	again := &ui.Button{
		Label: s.L.T("puzzle.restart"), Icon: ui.IconUndo, Action: "restart", Disabled: s.match.Current().Ply() == 0,
		OnClick: func(app.Context) {
			s.stopChecking()
			s.restart()
		},
	}
	if len(s.dropped) > 0 {
		again = &ui.Button{Label: s.L.T("ui.undo"), Icon: ui.IconUndo, Action: "restore", OnClick: func(app.Context) {
			s.stopChecking()
			s.undoRestart()
		}}
	}
	if s.wrong.Line != nil {
		again = &ui.Button{Label: s.L.T("review.try"), Icon: ui.IconUndo, Action: "try-again", OnClick: func(app.Context) { s.wrong = coach.Value{} }}
	}
	return ui.Row(
		&ui.Button{Label: s.L.T("play.hint"), Icon: ui.IconHint, Action: "hint", Disabled: s.solved, OnClick: func(app.Context) { s.nextHint(time.Now()) }},
		again,
		&ui.Button{Label: s.L.T("puzzle.next"), Icon: ui.IconArrow, Action: "next", Primary: s.solved, OnClick: func(app.Context) {
			s.open(s.progress.next(chosen(), s.puzzle, now))
		}},
	).Class("even", "tight")
}

func (s *Screen) facts(now time.Time) string {
	name := s.L.T("puzzle.number", slices.Index(puzzle.All(), s.puzzle)+1)
	switch {
	case s.puzzle == puzzle.Daily(now):
		name = s.L.T("puzzle.daily")
	case s.progress[s.puzzle.ID].Owed > 0 && !s.missed && !s.counted:
		name = s.L.T("puzzle.returned", name)
	}
	return s.L.T("puzzle.facts", name, s.L.T("rule."+s.puzzle.Start.Rule().String()), s.progress.solved(puzzle.All()), len(puzzle.All()))
}

func (s *Screen) links(now time.Time) app.UI {
	missed, day := s.progress.missed(now), iconDay
	if s.progress.solvedOn(puzzle.Daily(now).ID, now) {
		day = ui.IconCheck
	}
	study := s.match.Link(analysis.Path).With("back", routeOf(s.puzzle).String())
	return app.Div().Class("tools").Body(
		&ui.Button{Label: s.L.T("puzzle.daily"), Icon: day, Action: "daily", OnClick: func(app.Context) {
			s.open(puzzle.Daily(time.Now()))
			ui.ScrollToTop()
		}},
		&ui.Button{Label: s.L.T("puzzle.missed", len(missed)), Icon: ui.IconFlag, Action: "missed", Disabled: len(missed) == 0, OnClick: func(app.Context) {
			s.open(after(missed, s.puzzle))
			ui.ScrollToTop()
		}},
		ui.Link(nav.To(learn.Path).String(), ui.IconInfo, s.L.T("learn.open"), "learn"),
		screen.AnalysisLink(s.L, study),
	)
}

// filters choose what Next offers, and go to the first such puzzle.
func (s *Screen) filters() app.UI {
	grades := []ui.Option{{Value: "0", Label: s.L.T("puzzle.rising")}}
	for n := 1; n <= topGrade; n++ {
		label := s.L.T("puzzle.grade", n)
		if n == topGrade {
			label = s.L.T("puzzle.top-grade", n)
		}
		if some := (filter{n, chosen().sort}).puzzles(); len(some) > 0 {
			grades = append(grades, ui.Option{Value: strconv.Itoa(n), Label: s.L.T("puzzle.tally", label, s.progress.solved(some), len(some))})
		}
	}
	var kinds []ui.Option
	for i, key := range []string{"puzzle.any-rule", "rule.freestyle", "rule.renju", "puzzle.traps"} {
		kinds = append(kinds, ui.Option{Value: sorts[i], Label: s.L.T(key)})
	}
	choose := func(setting store.Setting) func(app.Context, string) {
		return func(_ app.Context, value string) {
			if setting.Set(value); len(chosen().puzzles()) == 0 {
				chosenGrade.Set("0")
			}
			s.open(s.progress.next(chosen(), nil, time.Now()))
		}
	}
	return app.Div().Class("tools").Body(
		&ui.Select{Name: "grade", Label: s.L.T("puzzle.length"), Options: grades, Value: strconv.Itoa(chosen().grade), OnChange: choose(chosenGrade)},
		&ui.Select{Name: "sort", Label: s.L.T("play.rule"), Options: kinds, Value: chosen().sort, OnChange: choose(chosenSort)},
	)
}
