// Package learn is the illustrated introduction to Gomoku: a few small boards,
// each with one idea to find by clicking.
package learn

import (
	"cmp"
	"strconv"

	"sanqi/app/internal/page"
	"sanqi/app/internal/study"
	"sanqi/rules/gomoku"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/app/internal/ui/board"
	"sanqi/rules/coach"
	"sanqi/rules/game"
)

// Path is the path of the screen. Its "step" is a lesson's number, from 1.
const Path = "/gomoku/" + name

const (
	name    = "learn"
	puzzles = "puzzles" // the screen that it leads to
)

// Entry returns the screen, for the game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: name, Title: "learn.title", Under: puzzles, Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// Screen shows the lesson that its address names.
type Screen struct {
	app.Compo
	page.Visit

	picked   game.Point
	pickedIn *lesson // nil before the first pick
}

func stepRoute(step int) nav.Route { return nav.To(Path).With("step", strconv.Itoa(step)) }

// reached is the step that was last shown. An address that names none opens it.
const reached store.Setting = "introduction.step"

// stepAt returns the step that an address leads to.
func stepAt(r nav.Route) int {
	step, _ := strconv.Atoi(cmp.Or(r.Get("step"), reached.Get()))
	return min(max(step, 1), len(lessons))
}

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) { s.OnUpdate(ctx) }

// OnUpdate remembers the step, and names it in the address for a link to carry.
func (s *Screen) OnUpdate(app.Context) {
	if r := nav.Current(); r.Path == Path {
		reached.Set(strconv.Itoa(stepAt(r)))
		if r.Get("step") == "" {
			nav.Replace(stepRoute(stepAt(r)))
		}
	}
}

// Render implements app.Composer.
func (s *Screen) Render() app.UI {
	step := stepAt(s.Route)
	l := &lessons[step-1]
	if s.pickedIn != l {
		s.pickedIn = nil
	}
	pick := func(_ app.Context, p game.Point) { s.picked, s.pickedIn = p, l }
	view, outcome, words := s.scene(l)
	onward := &ui.Button{Label: s.L.T("learn.next"), Icon: ui.IconArrow, Action: "next", Primary: outcome == "right", OnClick: func(app.Context) {
		nav.Replace(stepRoute(step + 1))
		ui.ScrollToTop()
	}}
	if step == len(lessons) {
		onward.Label, onward.OnClick = s.L.T("learn.practise"), func(app.Context) { nav.Go(nav.To(s.Game.Path(puzzles))) }
	}
	return ui.Stage(
		&board.Board{L: s.L, View: view, Placing: gomoku.StoneOf(l.turn).String(), OnPick: pick},
		app.H2().Text(s.L.T("lesson-title."+l.name)),
		app.P().Text(s.L.T("lesson-idea."+l.name)),
		ui.StatusCard(look.Figure(s.L, l.turn).Swatch, words[0], words[1]).DataSet("outcome", outcome),
		ui.Row(
			&ui.Button{Label: s.L.T("learn.show"), Icon: ui.IconHint, Action: "answer", Disabled: outcome == "right", OnClick: func(ctx app.Context) { pick(ctx, l.answers()[0]) }},
			onward,
		).Class("even onward"),
		s.steps(step),
	).Class("lesson")
}

// scene draws a lesson and the point that was picked, and gives the card's two lines.
func (s *Screen) scene(l *lesson) (v board.View, outcome string, words [2]string) {
	state, task := l.state(), s.L.T("lesson-task."+l.name)
	tried := study.New(s.Game.Rules, state)
	b := state.Board()
	v = look.Board(s.L, &b) // look.Position would give the forbidden point away
	if s.pickedIn == nil {
		drawn := look.Board(s.L, &b)
		look.DrawThreats(s.L, &drawn, state)
		v.Strokes = drawn.Strokes // the rows, but not the points that answer them
		return v, "open", [2]string{task, ""}
	}
	move := s.picked.String()
	var deed string
	switch err := tried.Play(move); {
	case l.deeds == nil && l.answeredBy(s.picked):
		v = look.Position(s.L, tried.Start()).View
		deed = look.DrawFoul(s.L, &v, state, s.picked)
	case err != nil:
		deed = s.L.Explain(err)
	case l.answeredBy(s.picked):
		v = look.Position(s.L, tried.Current()).View
		deed = s.L.T("coach.deed", move, advice.DrawReason(s.L, &v, coach.Describe(state, move)))
	default:
		advice.DrawMoves(s.Visit, &v, state, []string{move})
		deed = s.L.T("coach.deed", move, advice.DrawReason(s.L, &v, coach.Describe(state, move)))
	}
	if l.answeredBy(s.picked) {
		return v, "right", [2]string{s.L.T("review.right"), s.L.T("coach.sentences", deed, s.L.T("lesson-moral."+l.name))}
	}
	return v, "wrong", [2]string{task, s.L.T("learn.not-yet", deed)}
}

func (s *Screen) steps(current int) app.UI {
	var chips []app.UI
	for i, l := range lessons {
		number := strconv.Itoa(i + 1)
		chips = append(chips, &ui.Choice{
			Hook: "step", Value: number, Class: "chip", Label: number, Spoken: number + ". " + s.L.T("lesson-title."+l.name), Chosen: i+1 == current,
			OnChoose: func(app.Context) {
				nav.Replace(stepRoute(i + 1))
				ui.ScrollToTop()
			},
		})
	}
	return ui.Group(s.L.T("learn.title"), chips...).Class("chips")
}
