package threats

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/budget"
	"sanqi/rules/gomoku/engine/internal/field"
	"sanqi/rules/gomoku/engine/internal/model"
	"sanqi/rules/gomoku/engine/internal/sample"
	"sanqi/rules/internal/outside"
)

var times = flag.Int("times", 1, "multiplies the number of boards that are tried")

// A trial is a position that has been given to a solver.
type trial struct {
	*Solver
	*plain
}

var (
	testField  field.Field
	testSolver = New(8 << 20)
)

func start(s *Solver, b gomoku.Board, turn, attacker game.Side, rule gomoku.Rule, nodes int64) trial {
	testField.Load(&b, turn, rule)
	s.Load(&testField, model.Shipped(), attacker, budget.Limits{Nodes: nodes})
	s.table.reset(nodes)
	return trial{s, newPlain(b, rule)}
}

// random starts on the ith of a series of small boards, with the attacker to move and no five to make.
// Half are under Renju, where black stones are many so that forbidden points are.
func random(r *rand.Rand, i int, share float64, nodes int64) trial {
	rule, turn := sample.Rules[min(i/2%4, 2)], game.Side(i&1)
	black, white := share, share
	if rule == gomoku.Renju {
		black, white = share*1.15, share*0.85
	}
	for {
		b := sample.Board(r, 9, rule, black, white)
		if sample.Fives(&b, turn, rule) == nil {
			return start(testSolver, b, turn, turn, rule, nodes)
		}
	}
}

func (t trial) String() string {
	return fmt.Sprintf("%s with %v attacking under %v", t.board.String(), gomoku.StoneOf(t.attacker), t.rule)
}

func (t trial) points(cells []field.Cell) (points []game.Point) {
	for _, c := range cells {
		points = append(points, t.field.Point(c))
	}
	return points
}

// A checker goes through a whole proof. It asks the solver for the attacker's moves and
// threats, and believes nothing that the rules of play do not confirm.
type checker struct {
	trial
	seen     map[gomoku.Board]bool
	counters int // the defender's fours that were met
}

func (t trial) check() (*checker, error) {
	t.Allow(0)
	c := &checker{trial: t, seen: map[gomoku.Board]bool{}}
	return c, c.attack(t.plain)
}

func (c *checker) attack(p *plain) error {
	if len(p.fives[c.attacker]) > 0 || c.seen[p.board] {
		return nil
	}
	c.seen[p.board] = true
	n := c.prove(Endless)
	if n.proof != 0 {
		return fmt.Errorf("no win is left in %s", p.board.String())
	}
	at := c.field.Point(field.Cell(n.move))
	if !p.legal(at, c.attacker) {
		return fmt.Errorf("%v is illegal in %s", at, p.board.String())
	}
	c.field.Play(field.Cell(n.move))
	defer c.field.Undo()
	return c.defend(p.after(at, c.attacker))
}

func (c *checker) defend(p *plain) error {
	defender := c.attacker.Other()
	if len(p.fives[defender]) > 0 {
		return fmt.Errorf("the defender makes five in %s", p.board.String())
	}
	var threat []game.Point
	defences := p.fives[c.attacker] // any other move lets a five be made
	if len(defences) == 0 {
		c.pass()
		if c.quickFours(Endless, nil) || c.thoroughFours(Endless, noEnd, nil, nil) {
			threat = c.points(c.run.winningLine())
		}
		c.pass()
		if !p.replays(threat, c.attacker) {
			return fmt.Errorf("nothing is threatened in %s", p.board.String())
		}
		defences = p.moves(defender)
	}
	for _, at := range defences {
		next := p.after(at, defender)
		if !p.legal(at, defender) || next.replays(threat, c.attacker) {
			continue
		}
		c.counters += min(len(next.fives[defender]), 1)
		c.field.Play(c.field.Cell(at))
		err := c.attack(next)
		c.field.Undo()
		if err != nil {
			return err
		}
	}
	return nil
}

// checkLine returns an error unless a line is legal, ends in a four that cannot be stopped, and is no longer than it says.
func (t trial) checkLine(r Result) error {
	p, side, length := t.plain, t.attacker, 0
	for i, at := range t.points(r.Line) {
		if !p.legal(at, side) {
			return fmt.Errorf("move %d is illegal", i+1)
		}
		_, wins := p.four(at, side)
		if side == t.attacker && wins != (i == len(r.Line)-1) {
			return fmt.Errorf("move %d is not where the line ends", i+1)
		}
		next := p.after(at, side)
		if side == t.attacker && (len(p.fives[side.Other()]) == 0 || len(next.fives[side]) > 0) {
			length++
		}
		p, side = next, side.Other()
	}
	if len(r.Line)%2 == 0 || length > r.Length {
		return fmt.Errorf("the line has %d moves and %d threats", len(r.Line), length)
	}
	return nil
}

func TestProofsHoldAgainstEveryDefence(t *testing.T) {
	r, counters := rand.New(rand.NewPCG(1, 1)), 0
	var deep [3][2]int
	for i := range 800 * *times {
		c := random(r, i, 0.12, 30_000)
		result := c.Solve(Endless, int64(i%3*2000))
		if !result.Won {
			continue
		}
		if err := c.checkLine(result); err != nil {
			t.Fatalf("%v: %v: %v", c, c.points(result.Line), err)
		}
		checked, err := c.check()
		if err != nil {
			t.Fatalf("%v: %v", c, err)
		}
		counters += checked.counters
		if !c.thoroughFours(Endless, noEnd, nil, nil) {
			deep[c.rule][c.attacker]++
		}
	}
	t.Log(deep, counters)
	if counters < 100 || slices.ContainsFunc(deep[:], func(n [2]int) bool { return min(n[0], n[1]) < 5 }) {
		t.Errorf("too little was met: wins that need threes %v, counter-fours %d", deep, counters)
	}
}

func TestPublishedProofsHold(t *testing.T) {
	checked := 0
	for i, row := range outside.Table(t, "gomoku/vct-published.txt") {
		if *times == 1 && i%4 != 0 {
			continue
		}
		b, turn, err := gomoku.ParsePosition(row[0])
		if err != nil {
			t.Fatal(err)
		}
		c := start(testSolver, b, turn, turn, gomoku.Renju, 30_000*int64(*times))
		if result := c.Solve(Endless, 1000); result.Won {
			err = c.checkLine(result)
			if err == nil {
				_, err = c.check()
			}
			checked++
			if err != nil {
				t.Errorf("line %d: %v", i+1, err)
			}
		}
	}
	t.Log(checked, "proofs")
	if checked < 25 {
		t.Errorf("only %d were proved", checked)
	}
}

func TestAnswersAgreeWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, kind := range []struct {
		share       float64
		most, count int
	}{{0.14, 3, 96}, {0.27, 4, 160}, {0.38, Endless, 600}} {
		var wins, nones int
		for i := range kind.count * *times {
			c := random(r, i, kind.share, 0)
			got := c.Solve(kind.most, noEnd)
			b := brute{c.attacker, map[question]bool{}}
			switch {
			case got.Unknown, got.Won && !got.Shortest:
				t.Fatalf("%v: gave up without a limit", c)
			case !got.Won && b.attack(c.plain, kind.most):
				t.Fatalf("%v: missed a win within %d", c, kind.most)
			case got.Won && (!b.attack(c.plain, got.Length) || b.attack(c.plain, got.Length-1)):
				t.Fatalf("%v: the shortest win does not take %d", c, got.Length)
			case !got.Won:
				nones++
			case !b.byFours(c.plain, got.Length):
				wins++
			}
		}
		t.Log(kind, wins, nones)
		if wins < 3 || nones < 20 {
			t.Errorf("%+v: only %d wins that need threes and %d boards without a win were met", kind, wins, nones)
		}
	}
}

// The zone and the enablers are all that lets the solver leave a move out.

func TestNoStoneOutsideTheZoneSpoilsAThreat(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for i := range 6000 * *times {
		c := random(r, i, 0.13+0.02*float64(i%5), 0)
		var zone field.Set
		defender := c.attacker.Other()
		if len(c.fives[defender]) > 0 || !c.thoroughFours(Endless, 2000, &zone, nil) {
			continue
		}
		line := c.points(c.run.winningLine())
		for _, at := range c.moves(defender) {
			if next := c.after(at, defender); !zone.Has(c.field.Cell(at)) && len(next.fives[defender]) == 0 && !next.replays(line, c.attacker) {
				t.Fatalf("%v: %v spoils %v", c, at, line)
			}
		}
	}
}

func TestOnlyAnEnablerMakesAThreat(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for i := range 20000 * *times {
		c := random(r, i, 0.13+0.03*float64(i%5), 0)
		var enablers field.Set
		if len(c.fives[c.attacker.Other()]) > 0 || c.thoroughFours(Endless, 2000, nil, &enablers) || c.run.partial {
			continue
		}
		for _, m := range c.field.Legal(nil) {
			if enablers.Has(m) {
				continue
			}
			c.field.Play(m)
			c.pass()
			if c.field.Has(c.attacker, field.Five) || c.thoroughFours(Endless, noEnd, nil, nil) {
				t.Fatalf("%v: %v is a threat", c, c.field.Point(m))
			}
			c.pass()
			c.field.Undo()
		}
	}
}

func TestABlockCanFreeAForbiddenFour(t *testing.T) {
	// Each corner of the square makes two fours, until White has to fill one.
	b := gomoku.NewBoard(15)
	for stone, names := range map[gomoku.Stone]string{
		gomoku.Black: "f5 g5 h5 e6 e7 e8 i6 i7 i8 f9 g9 h9 j10 k11 l12 j4 k3",
		gomoku.White: "d5 j5 e4 e10 i4 i10 d9 j9 h8 n14",
	} {
		for name := range strings.FieldsSeq(names) {
			at, _ := game.ParsePoint(name)
			b.Set(at, stone)
		}
	}
	c := start(testSolver, b, game.First, game.First, gomoku.Renju, 0)
	if !c.thoroughFours(Endless, noEnd, nil, nil) {
		t.Fatal("the search of every four finds no win")
	}
	if line := c.points(c.run.winningLine()); !c.replays(line, c.attacker) {
		t.Errorf("%v does not win", line)
	}
}
