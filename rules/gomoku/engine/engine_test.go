package engine_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine"
	"sanqi/rules/gomoku/engine/internal/sample"
	"sanqi/rules/match"
)

// setUp places black and white stones on a 15×15 board.
func setUp(rule gomoku.Rule, turn game.Side, black, white string) engine.Position {
	pos := engine.Position{Board: gomoku.NewBoard(15), Turn: turn, Rule: rule}
	for stone, names := range map[gomoku.Stone]string{gomoku.Black: black, gomoku.White: white} {
		for name := range strings.FieldsSeq(names) {
			p, _ := game.ParsePoint(name)
			pos.Board.Set(p, stone)
		}
	}
	return pos
}

func legal(pos *engine.Position, p game.Point) bool {
	return sample.Legal(&pos.Board, p, pos.Turn, pos.Rule)
}

// duties returns the moves of which one must be played: the fives, or else
// the blocks that are allowed, or else all legal moves.
func duties(pos *engine.Position) []game.Point {
	var all []game.Point
	for p := range pos.Board.All() {
		all = append(all, p)
	}
	for _, points := range [][]game.Point{sample.Fives(&pos.Board, pos.Turn, pos.Rule), sample.Fives(&pos.Board, pos.Turn.Other(), pos.Rule), all} {
		points = slices.DeleteFunc(points, func(p game.Point) bool { return !legal(pos, p) })
		if len(points) > 0 {
			return points
		}
	}
	return nil
}

func TestEveryMoveDoesItsDuty(t *testing.T) {
	random, e := rand.New(rand.NewPCG(1, 1)), engine.New(0)
	for i := range 900 {
		pos := engine.Position{Turn: game.Side(random.IntN(2)), Rule: sample.Rules[i%3]}
		filled, black := []float64{0, 0.03, 0.15, 0.3, 0.6, 0.97, 1}[i%7], random.Float64()
		pos.Board = sample.Board(random, gomoku.MinSize+i/75, pos.Rule, filled*black, filled*(1-black))
		if i%11 == 0 { // a game that is already over
			for col := range 5 + i%2 {
				pos.Board.Set(game.Point{Col: col}, gomoku.StoneOf(game.Side(i/2%2)))
			}
		}
		want := duties(&pos)
		level := 1 + i%5
		if p, ok := e.Play(pos, level, uint64(i), 0); ok != (want != nil) || ok && !slices.Contains(want, p) {
			t.Fatalf("level %d plays %v, %v in %s %v under %v", level, p, ok, pos.Board.String(), pos.Turn, pos.Rule)
		}
		r := e.Search(pos, engine.Limits{Nodes: 1 + int64(i)})
		if (r.Line != nil) != (want != nil) || want != nil && !slices.Contains(want, r.Move) {
			t.Fatalf("search gives %+v in %s %v under %v", r, pos.Board.String(), pos.Turn, pos.Rule)
		}
		for _, p := range r.Line {
			if !legal(&pos, p) {
				t.Fatalf("%v of %v is illegal in %s under %v", p, r.Line, pos.Board.String(), pos.Rule)
			}
			pos = pos.After(p)
		}
	}
}

func TestNoBoardAndFullBoard(t *testing.T) {
	full := engine.Position{Board: gomoku.NewBoard(9)}
	for p := range full.Board.All() {
		full.Board.Set(p, gomoku.StoneOf(game.Side((p.Col/2+p.Row)%2)))
	}
	e := engine.New(1)
	for _, pos := range []engine.Position{{}, full} {
		_, ok := e.Play(pos, engine.Levels, 0, 0)
		r, s := e.Search(pos, engine.Limits{Time: time.Minute}), e.SolveVCF(pos, engine.Limits{})
		if ok || r.Line != nil || s.Line != nil || s.Unknown {
			t.Errorf("size %d: %v, %+v, %+v", pos.Board.Size(), ok, r, s)
		}
	}
}

func TestTheOnlyBlockIsForbidden(t *testing.T) {
	pos := setUp(gomoku.Renju, game.First, "f8 g8 h6 h7 c13", "d12 e11 f10 g9")
	if r := engine.New(0).Search(pos, engine.Limits{}); !legal(&pos, r.Move) || r.WinIn != -2 {
		t.Errorf("%+v", r)
	}
}

func TestWinsByThreesAreFoundAndCarriedOut(t *testing.T) {
	pos, e := setUp(gomoku.Freestyle, game.First, "h8 i8 h10 j10", "a1 a15 o1 o15"), engine.New(0)
	if s := e.SolveVCF(pos, engine.Limits{}); s.Line != nil {
		t.Fatalf("fours suffice: %v", s.Line)
	}
	promised := e.Search(pos, engine.Limits{Nodes: 50_000}).WinIn
	for range promised - 1 {
		pos = pos.After(e.Search(pos, engine.Limits{Nodes: 50_000}).Move)
		if pos.Turn == game.First && sample.Fives(&pos.Board, game.First, pos.Rule) != nil {
			return
		}
	}
	t.Errorf("no five within the %d moves promised", promised)
}

func TestNodeLimitedSearchesRepeat(t *testing.T) {
	pos, limits := setUp(gomoku.Freestyle, game.Second, "c3 d6 g3", "e4 f6"), engine.Limits{Nodes: 20_000}
	want := engine.New(0).Search(pos, limits)
	used := engine.New(0)
	used.Search(pos, engine.Limits{Time: 5 * time.Millisecond})
	used.SolveVCF(pos, engine.Limits{})
	used.Play(setUp(gomoku.Renju, game.First, "h8", "h9"), 5, 1, 0)
	if got := used.Search(pos, limits); !reflect.DeepEqual(got, want) || got.Nodes > limits.Nodes+100 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheTreeAllocatesNothing(t *testing.T) {
	pos, e := setUp(gomoku.Renju, game.Second, "c3 d6 g3", "e4 f6"), engine.New(0)
	if n := testing.AllocsPerRun(1, func() { e.Search(pos, engine.Limits{Nodes: 50_000}) }); n > 30 {
		t.Errorf("%v allocations for 50,000 nodes", n)
	}
}

// levelGame plays a game on 15×15, which is drawn after so many moves.
func levelGame(e *engine.Engine, levels [2]int, seed uint64, most int) match.Game {
	player := match.Player{Choose: func(view game.View) string {
		if most == 0 {
			return game.AgreedDraw
		}
		most--
		s := view.(gomoku.State)
		return e.Move(s, levels[s.Turn()], seed, 0)
	}}
	return match.Play(gomoku.Definition(), gomoku.NewGame(15, gomoku.Freestyle, gomoku.FreeOpening), [2]match.Player{player, player})
}

func TestGamesDoNotRepeat(t *testing.T) {
	e := engine.New(0)
	for level := 1; level <= 5; level++ {
		games := map[string]bool{}
		for seed := range uint64(10) {
			games[levelGame(e, [2]int{level, level}, seed, 8).End.String()] = true
		}
		if len(games) < 10 {
			t.Errorf("level %d plays only %d games of 10", level, len(games))
		}
	}
}

func TestHigherLevelsWinEvenAsWhite(t *testing.T) {
	e := engine.New(0)
	for level := 3; level <= 5; level++ {
		lost := 0
		for seed := range uint64(10) {
			lost += levelGame(e, [2]int{level - 2, level}, seed, 120).Scores[game.Second].Losses
		}
		if lost > 3 {
			t.Errorf("level %d lost %d of 10 to level %d", level, lost, level-2)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	pos, e, nodes := setUp(gomoku.Freestyle, game.Second, "c3 d6 g3", "e4 f6"), engine.New(0), int64(0)
	for b.Loop() {
		nodes += e.Search(pos, engine.Limits{Nodes: 200_000}).Nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
