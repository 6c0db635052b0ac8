package record

import (
	"cmp"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
	"sanqi/rules/progress"
)

// A bookBuilder turns a game that is too large to replay into a game.Book. It takes the steps
// while they are scanned, so that few are held at a time. It tries no move.
type bookBuilder struct {
	builder
	book  game.BookWriter
	names [gomoku.MaxSize][gomoku.MaxSize]string // of the points, by column and row

	at      position
	starts  []position      // of the open variations
	said    game.Node       // what the last node holds, or the first of a variation will
	comment []string        // and the parts of its comment
	changes []gomoku.Change // of the set-up that is being taken

	hasEndedALine bool
	isScored      bool // a variation has given a result, and its line has not ended yet
}

type position struct {
	ply  int
	turn game.Side
}

// bookBatch is how many steps are gathered before they go into the book.
const bookBatch = 1024

// moveStepsToBook empties the steps of the file's one game, whose start must have been scanned.
func (f *file) moveStepsToBook() {
	d := f.games[0]
	if d.size == 0 {
		d.fitted = d.fittingSize()
	}
	if f.book == nil {
		f.book = d.newBookBuilder(cmp.Or(f.bookSize, d.boardSize(f.options)))
	}
	for i := 0; i < len(d.steps) && f.book.record.Err == nil; i++ {
		if i%bookBatch == bookBatch-1 {
			f.meter.Func.Report(f.offset, len(f.text))
		}
		f.book.take(&d.steps[i])
	}
	d.steps = d.steps[:0]
	if cap(d.steps) > 4*bookBatch { // from before the game was known to be a book
		d.steps = nil
	}
}

func (d *scannedGame) newBookBuilder(size int) *bookBuilder {
	b := &bookBuilder{builder: d.newBuilder(size)}
	b.record = Record{} // the game's own faults and warnings may grow yet
	b.at.turn = b.start(gomoku.Freestyle).Turn()
	d.turn = gomoku.StoneOf(b.at.turn) // for when the first move is no longer among the steps
	for p := range b.board.All() {
		b.names[p.Col][p.Row] = p.String()
	}
	return b
}

// build returns the game, once all its steps have been taken.
func (b *bookBuilder) build(options Options, report progress.Func) (Record, error) {
	if b.info.Err != nil {
		return Record{}, b.info.Err
	}
	b.endLine()
	book, err := b.book.Book(report)
	if err != nil {
		return Record{}, err
	}
	found := b.record
	b.record = b.info
	b.record.Err = found.Err
	for _, warning := range found.Warnings {
		b.record.warn(warning.(*diag.Diagnostic)) //nolint:errorlint // warn takes no other
	}
	if !b.hasRule {
		b.rule = options.ruleOr(gomoku.Freestyle)
	}
	b.record.Tree = book.Tree(b.start(b.rule))
	b.finish(func() {}) // only the main line is gone through
	return b.record, nil
}

func (b *bookBuilder) take(s *step) {
	switch p := b.point(s); {
	case s.kind == stepOpen:
		b.endNode()
		b.starts, b.opening = append(b.starts, b.at), true
	case s.kind == stepClose:
		b.endLine()
		b.at, b.starts = b.starts[len(b.starts)-1], b.starts[:len(b.starts)-1]
	case s.kind == stepFault:
		b.fail(s.fault())
	case s.kind == stepChoice:
		b.add(game.Choice + s.text)
	case s.kind == stepMove && b.board.Contains(p):
		b.addStone(s, b.names[p.Col][p.Row])
	case s.kind == stepPass, s.kind == stepMove && s.text == oldPass:
		b.addStone(s, gomoku.Pass)
	case s.kind == stepStone && b.board.Contains(p):
		b.changes = append(b.changes, gomoku.Change{Point: p, Stone: s.stone})
	case s.kind == stepSetUp:
		b.addSetUp(s)
	case s.kind == stepMove, s.kind == stepStone:
		b.fail(s.place.mark(diag.New("game.no-such-point", s.text)))
	case s.kind == stepComment:
		b.comment = append(b.comment, s.text)
	default:
		b.isScored = b.isScored || b.hasEndedALine && s.kind == stepProperty && s.text == "RE"
		b.annotate(&b.said, s)
	}
}

// addSetUp leaves the turn as it is, unless the file states it.
func (b *bookBuilder) addSetUp(s *step) {
	if s.stone != gomoku.Empty {
		b.at.turn = s.stone.Side()
	}
	b.add(gomoku.SetUpOf(b.changes, b.at.turn))
	b.changes = b.changes[:0]
}

// addStone puts a pass between two moves of one colour.
func (b *bookBuilder) addStone(s *step, move string) {
	if s.stone.Side() != b.at.turn {
		b.add(gomoku.Pass)
		b.warnOfPass(s, b.at.ply)
	}
	b.add(move)
	b.at.turn = s.stone.Side().Other()
}

func (b *bookBuilder) add(move string) {
	if !b.opening {
		b.endNode()
	}
	b.opening = false
	b.at.ply++
	b.book.Add(b.at.ply, move)
}

// endLine ties a variation's result to its end. For the main line, finish does that.
func (b *bookBuilder) endLine() {
	b.said.Final, b.isScored, b.hasEndedALine = b.isScored, false, true
	b.endNode()
}

// endNode writes what has been said. In a variation that has no move yet, that takes a node of its own.
func (b *bookBuilder) endNode() {
	if len(b.comment) > 0 || b.said.HasNotes() || b.said.Final {
		if b.opening {
			b.add(game.NoMove)
		}
		b.said.Comment = strings.Join(b.comment, "\n")
		b.book.Describe(&b.said)
		b.said, b.comment = game.Node{Labels: b.said.Labels[:0]}, b.comment[:0]
	}
	b.opening = false
}
