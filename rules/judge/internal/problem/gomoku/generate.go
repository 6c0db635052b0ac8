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
// the other, a dot stays empty and # lies off the board.
type figure struct {
	patterns   string       // one of these, parted by spaces
	directions []game.Point // any, if nil
}

const (
	openFour    = ".xxxx."
	halfFours   = "oxxxx. .xxxxo"
	borderFours = "#xxxx. .xxxx#"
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
// catch the commonest mistakes come first.
var fileRecipes = [...][]figure{
	{{halfFours, []game.Point{direction.DownLeft}}},
	{{patterns: "#xxxxo"}, {patterns: "oxxxx#"}, {patterns: deadFour}, {patterns: brokenFours}},
	{{"#xxxx.", []game.Point{direction.Across}}},
	{{".xxxx#", []game.Point{direction.Down}}},
	{{halfFours, []game.Point{direction.DownRight}}, {patterns: deadFour}},
	{{"#xxxx#", direction.Diagonals}, {patterns: ".xxx."}},
	{{".xxxxo", []game.Point{direction.Across}}},
	{{"oxxxx.", []game.Point{direction.Down}}},
	{{borderFours, []game.Point{direction.DownLeft}}},
	{{"#xxxxo", []game.Point{direction.Across}}, {"oxxxx#", []game.Point{direction.Across}}},
	{{borderFours, []game.Point{direction.DownRight}}},
	{{openFour, []game.Point{direction.Across}}, {patterns: "#xxxxo oxxxx#"}},
	{{"#xxxxo", []game.Point{direction.Down}}, {"oxxxx#", []game.Point{direction.Down}}},
	{{openFour, []game.Point{direction.DownLeft}}, {patterns: brokenFours}},
	{{".xxxx#", []game.Point{direction.Across}}},
	{{"#xxxx.", []game.Point{direction.Down}}},
	{{"#xxxxo", direction.Diagonals}, {"oxxxx#", direction.Diagonals}},
	{{openFour, []game.Point{direction.Down}}, {patterns: deadFour}},
	{{openFour, []game.Point{direction.DownRight}}, {patterns: ".xxx."}},
	{{patterns: brokenFours}, {patterns: ".xxx."}},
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
			if fours[0].Stone == gomoku.StoneOf(side) && !readsTheSameTransposed(fours[0].Points[0]) {
				side = side.Other()
				return Input(board)
			}
		}
	}
}

// readsTheSameTransposed reports whether an answer at p would hide a swap of row and column.
func readsTheSameTransposed(p game.Point) bool { return gomoku.JudgeSize-p.Row == p.Col+1 }

// makeBoard draws the figures among scattered stones, until a board has no
// five and no live four beyond theirs.
func makeBoard(random *rand.Rand, figures []figure) gomoku.Board {
	for {
		s := sketch{Board: gomoku.NewBoard(gomoku.JudgeSize), random: random}
		live := 0
		for _, f := range figures {
			pattern := generate.Pick(random, strings.Fields(f.patterns)...)
			if strings.Contains(pattern, ".xxxx") || strings.Contains(pattern, "xxxx.") {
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
		case 'x':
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
			p := start.Step(d, i)
			fits = pattern[i] == '#' && !s.Contains(p) || pattern[i] != '#' && s.free(p)
		}
		if fits {
			return start
		}
	}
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
