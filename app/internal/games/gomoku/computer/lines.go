package computer

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/engine/task"
	"sanqi/rules/coach"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/engine"
)

// The first lines are found before any helper has started.
var firstLook = engine.Limits{Depth: 4, Nodes: 20_000}

const (
	// roundsAfterProof may find a quicker win or a longer defence, once every line is decided.
	roundsAfterProof = 3
	// mostFall is how far the best line may fall below the score that the other moves failed to beat.
	mostFall = 40
	// fewestHelpers search the lines even on two cores, since the lines take unequal times.
	fewestHelpers = 4
)

// The solver of threats goes first. While it has no answer it gets further turns, each as long as
// the search has been so far.
const (
	firstSolverNodes = 1 << 17
	solverGrowth     = 4
	mostSolverNodes  = 1 << 23
)

// A line is one of the best moves so far. It stays with one helper, whose hash table knows it.
type line struct {
	value  coach.Value
	score  int
	helper int
}

// A lineSearch deepens in rounds. Each searches every line by itself, and beside them challenges
// the worst line with all the other moves. One that beats it takes its place.
type lineSearch struct {
	*analysis
	lines []line // best first, between the searches
	depth int    // of the round
	nodes int
	spent [mostLines + 1]int // the nodes of each helper's latest search

	waiting    int     // searches of the round
	isLate     bool    // one of them ran out of time
	floor      int     // the score that the other moves were to beat
	challenger outcome // the best that did
	proofs     int     // the rounds since every line was decided

	solved      coach.Value // the solvers' win
	solverNodes int         // their next turn, or 0 while they work and once they have their answer

	found    job.Findings // by the last whole round
	throttle task.Throttle
}

func (a *analysis) bestLines() (string, error) {
	s := &lineSearch{analysis: a, solverNodes: firstSolverNodes}
	first := firstLook
	first.Depth = min(first.Depth, a.mostDepth)
	for i, r := range oracleEngine().Analyse(engine.PositionOf(a.state), engine.Query{Limits: first, Moves: a.count, Without: a.leftOut}) {
		s.lines = append(s.lines, line{value: finish(a.state, valueOf(r)), score: r.Score, helper: i % s.helpers()})
		s.depth, s.nodes = r.Depth, int(r.Nodes)
	}
	s.keepRound()
	if len(s.lines) > 0 && s.lines[0].value.WinIn != 1 {
		s.solve()
		s.beginRound()
	}
	err := a.Crew.Wait()
	return s.findings(), err
}

func (s *lineSearch) helpers() int { return min(s.count+1, max(s.Crew.Cores, fewestHelpers)) }

func (s *lineSearch) worst() *line { return &s.lines[len(s.lines)-1] }

func (s *lineSearch) beginRound() {
	if !s.hasTime() || s.proofs > roundsAfterProof || s.depth == s.mostDepth {
		return
	}
	if s.solverNodes > 0 && s.solverNodes <= min(s.nodes, mostSolverNodes) {
		s.solve()
	}
	s.depth++
	for i := range s.lines {
		l := &s.lines[i]
		s.give(l.helper, s.roundPart(deepenPart, l.value.Move(), l.score), func(found outcome) {
			if found.value.WinIn == 0 || found.score != l.score { // or else its line is finished already
				l.value, l.score = found.value, found.score
			}
		})
	}
	s.challenge()
}

func (s *lineSearch) challenge() {
	moves := game.PointNames(s.leftOut)
	for _, l := range s.lines {
		moves = append(moves, l.value.Move())
	}
	s.floor = s.worst().score
	s.give(s.count%s.helpers(), s.roundPart(challengePart, strings.Join(moves, " "), s.floor), func(found outcome) { s.challenger = found })
}

func (s *lineSearch) roundPart(kind job.Task, moves string, score int) job.Request {
	engines := 1
	if s.Crew.Cores > 1 {
		engines = s.helpers()
	}
	return s.part(kind, moves, score, s.depth, engines)
}

// give has a helper do one search of the round.
func (s *lineSearch) give(helper int, r job.Request, use func(outcome)) {
	s.waiting++
	var counted int
	count := func(nodes int) { s.nodes, counted = s.nodes+nodes-counted, nodes }
	s.Crew.Give(task.Part{
		Request: r, Helper: helper, Cost: s.spent[helper],
		OnProgress: func(text string) {
			nodes, _ := strconv.Atoi(text)
			count(nodes)
			s.reportNowAndThen()
		},
		OnDone: func(answer string) error {
			found, err := parseOutcome(answer)
			count(found.nodes)
			s.spent[helper] = found.nodes
			use(found)
			s.waiting, s.isLate = s.waiting-1, s.isLate || found.depth == 0
			if s.waiting == 0 && !s.isLate {
				s.settleRound()
			}
			return err
		},
	})
}

// settleRound takes in any challenger, and ends the round. The lines may have fallen below the floor, which came from
// the round before. The next round makes up for that, unless the best line has, or one is found to lose.
func (s *lineSearch) settleRound() {
	byScore := func(l, m line) int { return m.score - l.score }
	slices.SortStableFunc(s.lines, byScore)
	worst, c := s.worst(), s.challenger
	if c.value.Move() != "" && c.score > worst.score {
		worst.value, worst.score = c.value, c.score
		slices.SortStableFunc(s.lines, byScore)
	}
	if worst.value.WinIn < 0 && worst.score < s.floor || s.lines[0].score < s.floor-mostFall {
		s.challenge()
		return
	}
	s.keepRound()
	s.beginRound()
}

// keepRound reports the lines as they stand.
func (s *lineSearch) keepRound() {
	s.found = job.Findings{Reached: s.depth}
	s.proofs++
	for _, l := range s.lines {
		s.found.Values = append(s.found.Values, l.value)
		if l.value.WinIn == 0 {
			s.proofs = 0
		}
	}
	s.report()
}

// solve gives the solvers their next turn, with a helper of their own.
func (s *lineSearch) solve() {
	nodes := s.solverNodes
	s.solverNodes = 0
	s.Crew.Give(task.Part{Request: s.part(solvePart, "", nodes), Helper: s.helpers(), Cost: nodes, OnProgress: func(string) { s.reportNowAndThen() }, OnDone: func(answer string) error {
		if answer == unknown {
			s.solverNodes = solverGrowth * nodes
			return nil
		}
		win, err := parseOnlyValue(answer)
		if win.WinIn > 0 {
			s.solved = win
			s.report()
		}
		return err
	}})
}

func (s *lineSearch) report() { s.Progress(s.findings()) }

// reportNowAndThen does so once a second, since a round can take minutes.
func (s *lineSearch) reportNowAndThen() {
	if s.throttle.Allows(time.Second) {
		s.report()
	}
}

func (s *lineSearch) findings() string {
	var solved []coach.Value
	if s.solved.Line != nil {
		solved = append(solved, s.solved)
	}
	f := job.Findings{Reached: s.found.Reached, Values: s.best(append(solved, s.found.Values...))}
	if s.request.Level > 0 {
		f.Speed = int(float64(s.nodes) / max(time.Since(s.began), time.Millisecond).Seconds())
	}
	return f.String()
}
