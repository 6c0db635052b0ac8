// Package puzzles is the screen on which wins by fours, wins by threats and defences
// are practised, and the progress that it keeps.
package puzzles

import (
	"time"

	"sanqi/app/internal/page"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/games/gomoku/look"
	"sanqi/app/internal/nav"
	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen/advice"
	"sanqi/app/internal/screen/cue"
	"sanqi/app/internal/ui"
	"sanqi/rules/coach"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/puzzle"
)

// Path is the path of the screen. Its "id" is a puzzle's, "daily", or firstDue.
const Path = "/gomoku/" + name

const name = "puzzles"

// firstDue stands for the missed puzzle that has been due longest.
const firstDue = "due"

// Entry returns the screen, for the game's list of screens.
func Entry() page.Entry {
	return page.Entry{Name: name, Title: "tab.puzzles", Build: func(v page.Visit) app.UI { return &Screen{Visit: v} }}
}

// Screen shows one puzzle at a time.
type Screen struct {
	app.Compo
	page.Visit

	address   nav.Follower
	problem   error
	listeners platform.Listeners
	hasGame   bool // the game that the puzzle is from is still stored

	session
	touch look.Touch
	cues  cue.Follower
	check advice.Search // of a move that is not the known answer
}

func routeOf(id string) nav.Route { return nav.To(Path).With("id", id) }

// OnInit implements app.Initializer.
func (s *Screen) OnInit() {
	s.address = nav.Follow(s.Route)
	s.load()
}

// OnMount implements app.Mounter.
func (s *Screen) OnMount(ctx app.Context) {
	s.check.Worker = engine.For(ctx)
	s.listeners.Keep(ui.WatchStore(ctx, s.followStore))
	s.nameInAddress()
}

// OnUpdate follows Back, and links to other puzzles.
func (s *Screen) OnUpdate(app.Context) {
	if s.address.Changed() {
		s.load()
		s.nameInAddress()
		ui.ScrollToTop()
	}
}

// OnDismount implements app.Dismounter.
func (s *Screen) OnDismount() {
	s.check.Stop()
	s.listeners.Stop()
}

// followStore takes in what another tab has stored.
func (s *Screen) followStore() {
	all, _ := loadProgress()
	s.progress.merge(all)
	s.hasGame = saved.Has(s.mistake().Game)
}

// nameInAddress names the puzzle in the address, so that a reload keeps it. That of
// the daily puzzle has it as a note, so that it stays a link to each day's.
func (s *Screen) nameInAddress() {
	switch s.address.Route().Get("id") {
	case "", firstDue:
		s.address.Replace(routeOf(s.puzzle.ID))
	case "daily":
		nav.SetNote(s.puzzle.ID)
	}
}

func (s *Screen) load() { s.begin(loadSession()) }

// begin shows the puzzle that the address names. One that names none leads to
// the puzzle that was left unfinished, or else to the next.
func (s *Screen) begin(kept keptSession) {
	s.stopChecking()
	id, now := s.address.Route().Get("id"), time.Now()
	all, _ := loadProgress()
	p := all.byID(id)
	switch {
	case id == "daily" && nav.Note() == kept.ID && kept.Day != "" && !kept.Counted:
		p = all.byID(kept.ID) // midnight may have passed
	case id == "daily":
		p = puzzle.Daily(now)
	case id == firstDue:
		p = all.next(filter{}, nil, now)
	case id == "" && kept.unfinished():
		p = all.byID(kept.ID)
	case id != "" && p == nil:
		s.problem = diag.New("puzzle.unknown", id)
	}
	if p == nil {
		p = all.next(chosenFilter(), nil, now)
	}
	s.session = openSession(p, all, kept, now)
	s.hasGame = saved.Has(s.mistake().Game)
}

func (s *Screen) stopChecking() {
	s.check.Stop()
	s.problem = nil
}

// open goes to a puzzle, and starts it afresh if it is the one that was just solved.
func (s *Screen) open(p *puzzle.Puzzle) {
	s.address.Replace(routeOf(p.ID))
	if s.counted {
		s.begin(keptSession{})
	} else {
		s.load()
	}
}

// pick takes the known answer on trust, and asks the engine about any other move.
func (s *Screen) pick(_ app.Context, p game.Point) {
	if s.solved {
		return
	}
	s.stopChecking()
	s.wrong = coach.Value{}
	if s.touch.Pick(s.moves.Current(), p) == "" {
		return // Render draws the reason
	}
	_, s.problem = s.state().Play(p.String())
	if s.problem != nil {
		return
	}
	if p.String() == s.win.Move() {
		s.judge(s.win, time.Now())
		return
	}
	task := job.Attack
	switch {
	case s.isOwnDefence() && p.String() == s.mistake().Played:
		s.judge(s.mistake().loss(), time.Now())
		return
	case s.isOwnDefence():
		task = job.Try
	case s.puzzle.Kind == puzzle.Defence:
		task = job.Refute
	}
	advice.Ask(&s.check, s.Game.CoachRequest(task, s.state(), p.String()), job.ParseFindings, func(found job.Findings, err error) {
		s.problem = err
		if err == nil {
			s.judge(found.Values[0], time.Now())
		}
	})
}
