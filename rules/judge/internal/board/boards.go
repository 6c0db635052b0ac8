package board

import "sanqi/rules/judge/internal/input"

// Finish makes cases of the rows and judges them.
func (p *parser) Finish() input.Loader {
	n, size := p.rows.Len(), p.grid.Size
	p.Stage(0.7)
	p.survey()
	// Stray blank lines are the likelier story if all the boards make sense.
	even := p.layout.regular || p.reachableFrom(0, n)
	if !even {
		p.cut()
		p.Stage(0.7)
		p.placeOddBoards()
	}
	p.Stage(1)
	for i := 0; i < n && p.Step(i, n); {
		row := p.rows.At(i)
		if even {
			row.height = uint8(size)
		}
		if row.height == 0 {
			p.SkipLine(input.Warning, int(row.at))
			i++
			continue
		}
		p.FlushSkipped()
		e := input.Entry{First: uint32(i), Rows: row.height}
		p.addBoard(e)
		if !p.layout.regular {
			p.doubtCut(e)
		}
		i += int(e.Rows)
	}
	p.FlushSkipped()
	return p.load
}

// doubtCut warns of a case whose rows might have been grouped otherwise.
func (p *parser) doubtCut(e input.Entry) {
	first, end, size := int(e.First), int(e.First)+int(e.Rows), p.grid.Size
	split, misfit := false, false
	for i := first; i < end; i++ {
		split = split || i > first && p.breakAt(i)
		misfit = misfit || int(p.rows.At(i).width) != size
	}
	at, apart := int(p.rows.At(first).at), p.breakAt(first) && p.breakAt(end)
	switch odd := int(e.Rows) != size; {
	case odd && !misfit && !apart:
		p.Note(input.Warning, p.Len(), input.Found(at, "judge.unparted"))
	case !odd && p.layout.parted && split && !apart:
		p.Note(input.Warning, p.Len(), input.Found(at, "judge.straddles", size))
	}
}

func (p *parser) addBoard(e input.Entry) {
	if !p.readable(e) {
		p.AddCase(e, input.Invalid)
		if p.Admit(input.Error) {
			p.Keep(input.Error, p.Len(), p.boardFault(e))
		}
		return
	}
	level, f := p.judge(e, &p.judged)
	p.AddCase(e, p.judged.Answer)
	if f.Message != nil {
		p.Note(level, p.Len(), f)
	}
}
