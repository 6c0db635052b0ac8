package pbrain

import (
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
)

// settings are what INFO has said.
type settings struct {
	turn, left    time.Duration // for a move, and for the rest of the game
	memory, nodes int64         // 0 for no limit
	depth         int           // 0 for no limit
	rule          gomoku.Rule
	unknownRule   error // set while the rule is one that the engine does not play
}

var defaults = settings{turn: 5 * time.Second, left: math.MaxInt32 * time.Millisecond}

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
	limit := min(s.turn, s.left/movesToPlan)
	return max(limit-limit/25-6*time.Millisecond, time.Microsecond)
}

// hashBytes leaves room under max_memory for the program itself.
func (s *settings) hashBytes() int {
	if s.memory == 0 {
		return engine.DefaultHashBytes
	}
	return int(min(max((s.memory-16<<20)/2, 1<<16), engine.DefaultHashBytes))
}

// prepare makes the engine, or a new one if the memory limit has changed.
func (b *brain) prepare() {
	if b.hash != b.hashBytes() {
		b.hash = b.hashBytes()
		b.engine = engine.New(b.hash)
	}
}

// warmUp has the host compile the search, which WebAssembly would otherwise
// do on the clock of the first move.
func (b *brain) warmUp() {
	if runtime.GOARCH == "wasm" {
		pos := engine.Position{Board: b.board, Turn: game.Second}
		pos.Board.Set(game.Point{Col: 3, Row: 3}, gomoku.Black)
		b.engine.Search(pos, engine.Limits{Nodes: 50_000})
	}
}

// move plays on the given board, which then becomes the game's.
func (b *brain) move(board gomoku.Board) (string, error) {
	if b.unknownRule != nil {
		return "", b.unknownRule
	}
	began := time.Now()
	b.prepare()
	// With as many stones as the opponent the brain is Black, as on the board.
	pos := engine.Position{Board: board, Turn: game.First, Rule: b.rule}
	if board.Count(own) != board.Count(theirs) {
		pos.Board, pos.Turn = exchanged(board), game.Second
	}
	r := b.engine.Search(pos, engine.Limits{Nodes: b.nodes, Time: b.allowance(), Depth: b.depth})
	if len(r.Line) == 0 {
		return "", diag.New("engine.no-move")
	}
	b.board = board
	b.board.Set(r.Move, own)
	spent := time.Since(began)
	b.left -= spent // in case the manager does not say
	return fmt.Sprintf("MESSAGE depth %d score %d nodes %d time %d\n%s",
		r.Depth, r.Score, r.Nodes, spent.Milliseconds(), formatPoint(r.Move, board.Size())), nil
}

// exchanged returns a board with every stone in the other colour.
func exchanged(board gomoku.Board) gomoku.Board {
	for p, stone := range board.All() {
		if stone != gomoku.Empty {
			board.Set(p, gomoku.StoneOf(stone.Side().Other()))
		}
	}
	return board
}
