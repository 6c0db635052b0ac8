package junqi

import (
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

// A parser makes a case of each line, and keeps its offset in the entry.
type parser struct {
	*input.Reader
	line pair // the current one
}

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
	p.AddCase(input.Entry{First: uint32(p.line.at)}, p.line.answer())
	if level := p.line.level(); level != input.Remark && p.Admit(level) {
		p.Keep(level, p.Len(), p.line.finding(text, p.Len()))
	}
}

func (p *parser) Finish() input.Loader {
	text := p.Text()
	return func(e input.Entry, c *input.Case) (input.Level, input.Finding) {
		end, _ := scan.LineEnd(text, int(e.First))
		line := readPair(text[:end], int(e.First))
		c.Offset, c.Readable, c.Attacker, c.Defender = line.at, line.kind == input.Clean, line.pieces[0], line.pieces[1]
		if line.level() == input.Remark {
			return input.Remark, input.Finding{}
		}
		return line.level(), line.finding(text[:end], c.Number)
	}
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
