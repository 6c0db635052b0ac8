package analysis

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/engine"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// engineOff is remembered by those who would rather think for themselves.
const engineOff store.Setting = "hide.engine"

// A question is what the engine is asked about the position on the board.
type question uint8

const (
	bestMoves question = iota
	threat             // the other side's best moves, if it had a free one
	defences
)

// search is what the engine is doing, and what it has found.
type search struct {
	asks    question
	leftOut []game.Point
	busy    bool // it is thinking, or about to
	job     *engine.Job
	start   *time.Timer
	of      gomoku.State // the position that it was given
	job.Findings
	defences job.Defences
}

// stop ends the search, or keeps it from starting.
func (st *search) stop() {
	st.job.Stop()
	if st.start != nil {
		st.start.Stop()
	}
}

// pause is how long the engine waits before it starts. Starting a worker would hold up
// the drawing of a step, and one who steps on at once has no use for it.
const pause = 150 * time.Millisecond

// think drops what the engine was doing and sets it to the position on the board.
func (s *Screen) think() {
	s.search.stop()
	s.line, s.search = nil, search{asks: s.search.asks, leftOut: s.search.leftOut, of: s.state().Free()}
	if s.study.Current().Result().Over || engineOff.On() && s.search.asks == bestMoves {
		return
	}
	if s.search.asks == threat {
		of := s.search.of
		s.search.of, _ = gomoku.NewState(of.Board(), of.Turn().Other(), of.Rule()) // the same stones were accepted before
	}
	var start *time.Timer
	start = ui.After(s.ctx, pause, func(app.Context) {
		switch {
		case s.search.start != start: // another position has come since it fired
		case s.search.asks == defences:
			s.seekDefences()
		default:
			s.seekLines()
		}
	})
	s.search.busy, s.search.start = true, start
}

func (s *Screen) seekLines() {
	var leftOut []string
	for _, p := range s.search.leftOut {
		leftOut = append(leftOut, p.String())
	}
	request := s.Game.CoachRequest(job.Analyse, s.search.of, leftOut...)
	request.Level, request.Budget = lineCount(), thinkingTime()
	s.search.job = engine.Ask(s.ctx, request, func(_ app.Context, reply job.Reply) {
		var err error
		s.search.Findings, err = job.ParseFindings(reply)
		if err != nil {
			s.problem = diag.New("coach.failed", err)
		}
		s.search.busy = reply.Stage == job.Progress
	})
}
