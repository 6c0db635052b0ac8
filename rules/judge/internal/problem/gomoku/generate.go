package gomoku

import (
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"

	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/judge/internal/direction"
	"sanqi/rules/judge/internal/generate"
)

// A figure is a line to draw on a board, in reading order: x is one colour, o
// the other, X is an x in a corner, a dot stays empty and # lies off the board.
type figure struct {
	patterns   string       // one of these, parted by spaces
	directions []game.Point // any, if nil
}

const (
	openFour    = ".xxxx."
	halfFours   = "oxxxx. .xxxxo"
	borderFours = "#xxxx. .xxxx#"
	fromCorner  = "#Xxxx."
	intoCorner  = ".xxxX#"
	deadFour    = "oxxxxo"
	brokenFours = ".x.xxx. .xx.xx. .xxx.x."
)

// recipes holds the figures of each kind of board.
var recipes = [...][]figure{
	{{openFour, []game.Point{direction.Across}}},
	{{openFour, []game.Point{direction.Down}}},
	{{openFour, []game.Point{direction.DownRight}}},
	{{openFour, []game.Point{direction.DownLeft}}},
	{{halfFours, []game.Point{direction.DownLeft}}},
	{{patterns: "oxxxx."}},
	{{patterns: ".xxxxo"}},
	{{patterns: "#xxxx."}},
	{{patterns: ".xxxx#"}},
	{{patterns: "#xxxxo"}},
	{{patterns: "oxxxx#"}},
	{{"#xxxx#", direction.Diagonals}},
	{{patterns: deadFour}},
	{{patterns: deadFour}, {patterns: "#xxxxo oxxxx#"}, {patterns: halfFours}},
	{{patterns: brokenFours}},
	{{patterns: ".xxx."}},
	{{patterns: halfFours}, {patterns: openFour + " " + borderFours}},
}

func newMaker(random *rand.Rand) generate.Maker {
	return func(text []byte, recipe int) []byte {
		if len(text) > 0 {
			text = append(text, '\n')
		}
		board := makeBoard(random, recipes[recipe])
		for bothThreaten(&board) {
			// Numbers of its own leave the seed's other boards as they are.
			spare := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(board.String()))), 0))
			board = makeBoard(spare, recipes[recipe])
		}
		return appendBoard(text, &board)
	}
}

// bothThreaten reports whether each colour has a live four, which the problem rules out.
func bothThreaten(board *gomoku.Board) bool {
	fours := board.Danger().Fours
	return slices.ContainsFunc(fours, func(four gomoku.LiveFour) bool { return four.Stone != fours[0].Stone })
}

// fileRecipes holds the boards for an online judge, none with more than one
// live four. A file is one board and a problem may have few, so those that
// catch the commonest mistakes come first. Each direction has a four from a
// corner and one into a corner, which try the bounds of a program's loops.
var fileRecipes = [...][]figure{
	{{halfFours, []game.Point{direction.DownLeft}}},
	{{patterns: "#xxxxo"}, {patterns: "oxxxx#"}, {patterns: deadFour}, {patterns: brokenFours}},
	{{fromCorner, []game.Point{direction.Across}}},
	{{intoCorner, []game.Point{direction.Down}}},
	{{intoCorner, []game.Point{direction.DownRight}}, {patterns: deadFour}},
	{{"#xxxx#", direction.Diagonals}, {patterns: ".xxx."}},
	{{".xxxxo", []game.Point{direction.Across}}},
	{{"oxxxx.", []game.Point{direction.Down}}},
	{{intoCorner, []game.Point{direction.DownLeft}}},
	{{"#xxxxo", []game.Point{direction.Across}}, {"oxxxx#", []game.Point{direction.Across}}},
	{{fromCorner, []game.Point{direction.DownRight}}},
	{{openFour, []game.Point{direction.Across}}, {patterns: "#xxxxo oxxxx#"}},
	{{"#xxxxo", []game.Point{direction.Down}}, {"oxxxx#", []game.Point{direction.Down}}},
	{{openFour, []game.Point{direction.DownLeft}}, {patterns: brokenFours}},
	{{intoCorner, []game.Point{direction.Across}}},
	{{fromCorner, []game.Point{direction.Down}}},
	{{"#xxxxo", direction.Diagonals}, {"oxxxx#", direction.Diagonals}},
	{{openFour, []game.Point{direction.Down}}, {patterns: deadFour}},
	{{openFour, []game.Point{direction.DownRight}}, {patterns: ".xxx."}},
	{{fromCorner, []game.Point{direction.DownLeft}}, {patterns: brokenFours}},
}

// newFileMaker follows fileRecipes in order. The colours take turns at the
// live four, so that a few files have both.
func newFileMaker(random *rand.Rand, _ int) generate.FileMaker {
	side := generate.Pick(random, game.First, game.Second)
	return func(i int) string {
		for {
			board := makeBoard(random, fileRecipes[i%len(fileRecipes)])
			fours := board.Danger().Fours
			if len(fours) == 0 {
				return Input(board)
			}
			if fours[0].Stone == gomoku.StoneOf(side) && !hidesASwap(fours[0]) {
				side = side.Other()
				return Input(board)
			}
		}
	}
}

// hidesASwap reports whether a four's answer reads the same with its row and column
// swapped. One on the long diagonal is let through, as two corners lie there.
func hidesASwap(four gomoku.LiveFour) bool {
	onDiagonal := func(p game.Point) bool { return gomoku.JudgeSize-p.Row == p.Col+1 }
	return onDiagonal(four.Points[0]) && !onDiagonal(four.Points[1])
}

// makeBoard draws the figures among scattered stones, until a board has no
// five and no live four beyond theirs.
func makeBoard(random *rand.Rand, figures []figure) gomoku.Board {
	for {
		s := sketch{Board: gomoku.NewBoard(gomoku.JudgeSize), random: random}
		live := 0
		for _, f := range figures {
			pattern := generate.Pick(random, strings.Fields(f.patterns)...)
			if plain := strings.ToLower(pattern); strings.Contains(plain, ".xxxx") || strings.Contains(plain, "xxxx.") {
				live++
			}
			s.draw(pattern, f.directions)
		}
		s.scatter(10 + random.IntN(50))
		if danger := s.Danger(); danger.Five == nil && len(danger.Fours) == live {
			return s.Board
		}
	}
}

// A sketch is a board on which the points of the figures are spoken for.
type sketch struct {
	gomoku.Board
	random *rand.Rand
	taken  [gomoku.JudgeSize][gomoku.JudgeSize]bool
}

func (s *sketch) free(p game.Point) bool { return s.Contains(p) && !s.taken[p.Row][p.Col] }

func (s *sketch) put(p game.Point, stone gomoku.Stone) {
	s.Set(p, stone)
	s.taken[p.Row][p.Col] = true
}

func (s *sketch) draw(pattern string, among []game.Point) {
	if among == nil {
		among = direction.All
	}
	d, side := generate.Pick(s.random, among...), generate.Pick(s.random, game.First, game.Second)
	start := s.place(pattern, d)
	for i, c := range pattern {
		switch p := start.Step(d, i); c {
		case 'x', 'X':
			s.put(p, gomoku.StoneOf(side))
		case 'o':
			s.put(p, gomoku.StoneOf(side.Other()))
		case '.':
			s.put(p, gomoku.Empty)
		}
	}
}

// place returns a point from which the pattern fits. The board has room for
// many more figures than a recipe has.
func (s *sketch) place(pattern string, d game.Point) game.Point {
	for {
		start := game.Point{Col: s.random.IntN(s.Size()+2) - 1, Row: s.random.IntN(s.Size()+2) - 1}
		fits := true
		for i := 0; i < len(pattern) && fits; i++ {
			fits = s.fits(pattern[i], start.Step(d, i))
		}
		if fits {
			return start
		}
	}
}

// fits reports whether a pattern's character may stand at a point.
func (s *sketch) fits(c byte, p game.Point) bool {
	last := s.Size() - 1
	switch c {
	case '#':
		return !s.Contains(p)
	case 'X':
		return s.free(p) && p.Row%last == 0 && p.Col%last == 0
	}
	return s.free(p)
}

// scatter adds stones, each of the colour that has fewer, mostly near the middle.
func (s *sketch) scatter(n int) {
	near := func() int { return (s.random.IntN(s.Size()) + s.random.IntN(s.Size()+1)) / 2 }
	lead := s.Count(gomoku.Black) - s.Count(gomoku.White)
	for range n {
		switch p := (game.Point{Col: near(), Row: near()}); {
		case !s.free(p):
		case lead > 0:
			s.put(p, gomoku.White)
			lead--
		default:
			s.put(p, gomoku.Black)
			lead++
		}
	}
}
