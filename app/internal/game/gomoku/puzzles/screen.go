// Package puzzles is the screen on which wins by continuous fours are practised,
// and the progress that it keeps.
package puzzles

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/store"
	"sanqi/rules/coach"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/puzzle"
)

// Path is the path of the screen. Its "id" is a puzzle's, or "daily".
const Path = "/gomoku/puzzles"

const (
	chosenGrade store.Setting = "filter.grade"
	chosenSort  store.Setting = "filter.sort"
)

// sorts lists what chosenSort may hold.
var sorts = []string{"", "freestyle", "renju", traps}

func chosen() (f filter) {
	if n, _ := strconv.Atoi(chosenGrade.Get()); n > 0 && n <= topGrade {
		f.grade = n
	}
	if slices.Contains(sorts, chosenSort.Get()) {
		f.sort = chosenSort.Get()
	}
	return f
}

// Screen shows one puzzle at a time.
type Screen struct {
	app.Compo
	L     i18n.Lang
	Route nav.Route

	ctx      app.Context
	shown    nav.Route
	progress progress
	puzzle   *puzzle.Puzzle
	missed   bool // since the puzzle was opened
	counted  bool // it has been solved since then
	problem  error

	attempt
	hint    hint
	touched *game.Point // the point last aimed at or picked in this position
	job     *engine.Job // the check of a move, while it runs
}

func routeOf(p *puzzle.Puzzle) nav.Route { return nav.To(Path).With("id", p.ID) }

// OnInit implements app.Initializer.
func (s *Screen) OnInit() { s.load(s.Route) }

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.ctx = ctx
	s.readdress()
}

// OnUpdate follows Back, and links to other puzzles.
func (s *Screen) OnUpdate(app.Context) {
	if route := nav.Current(); route != s.shown && route.Path == Path {
		s.load(route)
		s.readdress()
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() { s.job.Stop() }

// readdress names the puzzle in the address, so that a reload keeps it.
func (s *Screen) readdress() {
	if s.shown.Get("id") == "" && nav.Current().Path == Path {
		s.shown = routeOf(s.puzzle)
		nav.Replace(s.shown)
	}
}

func (s *Screen) load(route nav.Route) {
	id, now := route.Get("id"), time.Now()
	s.shown, s.missed, s.counted = route, false, false
	s.progress, _ = loadProgress()
	i := slices.IndexFunc(puzzle.All(), func(p *puzzle.Puzzle) bool { return p.ID == id })
	switch {
	case i >= 0:
		s.puzzle = puzzle.All()[i]
	case id == "daily":
		s.puzzle = puzzle.Daily(now)
	default:
		s.puzzle = s.progress.next(chosen(), nil, now)
	}
	s.restart()
	if i < 0 && id != "" && id != "daily" {
		s.problem = diag.New("puzzle.unknown", id)
	}
}

func (s *Screen) restart() {
	s.job.Stop()
	s.attempt, s.hint, s.touched, s.job, s.problem = newAttempt(s.puzzle), hint{}, nil, nil, nil
}

// open goes to a puzzle. Back returns to the one before.
func (s *Screen) open(p *puzzle.Puzzle) {
	s.load(routeOf(p))
	nav.Go(s.shown)
}

// pick takes the known win on trust, and asks the engine about any other move.
func (s *Screen) pick(_ app.Context, p game.Point) {
	if s.solved {
		return
	}
	s.job.Stop()
	s.job, s.touched, s.wrong, s.problem = nil, &p, coach.Value{}, nil
	if _, forbidden := look.FoulAt(s.state(), p); forbidden {
		return // Render draws the reason
	}
	if _, s.problem = s.state().Play(p.String()); s.problem != nil {
		return
	}
	if p.String() == s.win.Move() {
		s.judge(s.win)
		return
	}
	s.job = engine.Ask(s.ctx, job.About(job.Try, s.state(), p.String()), func(_ app.Context, reply job.Reply) {
		s.job = nil
		if found, err := job.ParseFindings(reply); err != nil {
			s.problem = diag.New("coach.failed", err)
		} else {
			s.judge(found.Values[0])
		}
	})
}

func (s *Screen) judge(v coach.Value) {
	if !s.take(v) {
		if !s.unproved() {
			s.miss()
		}
		return
	}
	s.hint, s.touched = hint{}, nil
	if s.solved && !s.counted {
		result := solvedCleanly
		if s.missed {
			result = solvedAtLast
		}
		s.progress, s.counted = note(s.puzzle.ID, result, time.Now()), true
	}
}

// miss counts once, and not when a puzzle that was just solved is played with.
func (s *Screen) miss() {
	if !s.missed && !s.counted {
		s.progress, s.missed = note(s.puzzle.ID, missed, time.Now()), true
	}
}
