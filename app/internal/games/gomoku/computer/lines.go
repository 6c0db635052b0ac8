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
	// ahead is how many rounds a line may be searched beyond the depth that all have reached.
	ahead = 2
	// roundsAfterProof may find a quicker win or a longer defence, once every line is decided.
	roundsAfterProof = 3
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
	value        coach.Value
	score, depth int
	helper       int
	busy         bool
}

// A lineSearch deepens each of the best lines by itself. Beside them it tries
// all the other moves against the worst line, and a move that beats it takes its place.
type lineSearch struct {
	*analysis
	lines  []*line // best first
	others line    // has only a depth and a helper
	nodes  int
	proofs int // the rounds since every line was decided

	solved      coach.Value // the solvers' win
	solverNodes int         // their next turn, or 0 while they work and once they have their answer

	reported      time.Time
	reportedDepth int
}

func (a *analysis) bestLines() (string, error) {
	s := &lineSearch{analysis: a, solverNodes: firstSolverNodes}
	first := firstLook
	first.Depth = min(first.Depth, a.mostDepth)
	for _, r := range oracleEngine().Analyse(engine.PositionOf(a.state), engine.Query{Limits: first, Moves: a.count, Without: a.leftOut}) {
		s.lines = append(s.lines, &line{value: finish(a.state, valueOf(r)), score: r.Score, depth: r.Depth, helper: s.nextHelper()})
		s.others.depth, s.nodes = r.Depth, int(r.Nodes)
	}
	if len(s.lines) == 0 || s.lines[0].value.WinIn == 1 {
		return s.findings(), nil
	}
	s.others.helper = s.nextHelper()
	s.report()
	s.solve()
	s.goOn()
	err := a.Crew.Wait()
	return s.findings(), err
}

func (s *lineSearch) helpers() int { return min(s.count+1, max(s.Crew.Cores, fewestHelpers)) }

func (s *lineSearch) nextHelper() int { return len(s.lines) % s.helpers() }

// reached returns the depth to which every move has been searched.
func (s *lineSearch) reached() int {
	depth := s.others.depth
	for _, l := range s.lines {
		depth = min(depth, l.depth)
	}
	return depth
}

func (s *lineSearch) worst() *line { return s.lines[len(s.lines)-1] }

// goOn gives out every search that is due.
func (s *lineSearch) goOn() {
	if !s.hasTime() || s.proofs > roundsAfterProof {
		return
	}
	if s.solverNodes > 0 && s.solverNodes <= min(s.nodes, mostSolverNodes) {
		s.solve()
	}
	isDue := func(l *line) bool { return !l.busy && l.depth < min(s.reached()+ahead, s.mostDepth) }
	for _, l := range s.lines {
		if isDue(l) {
			s.give(l, s.part(deepenPart, l.value.Move(), l.score, l.depth+1), func(found outcome) { s.deepened(l, found) })
		}
	}
	if isDue(&s.others) {
		moves := game.PointNames(s.leftOut)
		for _, l := range s.lines {
			moves = append(moves, l.value.Move())
		}
		s.give(&s.others, s.part(challengePart, strings.Join(moves, " "), s.worst().score, s.others.depth+1), s.challenged)
	}
}

// give has a line's helper search its next round, and hands use the outcome unless the time ran out.
func (s *lineSearch) give(l *line, r job.Request, use func(outcome)) {
	l.busy = true
	var counted int
	count := func(nodes int) { s.nodes, counted = s.nodes+nodes-counted, nodes }
	s.Crew.Give(task.Part{
		Request: r, Helper: l.helper,
		OnProgress: func(text string) {
			nodes, _ := strconv.Atoi(text)
			count(nodes)
			s.report()
		},
		OnDone: func(answer string) error {
			found, err := parseOutcome(answer)
			count(found.nodes)
			l.busy = false
			if found.depth > 0 {
				s.take(func() { use(found) })
			}
			return err
		},
	})
}

// take makes a change to the lines, and goes on from there.
func (s *lineSearch) take(change func()) {
	before := s.reached()
	change()
	slices.SortStableFunc(s.lines, func(l, m *line) int { return m.score - l.score })
	if slices.ContainsFunc(s.lines, func(l *line) bool { return l.value.WinIn == 0 }) {
		s.proofs = 0
	} else {
		s.proofs += s.reached() - before
	}
	s.report()
	s.goOn()
}

func (s *lineSearch) deepened(l *line, found outcome) {
	if found.value.WinIn == 0 || found.score != l.score { // or else its line is finished already
		l.value = found.value
	}
	l.score, l.depth = found.score, found.depth
}

// challenged takes the best of the other moves. If it becomes a line, the rest are tried again at the same depth.
func (s *lineSearch) challenged(found outcome) {
	if found.value.Move() == "" || found.score <= s.worst().score {
		s.others.depth = found.depth
		return
	}
	s.lines[len(s.lines)-1] = &line{value: found.value, score: found.score, depth: found.depth, helper: s.worst().helper}
}

// solve gives the solvers their next turn, with a helper of their own.
func (s *lineSearch) solve() {
	nodes := s.solverNodes
	s.solverNodes = 0
	s.Crew.Give(task.Part{Request: s.part(solvePart, "", nodes), Helper: s.helpers(), OnProgress: func(string) { s.report() }, OnDone: func(answer string) error {
		if answer == unknown {
			s.solverNodes = solverGrowth * nodes
			return nil
		}
		win, err := parseOnlyValue(answer)
		if win.WinIn > 0 {
			s.solved, s.reported = win, time.Time{}
			s.report()
		}
		return err
	}})
}

// report tells of each new depth, and otherwise of the search once a second.
func (s *lineSearch) report() {
	if s.reached() > s.reportedDepth || time.Since(s.reported) > time.Second {
		s.reported, s.reportedDepth = time.Now(), s.reached()
		s.Progress(s.findings())
	}
}

func (s *lineSearch) findings() string {
	var values []coach.Value
	if s.solved.Line != nil {
		values = append(values, s.solved)
	}
	for _, l := range s.lines {
		values = append(values, l.value)
	}
	f := job.Findings{Reached: s.reached(), Values: s.best(values)}
	if s.request.Level > 0 {
		f.Speed = int(float64(s.nodes) / max(time.Since(s.began), time.Millisecond).Seconds())
	}
	return f.String()
}
