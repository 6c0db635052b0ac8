package record

import (
	"cmp"
	"slices"
	"strings"

	"sanqi/rules/diag"
	"sanqi/rules/game"
	"sanqi/rules/gomoku"
)

// usualSizes are tried in turn for a game that states no size.
var usualSizes = [...]int{15, 19, 20}

// build plays a draft through.
func (d *draft) build(options Options) Record {
	size := cmp.Or(d.size, options.Size, d.fittingSize())
	if d.hasRule {
		return d.replay(size, d.rule)
	}
	r := d.replay(size, options.Rule)
	if r.Err != nil && options.Rule == gomoku.Freestyle {
		if standard := d.replay(size, gomoku.Standard); standard.Err == nil {
			return standard
		}
	}
	return r
}

func (d *draft) fittingSize() int {
	fitting := usualSizes[0]
	for _, steps := range [...][]step{d.setUp, d.steps} {
		for _, s := range steps {
			if s.kind != stepSetUp && (s.kind != stepMove || s.text == oldPass) {
				continue
			}
			if i := slices.IndexFunc(usualSizes[:], func(size int) bool { return size > int(max(s.x, s.y)) }); i >= 0 {
				fitting = max(fitting, usualSizes[i])
			}
		}
	}
	return fitting
}

// A builder replays the steps of a draft into a record.
type builder struct {
	*draft
	board    gomoku.Board // the start
	record   Record
	forks    []*game.Node // where each open variation starts; nil inside a dead line
	dead     bool         // the current line has met a fault
	mainEnd  *game.Node   // nil until the main line has been read to its end
	mainDead bool         // a fault ended the main line
	comments map[*game.Node][]string
}

func (d *draft) replay(size int, rule gomoku.Rule) Record {
	b := builder{draft: d, board: gomoku.NewBoard(size), record: d.info, comments: map[*game.Node][]string{}}
	b.record.Tree = game.NewTree(b.start(rule))
	if b.record.Err != nil {
		return b.record
	}
	for i := range d.steps {
		b.apply(i)
	}
	for n, parts := range b.comments {
		n.Comment = strings.Join(parts, "\n")
	}
	b.finish()
	return b.record
}

func (b *builder) point(s *step) game.Point {
	if b.fromFoot {
		return game.Point{Col: int(s.x), Row: int(s.y)}
	}
	return game.Point{Col: int(s.x), Row: b.board.Size() - 1 - int(s.y)}
}

// start returns the position before the first move, or an empty board if the
// set-up is faulty.
func (b *builder) start(rule gomoku.Rule) gomoku.State {
	for _, s := range b.setUp {
		if p := b.point(&s); b.board.Contains(p) {
			b.board.Set(p, s.stone)
		} else {
			b.fail(s.place.mark(diag.New("game.no-such-point", s.text)))
		}
	}
	turn := b.board.Turn()
	if first := slices.IndexFunc(b.steps, func(s step) bool { return s.isMove() }); first >= 0 {
		turn = b.steps[first].stone.Side()
	} else if b.hasTurn {
		turn = b.turn
	}
	state, err := gomoku.NewState(b.board, turn, rule)
	if err != nil {
		b.fail(err)
		state, _ = gomoku.NewState(gomoku.NewBoard(b.board.Size()), turn, rule)
	}
	return state
}

// fail ends the current line.
func (b *builder) fail(err error) {
	b.dead, b.mainDead = true, b.mainDead || b.mainEnd == nil
	b.record.Err = cmp.Or(b.record.Err, err)
}

func (b *builder) apply(i int) {
	s, tree := &b.steps[i], b.record.Tree
	switch n := tree.Current(); {
	case s.kind == stepOpen && b.dead:
		b.forks = append(b.forks, nil)
	case s.kind == stepOpen:
		b.forks = append(b.forks, n)
	case s.kind == stepClose:
		last := len(b.forks) - 1
		b.mainEnd = cmp.Or(b.mainEnd, n)
		b.dead, b.forks = !tree.Goto(b.forks[last]), b.forks[:last]
	case s.kind == stepFault:
		code, quote, _ := strings.Cut(s.text, " ")
		b.fail(s.place.mark(diag.New(code, quote)))
	case b.dead:
	case s.kind == stepComment:
		b.comments[n] = append(b.comments[n], s.text)
	case s.kind == stepLabel:
		if p := b.point(s); b.board.Contains(p) {
			n.Labels = slices.DeleteFunc(n.Labels, func(l game.Label) bool { return l.Point == p })
			n.Labels = append(n.Labels, game.Label{Point: p, Text: strings.Clone(s.text)})
		}
	default:
		b.move(i)
	}
}

// move plays a step. A second move by one colour is taken to follow a pass.
func (b *builder) move(i int) {
	s, tree := &b.steps[i], b.record.Tree
	p, before := b.point(s), tree.Current()
	name := s.text
	switch {
	case s.kind == stepMove && b.board.Contains(p):
		name = p.String()
	case s.kind == stepPass, s.text == oldPass:
		name = gomoku.Pass
	default:
		b.illegal(s, name, diag.New("game.no-such-point", name))
		return
	}
	var err error
	if before.State().Turn() != s.stone.Side() {
		err = tree.Play(gomoku.Pass)
	}
	last := tree.Current()
	if err == nil {
		if err = tree.Play(name); err == nil {
			return
		}
	}
	if name != gomoku.Pass && isFoul(last.State(), p) && b.endsLine(i) {
		b.endOnFoul(s, err)
		return
	}
	if last != before && len(last.Children()) == 0 {
		tree.Delete(last) // the pass was not the record's own
	}
	b.illegal(s, name, err)
}

func (b *builder) illegal(s *step, name string, cause error) {
	b.fail(s.place.mark(diag.New("game.illegal-move", b.record.Tree.Current().Ply()+1, name, cause)))
}

// isFoul reports whether p is a forbidden point for the side to move.
func isFoul(state game.State, p game.Point) bool {
	s := state.(gomoku.State)
	board := s.Board()
	_, forbidden := board.Forbidden(p)
	return forbidden && s.Rule() == gomoku.Renju && s.Turn() == game.First && !s.Result().Over
}

// endsLine reports whether no move follows step i in its line.
func (b *builder) endsLine(i int) bool {
	for _, s := range b.steps[i+1:] {
		if s.kind == stepClose || s.isMove() {
			return s.kind == stepClose
		}
	}
	return true
}

// endOnFoul ends a line with Black losing by a forbidden move. What the file
// says about that move stays with the one before.
func (b *builder) endOnFoul(s *step, cause error) {
	if b.record.Warning == nil {
		b.record.Warning = s.place.mark(diag.New("record.ends-on-foul", b.record.Tree.Current().Ply()+1, cause))
	}
	if b.mainEnd == nil {
		b.record.Result = game.Result{Over: true, Winner: game.Second, Reason: "result.foul", Points: []game.Point{b.point(s)}}
	}
}

// finish puts the cursor at the end of the main line and settles the result.
func (b *builder) finish() {
	r := &b.record
	end := cmp.Or(b.mainEnd, r.Tree.Current())
	r.Tree.Rewind()
	r.Tree.Goto(end)
	if r.Result.Reason == "result.resigned" && !b.mainDead {
		_ = r.Tree.Play(game.Resign(r.Result.Winner.Other())) // refused if the board has decided already
	}
	end = r.Tree.Current()
	r.Tree.Promote(end)
	if len(end.Children()) > 0 {
		r.cut = end
	}
	if result := end.Result(); result.Over {
		r.Result = result
	}
}
