package judge

import (
	"strings"
	"unicode/utf8"

	"sanqi/rules/gomoku"
	"sanqi/rules/judge/internal/scan"
	"sanqi/rules/tomek"
)

// A grid is the way that Tomek or Gomoku writes a board.
type grid struct {
	game  Game
	size  int
	cells [utf8.RuneSelf]uint8 // a folded character's tomek.Cell or gomoku.Stone, plus one
	alike rune                 // what people type by mistake for one of the cells
}

var (
	tomekGrid  = newGrid(Tomek, tomek.Size, ".XOT", '0')
	gomokuGrid = newGrid(Gomoku, gomoku.JudgeSize, gomokuDigits, 'O')
)

func newGrid(game Game, size int, alphabet string, alike rune) *grid {
	g := &grid{game: game, size: size, alike: alike}
	for i, c := range alphabet {
		g.cells[c] = uint8(i + 1)
	}
	return g
}

func gridOf(game Game) *grid {
	switch game {
	case Tomek:
		return tomekGrid
	case Gomoku:
		return gomokuGrid
	}
	return nil
}

// cell returns the cell that a folded character stands for and how many times,
// which is 0 if it stands for none.
func (g *grid) cell(r rune) (cell uint8, times int) {
	switch {
	case r < utf8.RuneSelf && g.cells[r] > 0:
		return g.cells[r] - 1, 1
	case r == '…' && g.game == Tomek:
		return uint8(tomek.Empty), 3
	}
	return 0, 0
}

// fill reads cells from text[at] on, where a clean row has enough of them, and
// returns the offset of whatever comes next.
func (g *grid) fill(cells []uint8, text string, at int) int {
	for n := 0; n < len(cells); {
		r, size := scan.Fold(text, at)
		for cell, times := g.cell(r); times > 0 && n < len(cells); times-- {
			cells[n] = cell
			n++
		}
		at = g.pastFraction(text, at+size)
	}
	return scan.Skip(text, at, scan.IsSeparator)
}

// pastFraction returns the offset after a ".0" or ".000e+00" that closes a
// Gomoku value at text[i], as in a table of floats, or else i.
func (g *grid) pastFraction(text string, i int) int {
	if g.game != Gomoku || i == len(text) || text[i] != '.' {
		return i
	}
	end := scan.Skip(text, i+1, func(r rune) bool { return r == '0' })
	end = max(end, scan.After(text, end, "E+00"))
	if end == len(text) || scan.LineBreak(text, end) > 0 || scan.TokenEnd(text[:min(len(text), end+utf8.UTFMax)], end) == end {
		return end
	}
	return i
}

// A shape describes a line as a row of cells. Its offsets are 0 when there is
// no such place, except where they mark the start of the line.
type shape struct {
	kind        kind
	width       int
	at, end     int // the first cell, and the end of the last
	over        int // the first cell too many
	bad, badEnd int // the first thing that is no cell
	boards      int // how many whole boards the line holds

	good          int  // cells that are right, or look it
	singles, runs int  // groups of one cell, and of more, between separators
	run, runEnd   int  // the first group of more
	punctuation   int  // the first separator after a cell that is not a space
	ragged        bool // a group of more, or a bracket, ends in mid-row
}

// measure describes the line that starts at text[from] and runs to the end of text.
func (g *grid) measure(text string, from int) shape {
	var s shape
	s.at = scan.Skip(text, from, scan.IsSeparator)
	for i := s.at; i < len(text); {
		s.end = g.measureGroup(&s, text, i)
		for i = s.end; i < len(text); {
			r, size := scan.Fold(text, i)
			if !scan.IsSeparator(r) {
				break
			}
			if !scan.IsSpace(r) && s.punctuation == 0 {
				s.punctuation = i
			}
			s.ragged = s.ragged || (r == ']' || r == '}' || r == '/') && s.width%g.size != 0
			i += size
		}
	}
	g.classify(&s, text)
	return s
}

// measureGroup adds the cells from text[from] to the next separator, where it stops.
func (g *grid) measureGroup(s *shape, text string, from int) int {
	i, before := from, s.width
	for i < len(text) {
		r, size := scan.Fold(text, i)
		if scan.IsSeparator(r) {
			break
		}
		_, times := g.cell(r)
		if times == 0 && s.badEnd == 0 {
			s.bad, s.badEnd = i, i+size
		}
		if times > 0 || r == g.alike {
			s.good += max(times, 1)
		}
		if s.width += max(times, 1); s.width > g.size && s.over == 0 {
			s.over = i
		}
		i = g.pastFraction(text, i+size)
	}
	if s.width == before+1 {
		s.singles++
	} else if s.runs++; s.runs == 1 {
		s.run, s.runEnd = from, i
	}
	s.ragged = s.ragged || s.width > before+1 && (before%g.size != 0 || s.width%g.size != 0)
	return i
}

func (g *grid) classify(s *shape, text string) {
	area, mostlyGood := g.size*g.size, 2*s.good > s.width
	switch {
	case g.game == Gomoku && s.singles > 0 && s.runs > 0:
		// Among single digits, "10" is a wrong value and not two right ones.
		if s.badEnd == 0 || s.run <= s.bad {
			s.bad, s.badEnd = s.run, s.runEnd
		}
		s.width = s.singles + s.runs
	case s.badEnd > 0:
	case g.game == Gomoku && s.width%area == 0 && !s.ragged, s.width == area && s.runs == g.size && !s.ragged:
		s.boards = s.width / area
	case g.game == Tomek && s.runs > 0 && 0 < s.punctuation && s.punctuation < s.end:
		// In "XO,.." the comma is as likely a mistyped cell as a separator.
		_, size := scan.Fold(text, s.punctuation)
		s.bad, s.badEnd = s.punctuation, s.punctuation+size
	}
	switch {
	case s.width == 0:
		s.kind = blank
	case s.badEnd == 0 && (s.width == g.size || s.boards > 0):
		s.kind = clean
	case g.game == Gomoku && s.good < 3, g.game == Tomek && scan.IsCount(text[s.at:]), !mostlyGood:
		s.kind = doubtful
	default:
		s.kind = damaged
	}
}

// A row is a line that may belong to a board, or one row of a board that was
// written on one line.
type row struct {
	at    uint32
	width uint8 // at most 255
	kind  kind
	gap   uint8 // the blank lines above it, or one of the gaps below
	take  uint8 // the rows in the board that would start here; 0 to skip it
}

// Gaps that say more than any number of blank lines.
const (
	headingGap = 254
	wallGap    = 255 // no board spans it
)

func (r *reader) addRows(s shape) {
	size := r.grid.size
	if s.boards > 0 {
		var cells [gomoku.JudgeSize]uint8
		for i, at := 0, s.at; i < s.boards*size && r.Step(at, len(r.text)); i++ {
			r.gap = 0
			if i%size == 0 {
				r.gap = wallGap
			}
			r.rows.Add(row{at: uint32(at), width: uint8(size), kind: clean, gap: r.gap})
			at = r.grid.fill(cells[:size], r.text, at)
		}
		r.gap = wallGap
		return
	}
	// Among the rows, a line of the right length is one too, unless it is a rule.
	if line := r.text[s.at:s.end]; s.kind == doubtful && !r.outside && s.width == size &&
		strings.Trim(line, "-=_*~#") != "" && !scan.IsCount(line) {
		s.kind = damaged
	}
	next := uint8(0)
	if s.kind == damaged && r.grid.isBoardLine(s.width) {
		r.gap, next = wallGap, wallGap
	}
	r.rows.Add(row{at: uint32(s.at), width: uint8(min(s.width, 255)), kind: s.kind, gap: r.gap})
	r.gap = next
}

// isBoardLine reports whether a line of that width was meant as a whole board.
func (g *grid) isBoardLine(width int) bool { return g.game == Gomoku && width > 4*g.size }
