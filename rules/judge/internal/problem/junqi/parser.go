package junqi

import (
	"strings"

	"sanqi/rules/judge/internal/input"
	"sanqi/rules/judge/internal/scan"
	"sanqi/rules/junqi"
)

// syntax is the input.Syntax of a pair on each line.
type syntax struct{}

func (syntax) Kind(text string, from int) input.Kind { return readPair(text, from).kind }

func (syntax) NewParser(r *input.Reader) input.Parser {
	r.Stage(0.95)
	return &parser{Reader: r}
}

// A parser makes a case of each pair, and keeps its offset in the entry.
type parser struct {
	*input.Reader
	line  pair // the current one
	first pair // that of the first case
}

// amongOthers is the Rows of an entry whose pair shares its line.
const amongOthers = 1

func (p *parser) Measure(text string, from int) input.Kind {
	p.line = readPair(text, from)
	return p.line.kind
}

func (p *parser) Skip(_ string, from int) bool {
	isProse := p.line.kind == input.Doubtful && p.Outside()
	if isProse {
		p.SkipLine(input.Warning, from)
	}
	return isProse
}

func (p *parser) Add(text string) {
	if p.Len() == 0 {
		p.first = p.line
	}
	if p.line.joined {
		p.addJoined(text)
		return
	}
	p.AddCase(input.Entry{First: uint32(p.line.at)}, p.line.answer())
	if level := p.line.level(); level != input.Remark && p.Admit(level) {
		p.Keep(level, p.Len(), p.line.finding(text, p.Len()))
	}
}

func (p *parser) addJoined(text string) {
	if p.Admit(input.Warning) {
		p.Keep(input.Warning, 0, input.Found(p.line.at, "judge.joined-pairs", p.line.n/2))
	}
	for at := p.line.at; at < len(text) && p.Step(at, len(p.Text())); {
		one, next := nextPair(text, at)
		p.AddCase(input.Entry{First: uint32(at), Rows: amongOthers}, one.answer())
		at = next
	}
}

func (p *parser) Finish() input.Loader {
	text := p.Text()
	count := p.doubtFirst()
	if count.Message != nil {
		p.Note(input.Warning, 1, count)
	}
	return func(e input.Entry, c *input.Case) (input.Level, input.Finding) {
		line, end := pairOf(text, e)
		c.Offset, c.Readable, c.Attacker, c.Defender = line.at, line.kind == input.Clean, line.pieces[0], line.pieces[1]
		switch {
		case c.Number == 1 && count.Message != nil:
			return input.Warning, count
		case line.level() == input.Remark:
			return input.Remark, input.Finding{}
		}
		return line.level(), line.finding(text[:end], c.Number)
	}
}

// pairOf reads the pair of an entry again, and returns where it or its line ends.
func pairOf(text string, e input.Entry) (line pair, end int) {
	if e.Rows == amongOthers {
		return nextPair(text, int(e.First))
	}
	end, _ = scan.LineEnd(text, int(e.First))
	return readPair(text[:end], int(e.First)), end
}

// doubtFirst finds a first pair such as "12" that is also the number of the others.
func (p *parser) doubtFirst() input.Finding {
	first := p.first
	if n, ok := scan.LoneNumber(p.Text()[first.at:first.end]); !ok || first.kind != input.Clean || n != p.Len()-1 {
		return input.Finding{}
	}
	return input.Found(first.at, "judge.maybe-count", p.Len()-1, pieceTerm(first.pieces[0]), pieceTerm(first.pieces[1]))
}

// isAnswer reports whether a line holds only the answer 1, which is also a
// piece: two that have lost their line break would pass for a pair.
func isAnswer(line string) bool {
	return strings.Contains(line, "1") && strings.Trim(line, "1 \t") == ""
}

func (p *pair) answer() string {
	if p.kind != input.Clean {
		return input.Invalid
	}
	return junqi.Fight(p.pieces[0], p.pieces[1]).Outcome.String()
}

// level returns the level of the pair's finding, or Remark if it has none.
func (p *pair) level() input.Level {
	switch {
	case p.kind != input.Clean:
		return input.Error
	case p.parted:
		return input.Warning
	}
	return input.Remark
}

// finding says what is wrong or doubtful about the pair of a case.
func (p *pair) finding(text string, number int) input.Finding {
	switch {
	case p.parted:
		return input.Found(p.at, "judge.major-general")
	case number == 1 && scan.IsCount(text[p.at:]):
		return input.Found(p.at, "judge.pair-count", scan.Quote(text[p.at:p.end]))
	case p.badEnd > 0:
		return input.Found(p.bad, "judge.bad-piece", scan.Quote(text[p.bad:p.badEnd]))
	case p.n > len(p.pieces):
		return input.Found(p.over, "judge.many-pieces", p.n)
	}
	return input.Found(p.end, "judge.one-piece")
}
