// Package analysis is the screen on which the engine studies a Gomoku position
// while the user tries moves, and keeps them as variations with comments.
package analysis

import (
	"errors"
	"strconv"
	"strings"

	"sanqi/app/internal/page"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/study"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/screen/setup"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// Path is the path of the screen. It takes the parameters of the play screen,
// or a position as "p" with any "rule". A "ply" is the move to start at, and a
// "back" the address to return to.
const Path = "/gomoku/analysis"

// Entry returns the screen, for the game's list of screens.
func Entry() page.Entry {
	return page.Entry{
		Name: page.Analysis, Title: "analysis.title", Opens: []string{".sgf", ".psq", ".lib", ".sav", ".txt"},
		Build: func(v page.Visit) app.UI { return &Screen{Visit: v} },
	}
}

// Screen is the analysis board.
type Screen struct {
	app.Compo
	page.Visit

	ctx       app.Context
	study     *study.Analysis
	address   nav.Follower
	back      nav.Route
	problem   error // what was wrong with the address, the file or the last move
	search    search
	line      *advice.Line // the engine's line that is on the board, if any
	touch     look.Touch
	writing   bool // the comment's dialog is open
	listeners platform.Listeners

	tool       tool        // "" unless one is open
	pen        string      // that of the tool for marking
	labelling  *game.Point // the point whose label is being written, or nil
	finder     finder
	badSeconds bool // what has been typed for the engine's time is no time
}

// OnInit implements app.Initializer.
func (s *Screen) OnInit() {
	s.address = nav.Follow(s.Route)
	s.load()
}

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.listeners.Keep(store.Watch(func() { ctx.Dispatch(s.followStorage) }))
	s.boardChanged()
}

// OnUpdate follows Back, and links to other games.
func (s *Screen) OnUpdate(app.Context) {
	if s.address.Changed() {
		s.load()
		s.boardChanged()
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.search.stop()
	s.listeners.Stop()
}

// followStorage follows other tabs, and what has become of the last save.
func (s *Screen) followStorage(app.Context) {
	if s.study.CatchUp() {
		s.writing, s.labelling = false, nil // the text would go to another move, or over the other tab's
		s.finder = finder{}
		s.boardChanged()
	}
	if s.study.Game().ID() != "" {
		s.address.Replace(s.route())
	}
}

// load opens what the address names, or failing that an empty board.
func (s *Screen) load() {
	var opened *saved.Game
	route, rules := s.address.Route(), s.Game.Rules
	s.back, s.writing, s.problem = nav.To(s.Game.Path(page.Play)), false, nil
	if position := strings.TrimSpace(route.Get("p")); position != "" {
		s.back = setup.Route(s.Game, position)
		if start, err := rules.ReadStart(route.Get("rule"), position); err != nil {
			s.problem = saved.BrokenLink(err)
		} else {
			opened = saved.NewStudy(rules, game.NewTree(start))
		}
	} else {
		opened, s.problem = saved.FromRoute(rules, route)
		if opened != nil {
			s.back = opened.Route(s.back.Path)
		}
	}
	if back := route.Get("back"); back != "" {
		s.back = nav.Parse(back)
	}
	if opened == nil {
		empty, _ := rules.ReadStart("", "")
		opened = saved.NewStudy(rules, game.NewTree(empty))
	}
	ply, err := strconv.Atoi(route.Get("ply"))
	if err != nil {
		ply = -1
	}
	s.begin(opened, ply)
}

func (s *Screen) begin(g *saved.Game, ply int) {
	s.tool, s.labelling, s.finder = "", nil, finder{}
	s.study, _ = study.Open(g, ply, s.L.T("analysis.title")) // Gomoku has no secrets
}

func (s *Screen) state() gomoku.State { return look.State(s.study.Current()) }

// boardChanged follows every change of the move on the board.
func (s *Screen) boardChanged() {
	s.touch, s.search.asks, s.search.leftOut = look.Touch{}, bestMoves, nil
	s.think()
}

func (s *Screen) route() nav.Route { return s.study.Game().Route(Path).With("back", s.back.String()) }

// edited follows every edit, of which the first stores the game.
func (s *Screen) edited() {
	s.problem, s.finder = nil, finder{query: s.finder.query}
	s.address.Replace(s.route())
}

// open shows a game that was imported.
func (s *Screen) open(opened *saved.Game, warning error) {
	opened.Keep()
	s.begin(opened, -1)
	s.problem = warning
	s.address.Go(s.route())
	ui.ScrollToTop()
	s.boardChanged()
}

// play makes a move, and reports whether it was legal.
func (s *Screen) play(move string) bool { return s.advance(func() error { return s.study.Play(move) }) }

// addLine adds moves, up to the first that is illegal.
func (s *Screen) addLine(moves []string) { s.advance(func() error { return s.study.Add(moves...) }) }

func (s *Screen) advance(makeMoves func() error) (legal bool) {
	from := s.study.Current()
	err := makeMoves()
	if s.study.Current() != from {
		s.edited()
		s.boardChanged()
	}
	s.problem = err
	return err == nil
}

// pick only steps to a move that the game has, which may be a book's forbidden one. It
// leaves a point that cannot be played to Render, which draws the reason.
func (s *Screen) pick(_ app.Context, p game.Point) {
	for _, next := range s.study.Current().Next() {
		if next.Move() == look.MoveAt(s.state(), p) {
			s.show(next)
			return
		}
	}
	if move := s.touch.Pick(s.study.Current(), p); move != "" {
		s.play(move)
	}
}

// playTyped plays the moves of a text, and reports whether all were legal.
func (s *Screen) playTyped(text string) bool {
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if !s.play(look.Typed(s.state(), word)) {
			return false
		}
	}
	return true
}

// emptyBoard leaves the game for an empty board of some size, under the same rule.
func (s *Screen) emptyBoard(size int) {
	nav.Go(nav.To(Path).With("rule", s.state().Rule().String()).With("start", strconv.Itoa(size)))
	ui.ScrollToTop()
}

func (s *Screen) show(at game.Position) {
	s.study.Show(at)
	s.problem = nil
	s.boardChanged()
	ui.DrawNow(s.ctx)
}

// setRule opens the same moves under another rule, as a game of its own, unless
// that makes one of them illegal.
func (s *Screen) setRule(rule gomoku.Rule) {
	old := look.State(s.study.Start())
	if rule == old.Rule() {
		return
	}
	start, err := gomoku.NewState(old.Board(), old.Turn(), rule)
	if old.Opening() > gomoku.Centre { // whose choices are among the moves
		b := old.Board()
		start = gomoku.NewGame(b.Size(), rule, old.Opening())
	}
	if err == nil {
		err = s.study.ChangeStart(start)
	}
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		s.problem = d.At(0, 0) // its column is in a text that the user never saw
		return
	}
	s.edited()
	s.boardChanged()
}
