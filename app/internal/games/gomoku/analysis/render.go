package analysis

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/games/gomoku/records"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/movelist"
	"sanqi/app/internal/ui"
	"sanqi/rules/gomoku"
)

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	b, foul := s.c.touch.Draw(s.L, s.c.study.Current())
	if s.c.study.CanAdd() {
		b.OnPick = s.pick
	}
	s.useTool(b)
	s.drawSearch(&b.View)
	s.drawNext(&b.View)
	now := s.c.study.Current()
	task := look.Task(s.L, now)
	return ui.Stage(
		b,
		&movelist.Steps{L: s.L, Branch: s.branch, OnShow: s.show},
		ui.When(s.c.tool != "", s.toolBar),
		ui.When(s.c.study.IsTrial(), s.trialNotice),
		ui.When(task != "", func() app.UI { return ui.Notice(ui.Info, task) }),
		screen.ChoiceButtons(s.L, look.Choices(s.L, s.c.state()), s.c.search.bestMove(), func(move string) { s.c.Play(move) }),
		ui.When(foul != "", func() app.UI { return ui.Notice(ui.Error, foul) }),
		ui.Problem(s.L, s.c.problem),
		movelist.Comment(s.L, s.Game, now),
		s.status(),
		ui.When(s.c.search.asks != defences && (s.c.search.busy || len(s.c.search.Values) > 0), s.lines),
		ui.When(s.c.line != nil, s.lineSteps),
		s.engineRow(),
		ui.When(!now.Result().Over && s.c.state().IsFree(), s.questions),
		ui.When(s.c.study.Start().Size() > s.c.study.End().Ply(), s.tree),
		screen.RecordFacts(s.Visit, s.c.study.Game()),
		look.OpeningLine(s.L, now),
		&movelist.List{L: s.L, Game: s.Game, Branch: s.branch, OnShow: s.show, NoSteps: true, NoComment: true},
		s.editButtons(),
		s.notices(),
		ui.Still(fmt.Sprint(s.L, s.c.back, s.c.study.Game().Route(Path), s.c.state().Rule(), b.View.Cols, s.c.study.Start().Size() == 0, s.c.CanPass()), s.footer),
		ui.When(s.c.writing, s.commentDialog),
		ui.When(s.c.labelling != nil, s.labelDialog),
		ui.When(s.c.finder.open, s.findDialog),
	).Class("analysis")
}

// footer holds the controls that a step does not change.
func (s *Screen) footer() app.UI {
	return ui.Slot(s.tools(), s.effortFold(), ui.Fold("more", s.L.T("play.more"), s.more()...), ui.Link(s.c.back.String(), ui.IconLeft, s.L.T("coach.back"), "leave"))
}

func (s *Screen) tools() app.UI {
	b := s.c.state().Board()
	return app.Div().Class("tools tiles").Body(
		s.toolButton(settingUp, iconStones),
		&ui.Button{Label: s.L.T("analysis.pass"), Icon: iconPass, Action: "pass", Disabled: !s.c.CanPass(), OnClick: s.pass},
		s.findButton(),
		s.toolButton(marking, iconTriangle),
		s.toolButton(turning, iconTurn),
		s.toolButton(leaving, iconLeaveOut),
		&ui.Button{Label: s.L.T("analysis.empty"), Icon: ui.IconBoard, Action: "empty-board", OnClick: func(app.Context) { s.emptyBoard(b.Size()) }},
		&records.Import{L: s.L, Game: s.Game, Open: s.open},
		screen.PictureLink(s.L, s.Game, Path),
	)
}

func (s *Screen) notices() app.UI {
	g := s.c.study.Game()
	return ui.Slot(
		screen.StatedResult(s.Visit, g, s.c.study.Current()),
		ui.When(g.Copied(), func() app.UI { return ui.Notice(ui.Info, s.L.T("play.copied")) }),
		ui.When(s.c.study.IsCopy() && g.ID() != "", func() app.UI { return app.P().Class("muted").Text(s.L.T("analysis.copied")) }),
	)
}

func (s *Screen) more() []app.UI {
	b := s.c.state().Board()
	return []app.UI{
		ui.When(s.c.study.Start().Size() == 0 && b == gomoku.NewBoard(b.Size()), func() app.UI { return look.SizeSelect(s.L, "size", b.Size(), s.emptyBoard) }),
		look.RuleChoice(s.L, s.c.state().Rule(), s.c.SetRule),
		screen.MoveEntry(s.L, s.c.Type),
		app.Div().Class("tools").Body(
			&records.Export{L: s.L, Game: s.Game, Saved: func() *saved.Game { return s.c.study.Game() }},
			screen.CopyLinkButton(s.L, s.c.study.Game(), Path),
			screen.ReviewLink(s.Game, s.c.study.Game(), s.L.T("review.title"), "review"),
		),
	}
}

func (s *Screen) branch() movelist.Branch { return s.c.study }
