package puzzles

import (
	"encoding/json"
	"time"

	"sanqi/app/internal/store"
	"sanqi/rules/coach"
	"sanqi/rules/gomoku/puzzle"
)

// A session is the time spent on one puzzle, over any number of attempts. It
// decides what counts as a miss and as a clean solution, and outlasts a reload.
type session struct {
	progress progress
	puzzle   *puzzle.Puzzle
	missed   bool   // since the puzzle was opened
	hinted   bool   // since then
	wasOwed  bool   // it was among the missed ones then
	counted  bool   // it has been solved since then
	day      string // the date on which it was opened as that day's puzzle, or ""

	attempt
	hints   int           // the step of the hint for the next move
	dropped []coach.Value // the moves that the last restart took away
}

const sessionDraft store.Draft = "puzzles.session"

// keptSession is the stored form of a session.
type keptSession struct {
	ID      string        `json:"id"`
	Missed  bool          `json:"missed"`
	Hinted  bool          `json:"hinted,omitempty"`
	Counted bool          `json:"counted"`
	Hints   int           `json:"hints"`
	Taken   []coach.Value `json:"taken"`
	Day     string        `json:"day,omitempty"`
}

func loadSession() (kept keptSession) {
	if json.Unmarshal([]byte(sessionDraft.Get()), &kept) != nil {
		return keptSession{}
	}
	return kept
}

// unfinished reports whether the puzzle was begun and not solved.
func (k keptSession) unfinished() bool {
	return !k.Counted && (k.Missed || k.Hinted || len(k.Taken) > 0)
}

// openSession begins a puzzle, or goes on with the kept session if that is of it and
// the puzzle has not come round again since it was solved, after a miss or as the day's.
func openSession(p *puzzle.Puzzle, all progress, kept keptSession, now time.Time) session {
	s := session{progress: all, puzzle: p, missed: all.justMissed(p.ID, now), wasOwed: all[p.ID].returns(), attempt: newAttempt(p)}
	isTodays := p == puzzle.Daily(now)
	cameRound := all.due(p.ID, now) || isTodays && !all.solvedOn(p.ID, now)
	if kept.ID == p.ID && (!kept.Counted || !cameRound) {
		s.missed, s.counted, s.hints, s.day = s.missed || kept.Missed, kept.Counted, min(kept.Hints, hintMove), kept.Day
		s.hinted = kept.Hinted
		s.retake(kept.Taken)
	}
	if isTodays {
		s.day = now.Format(time.DateOnly)
	}
	sessionDraft.StandIn(s.text())
	s.keep()
	return s
}

func (s *session) keep() { sessionDraft.Set(s.text()) }

// text returns the stored form of the session.
func (s *session) text() string {
	text, _ := json.Marshal(keptSession{s.puzzle.ID, s.missed, s.hinted, s.counted, s.hints, s.taken, s.day}) // all of it is plain data
	return string(text)
}

// restart takes the moves back. What was missed stays missed.
func (s *session) restart() {
	s.dropped, s.attempt, s.hints = s.taken, newAttempt(s.puzzle), 0
	s.keep()
}

func (s *session) undoRestart() {
	s.retake(s.dropped)
	s.dropped, s.hints = nil, 0
	s.keep()
}

// judge takes the value of the user's move.
func (s *session) judge(v coach.Value, now time.Time) {
	defer s.keep()
	if s.isOwnDefence() && s.mistake().isDefendedBy(s.puzzle.Start, v) {
		v = winBy(v.Move())
	}
	if !s.take(v) {
		if s.mayWin() {
			s.endFirstTry(void, now)
		} else {
			s.miss(now)
		}
		return
	}
	s.hints, s.dropped = 0, nil
	if s.solved && !s.counted {
		result := solvedCleanly
		if s.missed || s.hinted {
			result = solvedAtLast
		}
		s.counted = true
		s.progress = update(func(all progress) {
			all.add(s.puzzle.ID, result, now)
			all.addDay(s.puzzle.ID, s.day)
		})
	}
}

func (s *session) nextHint(now time.Time) {
	s.wrong = coach.Value{}
	s.hints = min(s.hints+1, hintMove)
	if s.hints == hintMove {
		s.miss(now)
	}
	s.hinted = true
	s.endFirstTry(failed, now)
	s.keep()
}

// endFirstTry stores at once that the puzzle cannot be passed any more, since the user may leave it and come back.
func (s *session) endFirstTry(result string, now time.Time) {
	if s.progress[s.puzzle.ID].First.Result == "" {
		s.progress = update(func(all progress) { all.noteFirstTry(s.puzzle.ID, result, now) })
	}
}

// mistake returns the zero value for a puzzle of the collection.
func (s *session) mistake() mistake { return s.progress[s.puzzle.ID].Mistake }

// isOwnDefence reports whether the puzzle is a defence from a game, which may have several answers.
func (s *session) isOwnDefence() bool { return s.mistake().Loss != "" }

// miss counts once, and not when a puzzle that was just solved is played with.
func (s *session) miss(now time.Time) {
	if !s.missed && !s.counted {
		s.progress, s.missed = storeOutcome(s.puzzle.ID, missed, now), true
	}
}
