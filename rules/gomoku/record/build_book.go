package record

import (
	"cmp"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// A bookBuilder turns a scanned game that has too many moves to replay into a game.Book.
// It tries no move, and so cannot follow a set-up.
type bookBuilder struct {
	builder
	book game.BookWriter

	at     position
	starts []position // of the open variations
	said   game.Node  // what the last node holds, or the first of a variation will
}

type position struct {
	ply  int
	turn game.Side
}

func (d *scannedGame) buildBook(options Options) (Record, error) {
	b := bookBuilder{builder: d.newBuilder(cmp.Or(d.size, options.Size, d.fittingSize()))}
	if !d.hasRule {
		d.rule = options.ruleOr(gomoku.Freestyle)
	}
	start, progress := b.start(d.rule), options.stage(50, 100)
	b.at.turn = start.Turn()
	for i := 0; i < len(d.steps) && b.record.Err == nil; i++ {
		if d.steps[i].kind == stepSetUp {
			return Record{}, d.steps[i].place.mark(diag.New("record.too-many-to-replay", game.MaxMoves))
		}
		b.take(&d.steps[i])
		if i%progressStep == progressStep-1 {
			progress(i, len(d.steps))
		}
	}
	b.endNode()
	book, err := b.book.Book()
	if err != nil {
		return Record{}, err
	}
	b.record.Tree = book.Tree(start)
	b.finish()
	return b.record, nil
}

func (b *bookBuilder) take(s *step) {
	switch p := b.point(s); {
	case s.kind == stepOpen:
		b.endNode()
		b.starts, b.opening = append(b.starts, b.at), true
	case s.kind == stepClose:
		b.endNode()
		b.at, b.starts = b.starts[len(b.starts)-1], b.starts[:len(b.starts)-1]
	case s.kind == stepFault:
		b.fail(s.fault())
	case s.kind == stepChoice:
		b.add(game.Choice + s.text)
	case s.kind == stepMove && b.board.Contains(p):
		b.addStone(s, p.String())
	case s.kind == stepPass, s.kind == stepMove && s.text == oldPass:
		b.addStone(s, gomoku.Pass)
	case s.kind == stepMove:
		b.fail(s.place.mark(diag.New("game.no-such-point", s.text)))
	default:
		b.annotate(&b.said, s)
	}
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

// endNode writes what has been said. In a variation that has no move yet, that takes a node of its own.
func (b *bookBuilder) endNode() {
	if len(b.comments)+len(b.said.Labels)+len(b.said.Properties) > 0 {
		if b.opening {
			b.add(game.NoMove)
		}
		b.said.Comment = strings.Join(b.comments[&b.said], "\n")
		b.book.Describe(&b.said)
		b.said = game.Node{}
		clear(b.comments)
	}
	b.opening = false
}
