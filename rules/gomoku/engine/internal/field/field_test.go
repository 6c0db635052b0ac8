package field

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/gomoku/engine/internal/sample"
	"sanqi/rules/internal/outside"
)

func TestShapes(t *testing.T) {
	for _, c := range []struct {
		row  string // from the left edge; * is the point asked about
		rule gomoku.Rule
		want Shape
	}{
		{"xx*xx", gomoku.Renju, FiveInRow},
		{"xx*xxx", gomoku.Freestyle, FiveInRow},
		{"xx*xxx", gomoku.Standard, Dead},
		{"xx*xxx", gomoku.Renju, Foul},
		{".xx*x.", gomoku.Renju, OpenFour},
		{"xx*x.", gomoku.Freestyle, ClosedFour},
		{"x.xx*x.", gomoku.Standard, ClosedFour},
		{"x.x*x.x", gomoku.Standard, OpenFour},
		{"x.x*x.x", gomoku.Renju, Foul},
		{"..x*x..", gomoku.Freestyle, WideOpenThree},
		{"o.x*x..", gomoku.Freestyle, OpenThree},
		{"o.x*x.o", gomoku.Freestyle, ClosedThree},
		{"x..x*x..x", gomoku.Renju, ClosedThree},
		{"....x*....", gomoku.Freestyle, WidestOpenTwo},
		{"ox*xxo", gomoku.Freestyle, Dead},
	} {
		b, at := gomoku.NewBoard(15), 0
		for i, r := range c.row {
			b.Set(game.Point{Col: i}, map[rune]gomoku.Stone{'x': gomoku.Black, 'o': gomoku.White}[r])
			if r == '*' {
				at = i
			}
		}
		f := new(Field)
		f.Load(&b, game.First, c.rule)
		if got := f.Code(game.First, Cell(at)).Shape(0); got != c.want {
			t.Errorf("%s under %v: shape %d, want %d", c.row, c.rule, got, c.want)
		}
	}
}

func TestPlayingAgreesWithLoading(t *testing.T) {
	random, played, loaded := rand.New(rand.NewPCG(1, 1)), new(Field), new(Field)
	for size := gomoku.MinSize; size <= gomoku.MaxSize; size++ {
		for _, rule := range sample.Rules {
			b := gomoku.NewBoard(size)
			played.Load(&b, game.First, rule)
			for i, n := range random.Perm(size * size) {
				if i%5 == 0 { // a move taken back must leave no trace
					played.Play(played.Empty.Append(nil)[0])
					played.Undo()
				}
				b.Set(played.Point(Cell(n)), gomoku.StoneOf(played.Turn))
				played.Play(Cell(n))
				loaded.Load(&b, played.Turn, rule)
				played.Now().count[0][Quiet], played.Now().count[1][Quiet] = loaded.Now().count[0][Quiet], loaded.Now().count[1][Quiet]
				if played.Now().tally != loaded.Now().tally || played.Empty != loaded.Empty || !slices.Equal(played.Now().Codes[:size*size], loaded.Now().Codes[:size*size]) {
					t.Fatalf("%v, after %v: %s", rule, played.Point(Cell(n)), b.String())
				}
			}
		}
	}
}

func checkForbidden(t *testing.T, f *Field, b *gomoku.Board) (fouls int) {
	t.Helper()
	f.Load(b, game.First, gomoku.Renju)
	for _, c := range f.Empty.Append(nil) {
		_, want := b.Forbidden(f.Point(c))
		if f.Forbidden(c) != want {
			t.Fatalf("%v should be forbidden: %v\n%s", f.Point(c), want, b.String())
		}
		if want {
			fouls++
		}
	}
	return fouls
}

func TestForbiddenAgreesWithTheRules(t *testing.T) {
	random, f, fouls := rand.New(rand.NewPCG(2, 2)), new(Field), 0
	for i := range 1200 {
		b := sample.Board(random, 9+i/200, gomoku.Renju, 0.15+0.3*random.Float64(), 0.1*random.Float64())
		fouls += checkForbidden(t, f, &b)
	}
	if fouls < 5000 {
		t.Errorf("only %d forbidden points were met", fouls)
	}
}

func TestForbiddenOnOutsideBoards(t *testing.T) {
	f := new(Field)
	for _, name := range []string{"gomoku/forbidden-published.tsv", "gomoku/forbidden-random.tsv"} {
		for _, row := range outside.Table(t, name) {
			b, _, err := gomoku.ParsePosition(row[0])
			if err != nil {
				t.Fatal(err)
			}
			checkForbidden(t, f, &b)
		}
	}
}

// winsByFours is a plain search for a win within so many fours.
func winsByFours(f *Field, fours int) bool {
	us, them := f.Turn, f.Turn.Other()
	if f.Has(us, Five) {
		return true
	}
	for _, c := range f.Threats(nil, us, Four) {
		if fours == 0 || f.Forbidden(c) {
			continue
		}
		f.Play(c)
		block := f.Find(us, Five)
		won := !f.Has(them, Five)
		if won && !f.Forbidden(block) {
			f.Play(block)
			won = winsByFours(f, fours-1)
			f.Undo()
		}
		f.Undo()
		if won {
			return true
		}
	}
	return false
}

func TestMovesLeftOutOfADefenceLose(t *testing.T) {
	random, f, met := rand.New(rand.NewPCG(3, 3)), new(Field), 0
	boards := 9000
	if testing.Short() {
		boards = 1800
	}
	for i := range boards {
		rule := sample.Rules[i%3]
		b := sample.Board(random, 11, rule, 0.14, 0.14)
		f.Load(&b, game.Side(i&1), rule)
		if f.Has(game.First, Five) || f.Has(game.Second, Five) {
			continue
		}
		defences, threatened := f.Candidates()
		if !threatened {
			continue
		}
		met++
		for _, c := range f.Legal(nil) {
			f.Play(c)
			if !defences.Has(c) && !winsByFours(f, 2) {
				t.Fatalf("%v under %v defends %s %v", f.Point(c), rule, b.String(), gomoku.StoneOf(f.Turn.Other()))
			}
			f.Undo()
		}
	}
	if met < boards/9 {
		t.Errorf("only %d threats were met", met)
	}
}
