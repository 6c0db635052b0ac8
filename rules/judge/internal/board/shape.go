package board

import (
	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/scan"
)

// A shape describes a line as a row of cells. Its offsets are 0 when there is
// no such place, except where they mark the start of the line.
type shape struct {
	kind        input.Kind
	width       int
	at, end     int  // the first cell, and the end of the last
	over        int  // the first cell too many
	bad, badEnd int  // the first thing that is no cell
	boards      int  // how many whole boards the line holds
	joined      bool // they seem to have lost their line breaks

	good          int  // cells that are right, or look it
	singles, runs int  // groups of one cell, and of more, between separators
	seams         int  // groups of a row's last cell and the next row's first
	run, runEnd   int  // the first group of more
	punctuation   int  // the first separator after a cell that is not a space
	ragged        bool // a group of more, or a bracket, ends in mid-row
}

// measure describes the line that starts at text[from] and runs to the end of text.
func (g *Grid) measure(text string, from int) shape {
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
			s.ragged = s.ragged || (r == ']' || r == '}' || r == '/') && s.width%g.Size != 0
			i += size
		}
	}
	g.classify(&s, text)
	return s
}

// measureGroup adds the cells from text[from] to the next separator, where it stops.
func (g *Grid) measureGroup(s *shape, text string, from int) int {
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
		if times > 0 || r == g.Alike {
			s.good += max(times, 1)
		}
		s.width += max(times, 1)
		if s.width > g.Size && s.over == 0 {
			s.over = i
		}
		i = g.pastFraction(text, i+size)
	}
	if s.width == before+1 {
		s.singles++
	} else {
		s.runs++
		if s.runs == 1 {
			s.run, s.runEnd = from, i
		}
	}
	if s.width == before+2 && (before+1)%g.Size == 0 {
		s.seams++
	}
	s.ragged = s.ragged || s.width > before+1 && (before%g.Size != 0 || s.width%g.Size != 0)
	return i
}

func (g *Grid) classify(s *shape, text string) {
	area, mostlyGood := g.Size*g.Size, 2*s.good > s.width
	switch {
	case s.badEnd == 0 && s.seams > 0 && s.seams == s.runs && s.width%area == 0 && s.seams == s.width/g.Size-1:
		s.boards, s.joined = s.width/area, true
	case g.Numbers && s.singles > 0 && s.runs > 0:
		// Among single digits, "10" is a wrong value and not two right ones.
		if s.badEnd == 0 || s.run <= s.bad {
			s.bad, s.badEnd = s.run, s.runEnd
		}
		s.width = s.singles + s.runs
	case s.badEnd > 0:
	case g.RunOn && s.width%area == 0 && !s.ragged, s.width == area && s.runs == g.Size && !s.ragged:
		s.boards = s.width / area
	case s.width%area == 0 && s.singles == 0 && s.punctuation == 0 && !s.ragged:
		s.boards, s.joined = s.width/area, true
	case !g.Numbers && s.runs > 0 && 0 < s.punctuation && s.punctuation < s.end:
		// In "XO,.." the comma is as likely a mistyped cell as a separator.
		_, size := scan.Fold(text, s.punctuation)
		s.bad, s.badEnd = s.punctuation, s.punctuation+size
	}
	switch {
	case s.width == 0:
		s.kind = input.Blank
	case s.badEnd == 0 && (s.width == g.Size || s.boards > 0):
		s.kind = input.Clean
	case g.Numbers && s.good < 3, !g.Numbers && scan.IsCount(text[s.at:]), !mostlyGood:
		s.kind = input.Doubtful
	default:
		s.kind = input.Damaged
	}
}
