package pbrain

import (
	"math"
	"strconv"
	"strings"
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// settings are what INFO has said.
type settings struct {
	turn, left    time.Duration // for a move, and for the rest of the game
	increment     time.Duration // that each move adds to the time left
	table         int64         // the most bytes for the hash table
	memory, nodes int64         // 0 for no limit
	depth         int           // 0 for no limit
	rule          gomoku.Rule
	unknownRule   error // set while the rule is one that the engine does not play

	detail     int64 // what to show of a running search: showMarks, showChances or both
	distinctly bool  // of fifth moves that are alike, YXNBEST gives only one
}

var defaults = settings{turn: 5 * time.Second, left: math.MaxInt32 * time.Millisecond, table: engine.DefaultHashBytes}

// The hash table may be asked to take up to 2 to this power kilobytes, which is 256 MB.
const mostHashPower = 18

// set ignores a key or value that it does not know, as the protocol asks.
func (s *settings) set(key, value string) {
	n, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return
	}
	n = max(n, 0)
	span := time.Duration(min(n, math.MaxInt32)) * time.Millisecond
	switch strings.ToLower(key) {
	case "timeout_turn":
		s.turn = span
	case "timeout_match":
		s.left = span
		if span == 0 {
			s.left = defaults.left
		}
	case "time_left":
		s.left = span
	case "time_increment":
		s.increment = span
	case "hash_size":
		s.table = min(n, 1<<mostHashPower) << 10
	case "show_detail":
		s.detail = n
	case "nbestsym":
		s.distinctly = n > 0
	case "max_memory":
		s.memory = n
	case "max_node":
		s.nodes = n
	case "max_depth":
		s.depth = int(min(n, math.MaxInt32))
	case "rule":
		s.setRule(n)
	}
}

// rules holds those that are played, by their numbers. The protocol's bits are 1 for
// exactly five and 4 for Renju. Its 2 asks for a continuous game, which Yixin-Board
// does not know: that sends 2 for Renju.
var rules = map[int64]gomoku.Rule{0: gomoku.Freestyle, 1: gomoku.Standard, 2: gomoku.Renju, 4: gomoku.Renju, 5: gomoku.Renju}

// setRule keeps its error for when a move is due, since a manager reads no answer to INFO.
func (s *settings) setRule(code int64) {
	rule, ok := rules[code]
	s.rule, s.unknownRule = rule, nil
	if !ok {
		s.unknownRule = diag.New("engine.unplayed-rule", code)
	}
}

// allowance returns how long to search: the turn's time or a share of the
// match's, less a margin for the pipes and a busy machine.
func (s *settings) allowance() time.Duration {
	const movesToPlan = 15
	limit := min(s.turn, s.left/movesToPlan+s.increment, s.left/2)
	return max(limit-limit/25-6*time.Millisecond, time.Microsecond)
}

func (s *settings) limits() engine.Limits {
	return engine.Limits{Nodes: s.nodes, Time: s.allowance(), Depth: s.depth}
}

// hashBytes leaves room under max_memory for the program itself.
func (s *settings) hashBytes() int {
	bytes := s.table
	if s.memory > 0 {
		bytes = min(bytes, (s.memory-16<<20)/2)
	}
	return int(max(bytes, 1<<16))
}
