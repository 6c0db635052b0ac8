package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/game/gomoku/records"
	"sanqi/app/internal/look"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/session"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

const (
	showThreats store.Setting = "show.threats"
	showNumbers store.Setting = "show.numbers"
)

// Gomoku returns the Table of Gomoku.
func Gomoku() Table { return &gomokuTable{} }

type gomokuTable struct {
	touched   game.Point // the point last aimed at or picked,
	touchedAt *game.Node // and the move at which that was
}

func (*gomokuTable) Levels(l i18n.Lang) (names []string) {
	for level := range engine.Levels {
		names = append(names, l.T("gomoku-level."+strconv.Itoa(level+1)))
	}
	return names
}

func (*gomokuTable) Request(s *session.Session, level int) job.Request {
	state := s.Node().State().(gomoku.State)
	return job.Request{Task: job.GomokuMove, Rule: state.Rule().String(), Level: level, Seed: s.MoveSeed(), Position: state.String()}
}

func (t *gomokuTable) Scene(l i18n.Lang, s *session.Session) Scene {
	state := s.Node().State().(gomoku.State)
	b := placingBoard(l, s)
	b.Aimed, b.OnAim = true, func(_ app.Context, p game.Point) { t.touched, t.touchedAt = p, s.Node() }
	if showNumbers.On() {
		look.Number(&b.View, s.Node())
	}
	var foul string
	if t.touchedAt == s.Node() {
		foul = look.Foul(l, &b.View, state, t.touched)
	}
	var key []app.UI
	if showThreats.On() && !s.Node().Resigned() {
		for _, line := range look.Threats(l, &b.View, state) {
			key = append(key, app.Li().Body(app.Raw(line.Sample), app.Span().Text(line.Text)))
		}
	}
	recorded := records.Outcome(l, s)
	return Scene{Board: b, Alert: foul, Key: ui.Slot(
		ui.When(recorded != "", func() app.UI { return ui.Notice(ui.Info, recorded) }),
		ui.When(key != nil, func() app.UI { return app.Ul().Class("threats").Body(key...) }),
	)}
}

// Pick leaves a forbidden point to Scene, which draws the reason.
func (t *gomokuTable) Pick(s *session.Session, p game.Point) string {
	t.touched, t.touchedAt = p, s.Node()
	if _, forbidden := look.FoulAt(s.Node().State().(gomoku.State), p); forbidden {
		return ""
	}
	return p.String()
}

func (*gomokuTable) Switches(l i18n.Lang) []app.UI {
	return []app.UI{screen.SettingSwitch(showThreats, l.T("play.threats")), screen.SettingSwitch(showNumbers, l.T("play.numbers"))}
}

func (*gomokuTable) Tools(l i18n.Lang, s *session.Session, open Opener) []app.UI {
	return []app.UI{
		analysisLink(l, s),
		reviewLink(s, l.T("review.title"), "review-so-far"),
		pictureButton(l, s),
		&records.Import{L: l, Open: open},
		&records.Export{L: l, Session: func() *session.Session { return s }},
	}
}

func (*gomokuTable) Draft(last *session.Session, position string) (Draft, error) {
	d := &gomokuDraft{board: gomoku.NewBoard(session.UsualSize(gomoku.Freestyle))}
	if last != nil {
		state := last.Node().State().(gomoku.State)
		b := state.Board()
		d.rule, d.board = state.Rule(), gomoku.NewBoard(b.Size())
	}
	var err error
	if d.fromHere = position != ""; d.fromHere {
		d.board, d.turn, err = gomoku.ParsePosition(position)
	}
	return d, err
}

// gomokuDraft holds the rule, and the size or else who moves on a set-up board.
type gomokuDraft struct {
	rule     gomoku.Rule
	board    gomoku.Board
	turn     game.Side
	fromHere bool
}

func (d *gomokuDraft) Fields(l i18n.Lang) []app.UI {
	var rules []app.UI
	for rule := range gomoku.Renju + 1 {
		rules = append(rules, &ui.Choice{
			Hook: "rule", Value: rule.String(), Label: l.T("rule." + rule.String()),
			Chosen: d.rule == rule, OnChoose: func(app.Context) { d.setRule(rule) },
		})
	}
	start := records.SizeSelect(l, "size", d.board.Size(), func(size int) { d.board = gomoku.NewBoard(size) })
	if d.fromHere {
		start = sideChoice(l, l.T("play.side-to-move"), "turn", gomoku.State{}, d.turn, func(side game.Side) { d.turn = side })
	}
	return []app.UI{
		ui.When(d.fromHere, func() app.UI { return app.P().Text(l.T("play.from-setup")) }),
		ui.Segments(l.T("play.rule"), rules...),
		app.P().Class("muted rule-note").Text(l.T("rule-note." + d.rule.String())),
		start,
	}
}

// setRule also takes the new rule's usual size, unless the user chose another.
func (d *gomokuDraft) setRule(rule gomoku.Rule) {
	if !d.fromHere && d.board.Size() == session.UsualSize(d.rule) {
		d.board = gomoku.NewBoard(session.UsualSize(rule))
	}
	d.rule = rule
}

func (d *gomokuDraft) Setup() session.Setup { return session.GomokuSetup(d.board, d.turn, d.rule) }
