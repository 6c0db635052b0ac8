package puzzles

import (
	"strings"
	"time"

	"sanqi/rules/gomoku"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/analysis"
	"sanqi/app/internal/games/gomoku/learn"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/screen/placing"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku/puzzle"
)

const iconDay ui.Icon = "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4"

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	n, now := s.moves.Current(), time.Now()
	b, foul := s.touch.Draw(s.L, n)
	b.Placing = gomoku.StoneOf(s.puzzle.Start.Turn()).String()
	placing.Number(&b.View, n)
	if n.Ply() == 0 && b.View.Contains(s.puzzle.Last) {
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
		s.pictureOffer(),
		s.missedCard(now),
		s.facts(now),
		s.links(now),
		s.missedList(now),
		s.filters(),
	).DataSet("puzzle", s.puzzle.ID)
}

// card says how the attempt stands, and draws what it says.
func (s *Screen) card(v *board.View) app.UI {
	start, n := s.puzzle.Start, s.moves.Current()
	attacker, defender := look.Figure(s.L, start.Turn()), look.Figure(s.L, start.Turn().Other())
	outcome := "open"
	sentence, detail := s.task(attacker.Name, defender.Name)
	if n.Ply() > 0 {
		outcome, sentence, detail = "going", s.L.T("puzzle.go-on"), s.L.T("puzzle.replied", defender.Name, n.Move())
	}
	switch {
	case s.solved && s.mistake().Lost:
		outcome, sentence, detail = "right", s.L.T("puzzle.solved"), s.L.T("puzzle.held-out", n.Move(), defender.Name)
	case s.solved && s.isOwnDefence():
		outcome, sentence, detail = "right", s.L.T("puzzle.solved"), s.L.T("puzzle.held", n.Move(), defender.Name)
	case s.solved && s.puzzle.Kind == puzzle.Defence:
		outcome, sentence, detail = "right", s.L.T("puzzle.solved"), s.L.T("puzzle.defended", n.Move(), defender.Name)
	case s.solved:
		deed := coach.Describe(n.Before().State(), n.Move())
		outcome, sentence, detail = "right", s.L.T("puzzle.solved"), s.L.T("coach.deed", n.Move(), advice.DrawReason(s.L, v, deed))
	case s.check.Running():
		outcome, detail = "checking", s.L.T("coach.checking")
	case s.wrong.WinIn > 0:
		outcome, sentence, detail = "wrong", s.L.T("puzzle.slower", s.wrong.Move()), s.L.T("puzzle.slower-why")
	case s.mayWin():
		outcome, sentence, detail = "wrong", s.L.T("puzzle.unproved", s.wrong.Move()), s.L.T("puzzle.unproved-why")
	case s.wrong.Line != nil:
		outcome, sentence, detail = "wrong", s.L.T("puzzle.wrong", s.wrong.Move()), s.drawRefutation(v, defender.Name)
	case s.hints > 0:
		detail = s.drawHint(v)
	}
	return ui.StatusCard(attacker.Swatch, sentence, detail).Class("steady").DataSet("outcome", outcome).DataSet("moves", n.Ply())
}

// drawRefutation shows how the other side meets the move that was refused, and returns the words for it.
func (s *Screen) drawRefutation(v *board.View, other string) string {
	shown, reason := advice.Preview(s.wrong, 2), coach.Refute(s.state(), s.wrong)
	if s.puzzle.Kind == puzzle.Defence { // the whole win is the lesson
		shown = s.wrong.Line
	}
	advice.DrawMoves(s.Visit, v, s.state(), shown)
	if !reason.Concrete() && len(shown) > 1 {
		return s.L.T("puzzle.answered", other, shown[1])
	}
	return advice.DrawReason(s.L, v, reason)
}

// task says what the puzzle asks of the side to move.
func (s *Screen) task(mover, other string) (sentence, detail string) {
	switch p := s.puzzle; {
	case s.isOwnDefence():
		return s.L.T("puzzle.task-own-defence", mover), s.L.T("puzzle.how-own-defence", s.mistake().Played)
	case s.atOnce:
		return s.L.T("puzzle.task", 1, mover), s.L.T("puzzle.how-own-win", s.mistake().Played)
	case isOwn(p.ID):
		return s.L.T("puzzle.task-own-win", mover), s.L.T("puzzle.how-own-win", s.mistake().Played)
	case p.Kind == puzzle.Defence:
		return s.L.T("puzzle.task-defence", mover), s.L.T("puzzle.how-defence", other)
	case p.Kind == puzzle.Threats:
		return s.L.T("puzzle.task-threats", p.Moves(), mover), s.L.T("puzzle.how-threats")
	case p.Moves() == 1:
		return s.L.T("puzzle.task", 1, mover), s.L.T("puzzle.how-one")
	}
	return s.L.T("puzzle.task", s.puzzle.Moves(), mover), s.L.T("puzzle.how")
}

func (s *Screen) buttons(now time.Time) app.UI {
	again := &ui.Button{
		Label: s.L.T("puzzle.restart"), Icon: ui.IconUndo, Action: "restart", Disabled: s.moves.Current().Ply() == 0,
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
			s.open(s.progress.next(chosenFilter(), s.puzzle, now))
		}},
	).Class("even", "tight")
}

// facts says what the puzzle is, and how the user has been doing.
func (s *Screen) facts(now time.Time) app.UI {
	p, name := s.puzzle, s.name(s.puzzle)
	switch {
	case s.day != "":
		name = s.L.T("puzzle.daily")
	case s.wasOwed && !isOwn(p.ID) && !s.missed && !s.counted:
		name = s.L.T("puzzle.returned", name)
	}
	facts := []string{name, s.L.T("rule." + p.Start.Rule().String())}
	if !isOwn(p.ID) {
		facts = append(facts, s.L.T("puzzle.difficulty-of", p.Difficulty, puzzle.Hardest))
	}
	solved, standing := s.progress.solved(puzzle.Collection()), s.progress.standing(now)
	return app.Div().DataSet("solved", solved).DataSet("difficulty", p.Difficulty).Body(
		app.P().Class("muted").Text(strings.Join(facts, " · ")),
		app.P().Class("puzzle-standing").Body(
			screen.Rank(s.L, standing),
			app.Span().Class("muted").Text(s.L.T("puzzle.solved-count", solved, len(puzzle.Collection()))),
		),
	)
}

func (s *Screen) links(now time.Time) app.UI {
	missed, day := s.progress.missed(now), iconDay
	if s.progress.solvedOn(puzzle.Daily(now).ID, now) {
		day = ui.IconCheck
	}
	study := saved.NewStudy(s.Game.Rules, s.moves.Tree()).Link(analysis.Path).With("back", routeOf(s.puzzle.ID).String())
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
