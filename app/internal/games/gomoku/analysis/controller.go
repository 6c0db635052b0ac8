package analysis

import (
	"errors"
	"strconv"
	"strings"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/page"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/screen/setup"
	"sanqi/app/internal/study"
	"sanqi/app/internal/think"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A Controller is one visit to the analysis board, without the drawing. It opens
// the game that the address names, and keeps the address in step with it.
type Controller struct {
	game     *page.Game
	copyName func() string // for the copy of a played game that has no name
	study    *study.Analysis
	address  nav.Follower
	back     nav.Route
	problem  error // what was wrong with the address, the file or the last move
	touch    look.Touch

	timer      think.Timer // nil unless the screen is running
	request    advice.Search
	search     *search
	line       *advice.Line // the engine's line that is on the board, if any
	badSeconds bool         // what has been typed for the engine's time is no time

	tool      tool        // "" unless one is open
	pen       string      // that of the tool for marking
	brush     string      // and that of the tool for setting up
	labelling *game.Point // the point whose label is being written, or nil
	writing   bool        // the comment's dialog is open
	finder    finder
}

// NewController opens what an address names. Nothing else happens until Run.
func NewController(g *page.Game, route nav.Route, copyName func() string) *Controller {
	c := &Controller{game: g, copyName: copyName, address: nav.Follow(route)}
	c.load()
	return c
}

// Run lets the engine search, until Stop.
func (c *Controller) Run(worker job.Worker, timer think.Timer) {
	c.request.Worker, c.timer = worker, timer
	c.boardChanged()
}

// Stop ends any search, as the user leaves the screen.
func (c *Controller) Stop() {
	c.timer = nil
	c.request.Stop()
}

// FollowAddress follows Back, and links to other games.
func (c *Controller) FollowAddress() {
	if c.address.Changed() {
		c.load()
	}
}

// FollowStorage follows other tabs, and what has become of the last save.
func (c *Controller) FollowStorage() {
	if c.study.CatchUp() {
		c.closeDialogs()
		c.boardChanged()
	}
	if c.study.Game().ID() != "" {
		c.address.Replace(c.route())
	}
}

// load opens what the address names, or failing that an empty board.
func (c *Controller) load() {
	var opened *saved.Game
	route, rules := c.address.Route(), c.game.Rules
	c.back, c.problem = nav.To(c.game.Path(page.Play)), nil
	if position := strings.TrimSpace(route.Get("p")); position != "" {
		c.back = setup.Route(c.game, position)
		if start, err := rules.ReadStart(route.Get("rule"), position); err != nil {
			c.problem = saved.BrokenLink(err)
		} else {
			opened = saved.NewStudy(rules, game.NewTree(start))
		}
	} else {
		opened, c.problem = saved.FromRoute(rules, route)
		if opened != nil {
			c.back = opened.Route(c.back.Path)
		}
	}
	if back := route.Get("back"); back != "" {
		c.back = nav.Parse(back)
	}
	if opened == nil {
		empty, _ := rules.ReadStart("", "")
		opened = saved.NewStudy(rules, game.NewTree(empty))
	}
	ply, err := strconv.Atoi(route.Get("ply"))
	if err != nil {
		ply = -1
	}
	c.begin(opened, ply)
}

func (c *Controller) begin(g *saved.Game, ply int) {
	c.tool = ""
	c.closeDialogs()
	c.study, _ = study.Open(g, ply, c.copyName()) // Gomoku has no secrets
	c.boardChanged()
}

// closeDialogs comes with another tree, in which what is typed would go to the wrong move.
func (c *Controller) closeDialogs() { c.writing, c.labelling, c.finder = false, nil, finder{} }

func (c *Controller) state() gomoku.State { return look.State(c.study.Current()) }

// boardChanged follows every change of the move on the board.
func (c *Controller) boardChanged() {
	c.touch, c.search = look.Touch{}, &search{}
	c.finder.dropHits(func(at game.Position) bool { return !c.study.Has(at) }) // moves that are only tried go at a step
	c.restartSearch()
}

func (c *Controller) route() nav.Route {
	return c.study.Game().Route(Path).With("back", c.back.String())
}

// edited follows every edit, of which the first stores the game.
func (c *Controller) edited() {
	c.problem, c.finder = nil, finder{query: c.finder.query}
	c.address.Replace(c.route())
}

// Open shows a game that was imported.
func (c *Controller) Open(opened *saved.Game, warning error) {
	opened.Keep()
	c.begin(opened, -1)
	c.problem = warning
	c.address.Go(c.route())
}

// Play makes a move, and reports whether it was legal.
func (c *Controller) Play(move string) bool {
	return c.advance(func() error { return c.study.Play(move) })
}

// AddLine adds as much of the engine's line as is on the board.
func (c *Controller) AddLine() {
	if c.line != nil {
		c.advance(func() error { return c.study.Add(c.line.Shown()...) })
	}
}

func (c *Controller) advance(makeMoves func() error) (legal bool) {
	from := c.study.Current()
	err := makeMoves()
	if c.study.Current() != from {
		c.edited()
		c.boardChanged()
	}
	c.problem = err
	return err == nil
}

// Pick gives a point to the tool, or else plays there. It only steps to a move that the game has,
// which may be a book's forbidden one. It leaves a point that cannot be played to the screen, which draws the reason.
func (c *Controller) Pick(p game.Point) {
	if c.toolTakesPoints() {
		c.pickWithTool(p)
		return
	}
	for _, next := range c.study.Current().Next() {
		if next.Move() == look.MoveAt(c.state(), p) {
			c.Show(next)
			return
		}
	}
	if move := c.touch.Pick(c.study.Current(), p); move != "" {
		c.Play(move)
	}
}

// Type plays the moves of a text, and reports whether they were legal. If one is not, it plays
// none, so that the text can be corrected.
func (c *Controller) Type(text string) bool {
	moves, err := c.typedMoves(strings.ToLower(strings.TrimSpace(text)))
	if err != nil {
		c.problem = err
		return false
	}
	for _, move := range moves {
		if !c.Play(move) {
			return false
		}
	}
	return true
}

func (c *Controller) typedMoves(text string) (moves []string, err error) {
	state := c.state()
	move, rest := look.CutTyped(state, text)
	if move == "" && text != "" {
		return nil, diag.New("game.no-such-point", text)
	}
	for ; move != ""; move, rest = look.CutTyped(state, rest) {
		if err := game.CheckNew(state, move); err != nil {
			return nil, err
		}
		next, _ := state.Play(move)
		state, moves = next.(gomoku.State), append(moves, move)
	}
	return moves, nil
}

// EmptyBoard leaves the game for an empty board of some size, under the same rule.
func (c *Controller) EmptyBoard(size int) {
	nav.Go(nav.To(Path).With("rule", c.state().Rule().String()).With("start", strconv.Itoa(size)))
}

// Show steps to a position of the study.
func (c *Controller) Show(at game.Position) {
	c.study.Show(at)
	c.problem = nil
	c.boardChanged()
}

// SetRule opens the same moves under another rule, as a game of its own, unless
// that makes one of them illegal.
func (c *Controller) SetRule(rule gomoku.Rule) {
	old := look.State(c.study.Start())
	if rule == old.Rule() {
		return
	}
	start, err := gomoku.NewState(old.Board(), old.Turn(), rule)
	if old.Opening() > gomoku.Centre { // whose choices are among the moves
		b := old.Board()
		start = gomoku.NewGame(b.Size(), rule, old.Opening())
	}
	if err == nil {
		err = c.study.ChangeStart(start)
	}
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		c.problem = d.At(0, 0) // its column is in a text that the user never saw
		return
	}
	c.edited()
	c.boardChanged()
}
