package judge

import (
	"cmp"
	"slices"

	"sanqi/rules/diag"
	"sanqi/rules/judge/internal/paged"
	"sanqi/rules/judge/internal/progress"
	"sanqi/rules/judge/internal/scan"
)

// Read judges every case in text, in time and memory that are linear in its
// length. It returns nil only if report abandons the work.
func Read(game Game, text string, report Progress) *Batch {
	r := reader{Batch: newBatch(game, scan.TrimEnd(text)), grid: gridOf(game), Meter: progress.Meter{Report: report}, outside: true}
	if r.grid != nil {
		r.Stage(0.475) // the rest goes to making boards of the rows
	} else {
		r.Stage(0.95)
	}
	for from := 0; from < len(r.text) && r.Step(from, len(r.text)); {
		end, next := scan.LineEnd(r.text, from)
		r.line(from, end)
		from = next
	}
	r.flushSkipped()
	if r.grid != nil {
		r.boards()
	}
	if r.Abandoned() {
		return nil
	}
	return r.finish()
}

func newBatch(game Game, text string) *Batch {
	return &Batch{game: game, text: text, places: scan.Locator{Text: text}, answers: []string{Invalid}}
}

// A kind says how far a line looks like a game's data.
type kind uint8

const (
	blank    kind = iota
	doubtful      // more like prose than like data
	damaged       // data with something wrong
	clean
)

// A reader holds what is needed only while a batch is being read.
type reader struct {
	*Batch
	progress.Meter
	grid *grid // nil for Junqi

	cleanLines int
	outside    bool // no data since the start or since a code block closed
	fenced     bool // in a code block
	inOutput   bool // under a heading such as "Sample Output"
	gap        uint8
	count      struct { // Tomek's first line
		stated bool
		n, at  int
	}
	skipped struct { // a run of lines that will share one note
		at, lines int
		level     Level
	}
}

// line reads text[from:to].
func (r *reader) line(from, to int) {
	text := r.text[:to]
	var s shape
	var p pair
	var k kind
	if r.grid != nil {
		s = r.grid.measure(text, from)
		k = s.kind
	} else {
		p = readPair(text, from)
		k = p.kind
	}
	if k != clean && r.notData(text, from, k, s.width) {
		return
	}
	r.flushSkipped()
	if k == clean {
		r.cleanLines++
	}
	r.outside, r.inOutput = r.outside && k == doubtful, false
	if r.grid != nil {
		r.addRows(s)
	} else {
		r.addPair(text, p)
	}
}

// notData deals with a line that is blank, a heading, a count or prose, and
// reports whether it was one.
func (r *reader) notData(text string, from int, k kind, width int) bool {
	at := scan.Skip(text, from, scan.IsSpace)
	if at < len(text) && r.heading(text, at) {
		return true
	}
	switch {
	case k == blank:
		r.gap = max(r.gap, min(r.gap+1, headingGap-1))
	case r.inOutput:
		r.skipLine(Remark, at)
	case r.game == Tomek && r.countLine(text, at):
	case k == doubtful && r.outside && (r.grid == nil || width != r.grid.size && scan.IsWord(text[at:])):
		r.skipLine(Warning, at)
	default:
		return false
	}
	return true
}

// heading skips a heading or a code fence, and reports whether there was one.
func (r *reader) heading(text string, at int) bool {
	h, end := scan.ReadHeading(text, at)
	if h == scan.NoHeading {
		return false
	}
	if r.game == Tomek && isTomekAnswer(text[at:]) { // its "Case #1:" heads no input
		r.skipLine(Remark, at)
		return true
	}
	for next, nextEnd := scan.ReadHeading(text, end); next > scan.Fence; next, nextEnd = scan.ReadHeading(text, end) {
		h, end = next, nextEnd // as in "Example 1: Input:"
	}
	r.flushSkipped()
	if r.admit(Remark) {
		r.keep(Remark, 0, found(at, "judge.skipped", scan.Quote(text[at:end])))
	}
	r.gap = max(r.gap, headingGap)
	if h == scan.Fence {
		r.fenced = !r.fenced
		r.outside = r.outside || !r.fenced
		return true
	}
	// Some sites put "Input" and "Output" side by side above the data.
	r.inOutput = h == scan.OutputHeading && r.cleanLines > 0
	if end < len(text) {
		r.line(end, len(text))
	}
	return true
}

// countLine takes a number above the first board as Tomek's count of cases.
func (r *reader) countLine(text string, at int) bool {
	n, ok := scan.LoneNumber(text[at:])
	if zeros := n == 0 && scan.After(text, at, "00") >= 0; !ok || zeros || r.cleanLines > 0 || r.rows.Len() >= r.grid.size {
		return false
	}
	if r.count.stated {
		r.skipLine(Warning, r.count.at)
	}
	for i := range r.rows.Len() { // a heading that looked a little like a row
		r.skipLine(Warning, int(r.rows.At(i).at))
	}
	r.flushSkipped()
	r.rows, r.outside = paged.List[row]{}, false
	r.count.stated, r.count.n, r.count.at = true, n, at
	return true
}

func (r *reader) skipLine(level Level, at int) {
	if r.skipped.lines == 0 || r.skipped.level != level {
		r.flushSkipped()
		r.skipped.at, r.skipped.level = at, level
	}
	r.skipped.lines++
}

func (r *reader) flushSkipped() {
	s := &r.skipped
	switch {
	case s.lines == 0 || !r.admit(s.level):
	case s.level == Remark:
		r.keep(Remark, 0, found(s.at, "judge.skipped-output", s.lines))
	default:
		r.keep(Warning, 0, found(s.at, "judge.skipped-text", s.lines, scan.QuoteLine(r.text, s.at)))
	}
	s.lines = 0
}

// finish adds what there is to say about the input as a whole.
func (r *reader) finish() *Batch {
	// A count such as 12 is also a Junqi pair, so one clean line proves little.
	if r.cleanLines == 0 || r.cleanLines == 1 && r.game == Junqi {
		if other, at := sniff(r.text); other != "" && other != r.game && (r.cleanLines == 0 || other == Tomek) {
			b := newBatch(r.game, r.text)
			b.other = other
			b.noteAlways(Error, found(at, "judge.other-game", diag.Term("name."+other), diag.Term("name."+r.game)))
			return b
		}
	}
	switch {
	case r.count.stated && r.count.n != r.Len():
		r.noteAlways(Error, found(r.count.at, "judge.count", r.Len(), scan.QuoteLine(r.text, r.count.at)))
	case r.count.stated || r.Len() > 0:
	case r.game == Junqi && r.counts[Warning] == 0: // pairs run to the end of the file, so none is a fair input
		r.noteAlways(Warning, found(0, "judge.no-cases", diag.Term("judge.format."+r.game)))
	default:
		r.noteAlways(Error, found(0, "judge.no-cases", diag.Term("judge.format."+r.game)))
	}
	slices.SortStableFunc(r.notes, func(a, b Note) int { return cmp.Compare(a.Offset, b.Offset) })
	return r.Batch
}

// sniff returns the game whose clean lines make up over half of the start of
// text, if there is one, and the offset of the first of them.
func sniff(text string) (Game, int) {
	text = text[:min(len(text), 1<<14)]
	for _, game := range games {
		grid, first, matched, others := gridOf(game), -1, 0, 0
		for from := 0; from < len(text); {
			end, next := scan.LineEnd(text, from)
			k := readPair(text[:end], from).kind
			if grid != nil {
				k = grid.measure(text[:end], from).kind
			}
			if h, _ := scan.ReadHeading(text[:end], from); k == clean {
				if matched++; first < 0 {
					first = from
				}
			} else if k != blank && h == scan.NoHeading {
				others++
			}
			from = next
		}
		if matched > others {
			return game, first
		}
	}
	return "", 0
}
